// Writes lib/custom-elements.json from the element's source and its doc comments.
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

/** @param {string} file */
const statementsOf = (file) =>
  ts.createSourceFile(file, readFileSync(`src/element/${file}`, 'utf8'), ts.ScriptTarget.Latest, true)
    .statements;

const element = statementsOf('pacman-game.ts').find(ts.isClassDeclaration);
const properties = statementsOf('properties.ts').find(ts.isClassDeclaration);
const details = statementsOf('events.ts').find(ts.isInterfaceDeclaration);

const describe = (node) => ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment);
const typeOf = ({ type, initializer }) => ({
  text: type?.getText().replace(/\s+/g, ' ') ?? typeof JSON.parse(initializer.getText()),
});

/** The class's `@tag name - description` lines. */
const tagged = (tag) =>
  ts
    .getJSDocTags(element)
    .filter(({ tagName }) => tagName.text === tag)
    .map(({ comment }) => comment.split(' - '))
    .map(([name, description]) => ({ name, description }));

/** `static properties` says which fields have an attribute, and what it is called. */
const declared = properties.members.find(({ name }) => name.text === 'properties').initializer.properties;

function attributeOf(field) {
  const options = declared.find(({ name }) => name.text === field).initializer.getText();
  return options.includes('attribute: false')
    ? undefined
    : (/attribute: '(.+?)'/.exec(options)?.[1] ?? field);
}

function memberOf(node) {
  const name = node.name.text;
  const common = { name, description: describe(node) };
  if (ts.isMethodDeclaration(node)) {
    const parameters = node.parameters.map((parameter) => ({
      name: parameter.name.text,
      type: typeOf(parameter),
      optional: Boolean(parameter.questionToken),
    }));
    return { kind: 'method', ...common, parameters };
  }
  const field = { kind: 'field', ...common, type: typeOf(node) };
  if (!ts.isGetAccessor(node))
    return { ...field, default: node.initializer?.getText(), attribute: attributeOf(name) };
  return {
    ...field,
    readonly: !element.members.some((other) => ts.isSetAccessor(other) && other.name.text === name),
  };
}

// The public members are those with a doc comment.
const HIDDEN = ts.ModifierFlags.Static | ts.ModifierFlags.NonPublicAccessibilityModifier;
const members = [...properties.members, ...element.members]
  .filter((node) => node.name && ts.isIdentifier(node.name) && describe(node))
  .filter((node) => !(ts.getCombinedModifierFlags(node) & HIDDEN))
  .map(memberOf);

const [{ name: tagName }] = tagged('tagname');
const declaration = {
  kind: 'class',
  name: element.name.text,
  description: describe(element),
  customElement: true,
  tagName,
  superclass: { name: 'LitElement', package: 'lit' },
  members,
  attributes: members
    .filter(({ attribute }) => attribute)
    .map(({ attribute, name, description, type, default: initial }) => ({
      name: attribute,
      fieldName: name,
      description,
      type,
      default: initial,
    })),
  events: tagged('fires').map((event) => {
    const detail = details.members.find(({ name }) => name.text === event.name);
    return { ...event, type: { text: `CustomEvent<${typeOf(detail).text}>` } };
  }),
  slots: tagged('slot'),
  cssParts: tagged('csspart'),
  cssProperties: tagged('cssprop'),
};

const path = 'lib/index.js';
const reference = { name: declaration.name, module: path };
const exports = [
  { kind: 'js', name: declaration.name, declaration: reference },
  { kind: 'custom-element-definition', name: tagName, declaration: reference },
];
const modules = [{ kind: 'javascript-module', path, declarations: [declaration], exports }];
writeFileSync('lib/custom-elements.json', JSON.stringify({ schemaVersion: '1.0.0', modules }, null, 2));
