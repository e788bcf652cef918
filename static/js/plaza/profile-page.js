import { appendPagesInPlace } from "./more.js";

appendPagesInPlace();
