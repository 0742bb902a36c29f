/** The messages of sets and worksheets that scripts put on the page. */

import english from "../../../src/text/en-classroom.properties";
import { speaker } from "../language/catalogue.js";

export const say = speaker(english);
