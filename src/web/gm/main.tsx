import { render } from "preact";
import { follow } from "../shared/live.ts";
import "../shared/styles/index.css";
import "./gm.css";
import { Shell } from "./shell.tsx";

follow();
render(<Shell />, document.body);
