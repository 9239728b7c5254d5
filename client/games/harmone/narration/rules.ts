import { rulesWords as rulesArea } from "../words/rules.ts";

export const rulesWords = rulesArea.of("rules");
