import { render } from "preact";
import { follow } from "../shared/live.ts";
import "../shared/styles/index.css";
import "./seat.css";
import { Seat } from "./seat.tsx";

follow();
render(<Seat />, document.body);
