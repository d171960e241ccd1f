import { conforms } from "../conformance";
import { nimModes } from "./games/nim/modes";

conforms(nimModes[0], {
  options: [{}, { turnSeconds: 5 }],
  move: (_, random) => ({ type: "take", count: 1 + random.below(3) }),
  otherSecrets: (state) => state,
});
