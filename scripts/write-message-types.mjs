// Checks the page's Fluent files, and writes the types that `tsc -p web` reads.

import { writeMessageTypes } from "./lib/catalogues.mjs";

writeMessageTypes();
