// Installs the npm packages, beside a build that does not need them yet.

import { installPackages } from "./lib/setup.mjs";

installPackages();
