// The part of Papa Parse that is used here. Its published types would bring Node's API into the client.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: "\n" },
    ): { data: string[][]; errors: unknown[] };
    unparse(
      rows: (string | number)[][],
      config: { delimiter: string; newline?: string; quotes?(cell: string | number): boolean },
    ): string;
  };
  export default Papa;
}
