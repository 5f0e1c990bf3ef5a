import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  claimAddress,
  noteFragment,
  showFragment,
  siteUrl,
} from "../../docs/widgets/platform/runtime/site";
import { isPlace } from "../../docs/widgets/platform/runtime/use-address";
import { withView } from "../../docs/widgets/tools/dice/types";
import { seedIn, showInAddress, withSeed } from "../../docs/widgets/tools/duel/address";

const go = (path: string) => history.pushState({ kept: true }, "", siteUrl(path));

beforeEach(() => {
  go("parry/duel/?h=mace");
  claimAddress();
});

test("a tool rewrites only the fragment, and adds no step for Back to undo", () => {
  const steps = history.length;
  showInAddress("parry/duel/#fight=abc");
  assert.equal(location.href, siteUrl("parry/duel/?h=mace#fight=abc"));
  assert.deepEqual([history.length, history.state], [steps, { kept: true }]);
  showInAddress(null);
  assert.equal(location.href, siteUrl("parry/duel/?h=mace"));
});

test("a late answer leaves the next page's address alone", () => {
  go("parry/gear/#weapons");
  showFragment("#fight=abc");
  assert.equal(location.hash, "#weapons");
});

test("a place on the page is not a link", () => {
  document.body.innerHTML = '<h2 id="why"></h2>';
  assert.deepEqual(["#why", "", "#fight=abc"].map(isPlace), [true, false, false]);
});

test("any seed survives the trip through a link", () => {
  for (const seed of ["7", "a&fight=b", "ash #1 + 100%", "武蔵"]) {
    const { hash } = new URL(siteUrl(withSeed("parry/duel/#fight=abc", seed)));
    assert.equal(seedIn(hash), seed);
    assert.ok(hash.endsWith("&fight=abc"));
  }
  assert.equal(seedIn(withSeed("#fight=abc", null)), null);
});

test("a dice link names its view unless it is the usual one", () => {
  assert.equal(withView("#dice=abc", "exactly"), "#dice=abc");
  assert.equal(withView("#dice=abc", "at-least"), "#dice=abc&at-least");
});

test("a late answer leaves alone a link that the page has not yet heard of", () => {
  showFragment("#fight=first");
  go("parry/duel/#fight=second");
  showFragment("#fight=first-again");
  assert.equal(location.hash, "#fight=second");
  noteFragment();
  showFragment("#fight=second-tidied");
  assert.equal(location.hash, "#fight=second-tidied");
});

test("a tapped link to a place on the page doesn't stop the address from following", async () => {
  go("parry/duel/#why");
  dispatchEvent(new Event("click"));
  // Answers come later than the tap, never during it.
  await Promise.resolve();
  showFragment("#fight=abc");
  assert.equal(location.hash, "#fight=abc");
});
