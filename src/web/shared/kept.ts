import { Component, type ComponentChildren } from "preact";

interface KeptProps {
  readonly of: unknown;
  readonly children: ComponentChildren;
}

/** Draws its children again only when `of` is another object. The stream keeps what did not change identical. */
export class Kept extends Component<KeptProps> {
  override shouldComponentUpdate({ of }: KeptProps): boolean {
    return of !== this.props.of;
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}

const keys = new WeakMap<object, number>();
let nextKey = 0;

/** A key for something that has no id. */
export function keyOf(thing: object): number {
  if (!keys.has(thing)) keys.set(thing, nextKey++);
  return keys.get(thing) as number;
}
