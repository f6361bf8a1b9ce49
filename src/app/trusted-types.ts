// Trusted Types, for a host that enforces them.
export const TYPES_POLICY = 'frillwater';

/** As the strings that TypeScript's DOM takes in their place. */
export type Vouch = Record<'createHTML' | 'createScriptURL', (text: string) => string>;

declare const trustedTypes: { createPolicy: (name: string, rules: Vouch) => Vouch } | undefined;

let policy: Vouch | undefined;

/**
 * It passes everything, so give it only what is fixed or isolated: the service worker's address, and the Workshop's
 * frame and workers. Throws if the host does not list the policy.
 */
export function typesPolicy(): Vouch {
  const rules: Vouch = { createHTML: String, createScriptURL: String };
  return (policy ??=
    typeof trustedTypes === 'undefined' ? rules : trustedTypes.createPolicy(TYPES_POLICY, rules));
}
