import table from './smoke.json';

describe('a deployment', () => {
  for (const { path, slice, heading } of table.pages) {
    it(`shows ${path} from the ${slice} slice`, () => {
      cy.visit(path);
      cy.contains(`[data-slice=${slice}] h1`, heading).should('be.visible');
    });
  }

  for (const { path, status } of table.requests) {
    it(`answers ${path} with ${status}`, () => {
      cy.request({ url: path, failOnStatusCode: false }).its('status').should('equal', status);
    });
  }
});
