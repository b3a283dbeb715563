import { connect } from "../engine/client";
import type * as calls from "./calls";

export const call = connect<typeof calls>("course");
