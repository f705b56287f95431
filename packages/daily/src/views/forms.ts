import { html, nothing, type TemplateResult } from 'lit';
import type { ResetRequest } from '../api.js';
import type { Desk, Form } from '../desk.js';
import { renderButton, renderHeading, renderText, type Piece } from './pieces.js';

type Values = Record<'email' | 'password' | 'name', string>;

const FIELDS = {
  email: { name: 'email', type: 'email', autocomplete: 'username', note: '' },
  password: { name: 'password', type: 'password', autocomplete: 'current-password', note: '' },
  freshPassword: { name: 'password', type: 'password', autocomplete: 'new-password', note: 'passwordNote' },
  displayName: { name: 'name', type: 'text', autocomplete: 'nickname', note: 'nameNote' },
} as const;

function renderField({ text, account }: Desk, key: keyof typeof FIELDS): TemplateResult {
  const { name, type, autocomplete, note } = FIELDS[key];
  return html`<div class="field">
    <label for=${name} .textContent=${text(name === 'password' ? name : key)}></label>
    <input
      part="input"
      required
      spellcheck="false"
      id=${name}
      name=${name}
      type=${type}
      autocomplete=${autocomplete}
      value=${(name === 'name' && account.player?.name) || nothing}
      aria-describedby=${note || nothing}
    />
    ${note ? html`<small id=${note} .textContent=${text(note)}></small>` : nothing}
  </div>`;
}

function renderForm(
  desk: Desk,
  fields: (keyof typeof FIELDS)[],
  action: string,
  send: (values: Values) => Promise<void>,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Values;
    void desk.tryOnce(() => send(values));
  };
  return html`<form part="form" method="post" @submit=${submit}>
    ${fields.map((key) => renderField(desk, key))}
    <button part="button primary" aria-disabled=${desk.isBusy} .textContent=${desk.text(action)}></button>
  </form>`;
}

const renderLink = (desk: Desk, form: Form): TemplateResult => renderButton(desk, form, () => desk.go(form), 'link');

const enterBy = (desk: Desk, path: string) => async (values: Values) => {
  await desk.account.enter(path, values);
  await desk.welcome();
};

export const canSignIn = ({ day }: Desk): boolean => day!.signIn.password || day!.signIn.publisher;

function renderSignIn(desk: Desk, signInUrl?: string | null): Piece[] {
  const { text, account } = desk;
  const { password, reset } = desk.day!.signIn;
  // While the page vouches for a subscriber, that is the only way in.
  if (account.voucher) return [renderText(text('badSignIn'))];
  const site = signInUrl
    ? html`<a part="button plain" href=${signInUrl} .textContent=${text('siteSignIn')}></a>`
    : nothing;
  if (!password) return [signInUrl ? site : renderText(text('siteOnly'))];
  return [
    site,
    renderForm(desk, ['email', 'password'], 'signIn', enterBy(desk, 'sessions')),
    html`<div class="row">${renderLink(desk, 'signUp')} ${reset ? renderLink(desk, 'forgot') : nothing}</div>`,
  ];
}

function renderAccount(desk: Desk): Piece[] {
  const { account, text } = desk;
  const { email } = account.player!;
  const signOut = (): void => {
    account.signOut();
    desk.seeOff('signedOut');
  };
  return [
    email ? renderText(text('signedInAs', { email })) : nothing,
    renderForm(desk, ['displayName'], 'saveName', async ({ name }) => {
      await account.rename(name);
      desk.notice = 'nameSaved';
    }),
    renderButton(desk, 'export', () => account.download()),
    account.voucher ? nothing : renderButton(desk, 'signOut', signOut),
    renderLink(desk, 'delete'),
  ];
}

const FORMS: Record<Form, (desk: Desk, signInUrl?: string | null) => Piece[]> = {
  signIn: renderSignIn,
  account: renderAccount,
  signUp: (desk) => [
    renderForm(desk, ['displayName', 'email', 'freshPassword'], 'signUp', enterBy(desk, 'account')),
    renderButton(desk, 'haveAccount', () => desk.go('signIn'), 'link'),
  ],
  forgot: (desk) => [
    renderForm(desk, ['email'], 'sendLink', async ({ email }) => {
      const asked: ResetRequest = { email, returnTo: location.href.split('#')[0], lang: desk.language() };
      await desk.client.send('POST', 'account/reset-request', asked);
      desk.go('signIn', 'linkSent');
    }),
    renderLink(desk, 'signIn'),
  ],
  newPassword: (desk) => [
    renderForm(desk, ['freshPassword'], 'savePassword', async ({ password }) => {
      await desk.client.send('POST', 'account/reset', { token: desk.resetToken, password });
      desk.account.forget();
      desk.go('signIn', 'passwordSaved');
    }),
  ],
  delete: (desk) => [
    renderText(desk.text('deleteTerms')),
    renderButton(desk, 'keepAccount', () => desk.go('account')),
    renderButton(
      desk,
      'deleteNow',
      async () => {
        await desk.account.delete();
        desk.seeOff('deleted');
      },
      'danger',
    ),
  ],
};

export function renderForms(desk: Desk, asked: Form, signInUrl?: string | null): TemplateResult {
  // A session can end, or begin in another tab, under an open form.
  const needsPlayer = asked === 'account' || asked === 'delete';
  const fits = desk.account.player ? needsPlayer || asked === 'newPassword' || desk.isBusy : !needsPlayer;
  const form = fits ? asked : needsPlayer ? 'signIn' : 'account';
  return html`<div class="column">${renderHeading(desk.text(form))} ${FORMS[form](desk, signInUrl)}</div>`;
}
