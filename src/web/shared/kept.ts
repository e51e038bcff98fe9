import { Component, type ComponentChildren, type ComponentClass, type FunctionComponent, h } from "preact";
import { same } from "../../basics/values.ts";

/** A component that is drawn again only when its props, which must be plain data, have other values. */
export const kept = <Props extends object>(draw: FunctionComponent<Props>): ComponentClass<Props> =>
  class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !same(next, this.props);
    }

    render(props: Props): ComponentChildren {
      return h(draw, props);
    }
  };

const keys = new WeakMap<object, number>();
let nextKey = 0;

/** A key for something that has no id. */
export function keyOf(thing: object): number {
  if (!keys.has(thing)) keys.set(thing, nextKey++);
  return keys.get(thing) as number;
}
