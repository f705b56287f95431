import type { Messages } from '../../../core/src/messages.js';

const messages: Messages = {
  subject: 'Setze dein Rätsel-Passwort bei {host} zurück',
  open: 'Öffne diesen Link innerhalb einer Stunde, um ein neues Passwort zu wählen:',
  ignore: 'Wenn du das nicht angefordert hast, ignoriere diese E-Mail.',
};

export default messages;
