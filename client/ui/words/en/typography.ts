/** Applied to every plain string of a language as it loads. English is written as it is shown. */
export default (text: string): string => text;
