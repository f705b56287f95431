import type { Messages } from '../../../core/src/messages.js';

const messages: Messages = {
  subject: 'Restablece tu contraseña de pasatiempos en {host}',
  open: 'Abre este enlace antes de una hora para elegir una contraseña nueva:',
  ignore: 'Si no lo has pedido, ignora este correo.',
};

export default messages;
