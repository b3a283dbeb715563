import { setting } from "../storage/setting";
import type { Listed } from "./calls";
import { ListedRecords } from "./packing";

/** The list that was last taken in this browser. No link opens it; the reader may ask for it. */
export const ownList = setting<Listed[]>("print-list", ListedRecords, []);
