// What a spreadsheet adds to the lines that it saves.
const QUOTED = /^"([^"]*(?:""[^"]*)*)"$/;
const EMPTY_BEFORE = /^(?:[\s,;]|""(?=[\s,;]|$))+/;
/** In English, German, Spanish and French. */
const ERROR_VALUE =
  /^[^#]*(#[¡¿]?(?:(?:REF|NAME|VALUE|DIV\/0|NUM|NULL|ERROR|SPILL|CALC|BEZUG|WERT|ZAHL|NOM|NOMBRE|VALEUR|VALOR)[!?]|N\/[AD]\b|NV\b))/;

const reversed = (text: string): string => [...text].reverse().join('');

/** A line without its empty columns or, if one cell is left, that cell's quotes. */
export function unpadded(line: string): string {
  // A pattern that is tied to the end would be tried from every comma of a long line.
  const end = /[\s,;"]$/.test(line) ? (EMPTY_BEFORE.exec(reversed(line))?.[0].length ?? 0) : 0;
  const cell = line.slice(0, line.length - end).replace(EMPTY_BEFORE, '');
  return QUOTED.exec(cell)?.[1].replaceAll('""', '"').trim() ?? cell;
}

/** The line in quotes, if its own punctuation would be taken for empty columns. */
export const guarded = (line: string): string => (unpadded(line) === line ? line : `"${line.replaceAll('"', '""')}"`);

/** What a failed formula left in the line, such as `#REF!`, which would otherwise start a comment. */
export const errorValueIn = (line: string): string | undefined => ERROR_VALUE.exec(line)?.[1];
