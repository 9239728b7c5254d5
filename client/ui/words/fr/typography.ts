export { frenchTypography as default } from "../../typography.ts";
