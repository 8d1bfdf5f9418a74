// Lighthouse's slow 4G.
const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** A page with an empty cache, and the function that slows its network and its CPU. */
export async function slowPhone(browser, viewport = { width: 412, height: 823 }) {
  const page = await browser.newPage({ viewport });
  const devtools = await page.context().newCDPSession(page);

  async function slowDown() {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', network);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  }
  return { page, slowDown };
}
