ALTER TABLE "purchases" RENAME COLUMN "claim" TO "dedupe_key";

ALTER TABLE "carts" RENAME COLUMN "round_id" TO "checkout_id";

ALTER TABLE "quotes" RENAME COLUMN "round_id" TO "checkout_id";

-- Only a key is followed by a colon after an unescaped quotation mark, so no customer's text is touched.
UPDATE "purchases" SET "details" = replace(replace("details", '"roundId":', '"checkoutId":'), '"parts":', '"tenders":')
WHERE "kind" = 'order';
