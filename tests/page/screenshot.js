// usage: screenshot.js FILE
// The picture of the page in the manual.
import { host, launch, WIDE, withPage } from "./harness.js";

const [browser, hosted] = await Promise.all([launch(), host("server")]);
try {
  await withPage(browser, hosted.address, WIDE, async page => {
    await page.open("generator=loops&theme=tomb&seed=7&rooms=9&style=ink");
    await page.pick(3);
    await page.page.screenshot({ path: process.argv[2] });
  });
} finally {
  hosted.stop();
  await browser.close();
}
