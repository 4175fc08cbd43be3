import { parse, type AnyNode, type Node, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { transform } from 'sucrase';
import { Untraceable } from '../untraceable.ts';

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

export function withoutParentheses(node: AnyNode): AnyNode {
  return node.type === 'ParenthesizedExpression' ? withoutParentheses(node.expression) : node;
}

/** These leave the call stack, hide variables, or would notice being watched. */
function untraceablePart(node: AnyNode): string | undefined {
  if ('generator' in node && node.generator) return 'a generator function';
  if ('async' in node && node.async) return 'an async function';
  switch (node.type) {
    case 'StaticBlock':
      return 'a static block';
    case 'VariableDeclaration':
      return node.kind.endsWith('using') ? 'a "using" declaration' : undefined;
    case 'Identifier':
      if (node.name === 'eval') return '"eval"';
      return node.name === 'Proxy' ? 'a Proxy' : undefined;
    default:
      return undefined;
  }
}

function refusal(part: string, line: number): Untraceable {
  return new Untraceable(`The stepper cannot follow ${part}.`, line);
}

/** Strips any types, which keeps every line where it was, and parses what is left. */
export function parseSource(source: string): { code: string; program: Program } {
  let code: string;
  let program: Program;
  try {
    ({ code } = transform(source, { transforms: ['typescript'], disableESTransforms: true }));
    program = parse(code, {
      ecmaVersion: 'latest',
      locations: true,
      preserveParens: true,
      allowImportExportEverywhere: true,
      allowHashBang: true,
    });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    // The type stripper takes `with` for a syntax error.
    if (loc && /^\s*with\s*\(/.test(source.split('\n')[loc.line - 1]))
      throw refusal('a "with" statement', loc.line);
    throw new Untraceable(`Syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line ?? 1);
  }
  full(program, (node) => {
    const part = untraceablePart(node);
    if (part) throw refusal(part, lineOf(node));
  });
  return { code, program };
}
