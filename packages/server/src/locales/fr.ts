import type { Messages } from '../../../core/src/messages.js';

const messages: Messages = {
  subject: 'Réinitialisez votre mot de passe des jeux sur {host}',
  open: 'Ouvrez ce lien dans l’heure pour choisir un nouveau mot de passe\u00a0:',
  ignore: 'Si vous n’avez rien demandé, ignorez cet e-mail.',
};

export default messages;
