// The three ways into a room: its QR code, its link and its code.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import { spacedCode } from '../../rooms/codes.ts';
import { icon, SHARE } from '../../ui/icons.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import { addressOf, shareLink } from '../ui/files.ts';

function qrCode(text: string): TemplateResult {
  const { size, data } = encode(text, { border: 3 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${t('QR code')}>
    <path d=${path} />
  </svg>`;
}

export function invitation(app: AppState, code: string): TemplateResult {
  const fragment = `#room=${code}`;
  const address = addressOf(fragment);
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return html`<section class="card invite" aria-label=${t('Invite')}>
    ${guard([address, t.locale], () => qrCode(address))}
    <p class="code"><small>${t('Room code')}</small> ${spacedCode(code)}</p>
    <small class="address">${addressOf('')}<wbr />${fragment}</small>
    <button @click=${() => shareLink(app, fragment, t('Frillwater'))}>${icon(SHARE)}${t('Invite')}</button>
    ${isLoopback ? html`<small class="problem">${t('This address works only on this computer. For phones, start the server with --host and open the address that it prints.')}</small>` : nothing}
  </section>`;
}
