/** The names on the result cards, in order. */
export const cardNames = (page, section) =>
  page.getByRole('region', { name: section }).getByRole('heading', { level: 3 });

/** A toast by its title. Its words are also in a live region for a moment, which this skips. */
export const toast = (page, title) =>
  page
    .getByRole('region', { name: /Notifications/ })
    .getByRole('listitem')
    .filter({ hasText: title });

export const declareFramework = ({ id, client }, frameworkName) =>
  client.call('POST /api/compliance-frameworks', { body: { vendorId: id, frameworkName } });

export const outage = (route) =>
  route.fulfill({ status: 503, contentType: 'text/plain', body: 'Service Unavailable' });
