import { createTransport } from 'nodemailer';
import type { Messages } from '../../core/src/messages.js';
import { translatorFor } from './languages.js';
import type { Site } from './site.js';

const ENGLISH: Messages = {
  subject: 'Reset your puzzle password at {host}',
  open: 'Open this link within an hour to choose a new password:',
  ignore: 'If you did not ask for it, ignore this mail.',
};

async function send({ settings }: Site, address: string, link: URL, lang: string): Promise<void> {
  const text = await translatorFor(['server'], ENGLISH, lang);
  await createTransport(settings.DOKU_SMTP_URL).sendMail({
    from: settings.DOKU_MAIL_FROM,
    to: { name: '', address },
    subject: text('subject', { host: link.host }),
    text: `${text('open')}\n\n${link}\n\n${text('ignore')}\n`,
  });
}

/** Nothing waits for it, since the delay would show which addresses have an account. */
export function mailResetLink(site: Site, address: string, link: URL, lang: string): void {
  // The message may quote the address.
  send(site, address, link, lang).catch(({ code }: { code?: string }) =>
    site.log(`A reset mail was not sent: ${code}`),
  );
}
