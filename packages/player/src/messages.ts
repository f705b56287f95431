import type { Messages } from '../../core/src/messages.js';

/** The page's own few words, by language. A puzzle's faults come from the language's script, as they do in a tag. */
export const MESSAGES: Record<string, Messages> = {
  en: {
    'player.title': 'Puzzle',
    'player.empty': 'This address names no puzzle. End it with #puzzle= and a puzzle code.',
    'player.unknown': 'The JSON in this address is no puzzle: it has no clues.',
  },
  de: {
    'player.title': 'Rätsel',
    'player.empty': 'Diese Adresse nennt kein Rätsel. Sie muss auf #puzzle= und einen Rätselcode enden.',
    'player.unknown': 'Das JSON in dieser Adresse ist kein Rätsel: Es enthält keine Hinweise.',
  },
  es: {
    'player.title': 'Juego',
    'player.empty': 'Esta dirección no indica ningún juego. Debe terminar en #puzzle= y un código de juego.',
    'player.unknown': 'El JSON de esta dirección no es un juego: no tiene pistas.',
  },
  fr: {
    'player.title': 'Grille',
    'player.empty': 'Cette adresse ne désigne aucune grille. Elle doit se terminer par #puzzle= et un code de grille.',
    'player.unknown': 'Le JSON de cette adresse n’est pas une grille\u00a0: il ne contient aucun indice.',
  },
};
