// Runs on a front end's server, never in a browser.
import {
  firstContentId,
  shellApiVersion,
  type FirstContent,
  type FirstContentRequest,
  type ShellApi,
} from '@attestry/contracts/shell';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { ServerStyleSheet, StyleSheetManager } from 'styled-components';
import { Router } from 'wouter';
import { SliceProviders } from './SliceProviders';

const doNothing = () => undefined;

/** Nobody is signed in, and no script runs. */
const shellOfVisitor = ({ replies, host }: FirstContentRequest): ShellApi => ({
  version: shellApiVersion,
  site: { host },
  getSession: () => null,
  onSessionChange: () => doNothing,
  refreshSession: () => Promise.resolve(null),
  signOut: () => Promise.resolve(),
  navigate: doNothing,
  toast: doNothing,
  takeReplies: () => replies,
});

/** The Content-Security-Policy forbids `style` attributes in HTML, so each becomes a rule. */
function withoutStyleAttributes(markup: string, scope: string): FirstContent {
  const rules: string[] = [];
  // React escapes quotes in text and in values. Each attribute is matched whole, or the quote that
  // closes a value ending in " style=" would seem to open one.
  const html = markup.replace(/ ([\w:-]+)="([^"]*)"/g, (attribute, name: string, value: string) => {
    if (name !== 'style') return attribute;
    const selector = `data-style="${rules.length}"`;
    rules.push(`${scope}${scope} [${selector}]{${value}}`);
    return ` ${selector}`;
  });
  return { html, css: rules.join('') };
}

/** A link or a form works without scripts. Any other control would be pressed in vain. */
const withInertControls = (markup: string) =>
  // React escapes "<" in text and in values, so these are always tags.
  markup.replace(/<form\b.*?<\/form>|<(button|input|select|textarea)\b/gs, (found, control) =>
    control ? `${found} inert aria-hidden="true"` : found,
  );

/** Renders the same components as the browser will, with styles that reach nothing else. */
export function renderFirstContent(
  part: 'shell' | 'slice',
  request: FirstContentRequest,
  content: ReactNode,
): FirstContent {
  const sheet = new ServerStyleSheet();
  const scope = `#${firstContentId(part)}`;
  const markup = renderToStaticMarkup(
    <StyleSheetManager sheet={sheet.instance} namespace={scope}>
      <SliceProviders shell={shellOfVisitor(request)}>
        <Router ssrPath={request.path} ssrSearch={request.search}>
          {content}
        </Router>
      </SliceProviders>
    </StyleSheetManager>,
  );

  const { html, css } = withoutStyleAttributes(markup, scope);
  const styles = sheet.getStyleTags().replace(/^<style[^>]*>|<\/style>$/g, '');
  return { html: withInertControls(html), css: html && styles + css, isUsable: true };
}
