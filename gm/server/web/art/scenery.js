// The backdrops of the paper theatre.

import { picture } from "../lib/dom.js";

/** One of castle, woods and shop. */
export const scenery = (name) => picture("scenery", name, "scenery");
