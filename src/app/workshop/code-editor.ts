// CodeMirror, set up for a program.
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
  syntaxTree,
} from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { MAX_PROGRAM_LENGTH } from '../../storage/programs.ts';
import { t } from '../language.ts';
import { WORDS } from './reference.ts';
import type { Span } from './syntax.ts';

interface EditorHandlers {
  onChange: (text: string) => void;
  onRun: () => void;
  /** A change was refused, since the program would be too long. */
  onTooLong: () => void;
}

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: [tags.string, tags.regexp], color: 'var(--mint)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--gold)' },
  {
    tag: [
      tags.function(tags.definition(tags.variableName)),
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
    ],
    color: '#9fd8ff',
  },
]);

const theme = EditorView.theme(
  {
    '&': { height: '100%' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--code)', lineHeight: '1.5', overscrollBehavior: 'contain' },
    '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
    '.cm-gutter-lint': { width: '0.9em' },
    '.cm-gutter-lint .cm-gutterElement': { padding: '0.3em 0 0' },
    '.cm-lint-marker': { width: '0.9em', height: '0.9em' },
    // CodeMirror's own dot and wavy line are data: images, which a Content Security Policy may refuse.
    '.cm-lint-marker-error': { content: 'normal', borderRadius: '50%', background: '#ff5f7a' },
    '.cm-activeLine': { background: '#ffffff0d' },
    '.cm-lintRange-error': { background: '#ff5f7a38', textDecoration: 'underline wavy #ff5f7a' },
    '.cm-tooltip': { border: '1px solid var(--muted)', background: 'var(--ground)' },
  },
  { dark: true },
);

const options = WORDS.map((label) => ({ label }));

function completeWords(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[A-Za-z]\w*/);
  const isProse = /Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
  return word && !isProse ? { from: word.from, options, validFor: /^\w*$/ } : null;
}

function extensionsFor(on: EditorHandlers): Extension {
  const run = (): boolean => {
    on.onRun();
    return true;
  };
  return [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    // Whatever cannot be seen is drawn as a dot, so that it can be deleted. Emoji need the three that are left out.
    highlightSpecialChars({ addSpecialChars: /(?!\u200c|\u200d|\ufe0f)[\p{Cf}\p{DI}]/u }),
    history(),
    indentOnInput(),
    // Brackets are not closed for the typist: one who copies from a handout types those too.
    bracketMatching(),
    // Not `javascript()`, whose snippets offer imports, which a program cannot use.
    javascriptLanguage,
    autocompletion({ icons: false, override: [localCompletionSource, completeWords] }),
    syntaxHighlighting(colours),
    theme,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': t('Code'), lang: 'en', tabindex: '0' }),
    keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorState.transactionFilter.of((transaction) => {
      if (transaction.newDoc.length <= MAX_PROGRAM_LENGTH) return transaction;
      on.onTooLong();
      return [];
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) on.onChange(state.doc.toString());
    }),
  ];
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  /** `root` is where it will be shown, and so where its styles go. */
  constructor(root: ShadowRoot, on: EditorHandlers) {
    this.#extensions = extensionsFor(on);
    this.#view = new EditorView({ root, extensions: this.#extensions });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** With a fresh history, so that Undo never brings another program's text into this one. */
  open(text: string): void {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }

  /** Marks a line, counted from 1, and brings it into view. A `span` is marked alone, and selected for typing over. */
  showError(line: number, message: string, span?: Span): void {
    const { state } = this.#view;
    const whole = state.doc.line(Math.min(line, state.doc.lines));
    // The text may have been changed since it was run.
    const isExact = span && span.to <= whole.to;
    const { from, to } = isExact
      ? span
      : { from: whole.from + Math.max(0, whole.text.search(/\S/)), to: whole.to };
    this.#view.dispatch(setDiagnostics(state, [{ from, to, severity: 'error', message }]), {
      selection: { anchor: isExact ? from : to, head: to },
      effects: EditorView.scrollIntoView(to, { y: 'center' }),
    });
  }

  revealCursor(): void {
    if (this.#view.hasFocus) this.#view.dispatch({ scrollIntoView: true });
  }

  clearError(): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, []));
  }

  destroy(): void {
    this.#view.destroy();
  }
}
