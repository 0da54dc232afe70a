import { SHOP } from "@surefoot/testing";
import { expect, test } from "vitest";
import { viewing } from "../test/helpers.js";
import { gatherEvidence, inquire, judge, regionFeatures } from "./fitting.js";
import { MODEL } from "./model.js";

// If this fails, a feature has changed since the weights were fitted. docs/benchmarks.md says how to fit them again.
test("the model has a weight for each feature, and no other", async () => {
  const features = await viewing(SHOP, async (view) => {
    const inquiry = await inquire(view, "coupon");
    const { evidence } = gatherEvidence(inquiry);
    const [regions] = regionFeatures(inquiry, view.files[0], await view.outline(view.files[0]), "");
    return {
      files: evidence.signals,
      reranked: { ...evidence.signals, meaning: 0 },
      regions,
      onTopic: evidence.topic,
      firstIsRight: judge(evidence, MODEL).lead,
    };
  });
  for (const [part, weights] of Object.entries(MODEL))
    expect(Object.keys(weights).sort()).toEqual(Object.keys(features[part]).sort());
});
