CREATE TABLE "till_receipts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C" NOT NULL,
	"last_four" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"balance_cents" bigint NOT NULL,
	"stars" bigint,
	"stars_change" bigint NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "card_operations" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C" NOT NULL,
	"card_id" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C",
	"staff_id" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"reward_title" text COLLATE "C",
	"voids_id" text COLLATE "C",
	"voided_at" bigint,
	"created_at" bigint NOT NULL,
	CONSTRAINT "card_operations_voidsId_unique" UNIQUE("voids_id")
);

ALTER TABLE "orders" ADD COLUMN "channel" text COLLATE "C" DEFAULT 'app' NOT NULL;

ALTER TABLE "orders" ADD COLUMN "staff_id" text COLLATE "C";

ALTER TABLE "till_receipts" ADD CONSTRAINT "till_receipts_store_number_fk" FOREIGN KEY ("store_number") REFERENCES "stores"("store_number") ON DELETE no action ON UPDATE no action;

ALTER TABLE "card_operations" ADD CONSTRAINT "card_operations_store_number_fk" FOREIGN KEY ("store_number") REFERENCES "stores"("store_number") ON DELETE no action ON UPDATE no action;

ALTER TABLE "card_operations" ADD CONSTRAINT "card_operations_card_id_fk" FOREIGN KEY ("card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

CREATE INDEX "till_receipts_by_store" ON "till_receipts" USING btree ("store_number","created_at");

CREATE INDEX "card_operations_by_member" ON "card_operations" USING btree ("member_id","created_at");

INSERT INTO "till_receipts"
  ("id", "kind", "store_number", "last_four", "currency", "balance_cents", "stars", "stars_change", "created_at")
SELECT "id", "kind", "store_number", "last_four", "currency", "balance_cents", "stars", "stars_change", "created_at"
FROM "till_transactions";

INSERT INTO "card_operations" ("id", "fingerprint", "kind", "store_number", "card_id", "member_id", "staff_id",
  "currency", "amount_cents", "reward_title", "voids_id", "voided_at", "created_at")
SELECT t."id", t."fingerprint", t."kind", t."store_number", t."card_id", t."member_id", t."staff_id",
  t."currency", t."amount_cents", t."reward_title", t."voids_id", t."voided_at", t."created_at"
FROM "till_transactions" t LEFT JOIN "till_transactions" undone ON undone."id" = t."voids_id"
WHERE coalesce(undone."kind", t."kind") <> 'charge';

-- Each charge becomes a counter sale with the same id, of one line and one tender.
INSERT INTO "purchases"
  ("id", "kind", "subject_id", "dedupe_key", "fingerprint", "status", "details", "return_url", "created_at")
SELECT 'pur_' || "id", 'counter_sale', "id", "id", "fingerprint", 'done', '{}', '', "created_at"
FROM "till_transactions" WHERE "kind" = 'charge';

-- No token was ever given out for these, and an id is the hash of none.
INSERT INTO "orders" ("id", "channel", "staff_id", "code", "token_hash", "purchase_id", "store_number", "status",
  "member_id", "customer_name", "email", "marketing_opt_in", "pickup_option", "consumption_type", "item_count",
  "currency", "subtotal_cents", "discount_cents", "discounts", "tax_cents", "tip_cents", "total_cents", "taxes",
  "tax_included", "placed_at", "ready_by")
SELECT "id", 'counter', "staff_id", upper(substr("id", length("id") - 3)), "id", 'pur_' || "id", "store_number",
  CASE WHEN "voided_at" IS NULL THEN 'picked_up' ELSE 'cancelled' END,
  "member_id", '', '', 0, 'IN_STORE', 'CONSUME_OUT_OF_STORE', 1,
  "currency", "amount_cents" - "tax_cents", 0, '[]', "tax_cents", 0, "amount_cents",
  CASE WHEN "tax_cents" > 0 THEN '[{"name":"","ppm":0,"cents":' || "tax_cents" || '}]' ELSE '[]' END,
  0, "created_at", "created_at"
FROM "till_transactions" WHERE "kind" = 'charge';

INSERT INTO "order_lines" ("order_id", "position", "sku", "quantity", "net_cents", "tax_cents", "sold")
SELECT "id", 0, '', 1, "amount_cents" - "tax_cents", "tax_cents",
  '{"sku":"","productNumber":"","formCode":"","name":"In-store purchase","formName":"","sizeName":"",'
  || '"imageUrl":"/art/cup-coffee-plain-none-neat-ice.svg","taxClass":"prepared","options":[],"quantity":1,'
  || '"unitCents":' || ("amount_cents" - "tax_cents") || ',"netCents":' || ("amount_cents" - "tax_cents")
  || CASE WHEN "tax_cents" > 0 THEN ',"taxShares":[' || "tax_cents" || ']}' ELSE ',"taxShares":[]}' END
FROM "till_transactions" WHERE "kind" = 'charge';

INSERT INTO "order_tenders" ("order_id", "position", "card_id", "brand", "last_four", "amount_cents", "refunded_cents")
SELECT "id", 0, "card_id", 'svc', "last_four", "amount_cents",
  CASE WHEN "voided_at" IS NULL THEN 0 ELSE "amount_cents" END
FROM "till_transactions" WHERE "kind" = 'charge';

-- Its void becomes its refund, under the void's id.
INSERT INTO "order_refunds" ("id", "order_id", "fingerprint", "subtotal_cents", "tax_shares", "tip_cents",
  "amount_cents", "quantities", "discounted_units", "staff_id", "created_at")
SELECT t."id", t."voids_id", t."fingerprint", t."amount_cents" - t."tax_cents",
  CASE WHEN t."tax_cents" > 0 THEN '[' || t."tax_cents" || ']' ELSE '[]' END, 0,
  t."amount_cents", '[1]', '[]', t."staff_id", t."created_at"
FROM "till_transactions" t JOIN "till_transactions" undone ON undone."id" = t."voids_id"
WHERE undone."kind" = 'charge';

-- Their postings take the names and the accounts of any sale's. No amount, time or store changes.
CREATE TABLE "renamed_postings" ("old_id" text COLLATE "C" PRIMARY KEY, "id" text, "kind" text, "subject_id" text);

INSERT INTO "renamed_postings"
SELECT 'till:' || "id", 'order:' || "id", 'order', "id" FROM "till_transactions" WHERE "kind" = 'charge'
UNION ALL
SELECT 'till:' || r."id", 'refund:' || r."id", 'refund', r."order_id"
FROM "till_transactions" t JOIN "order_refunds" r ON r."id" = t."id";

INSERT INTO "ledger_postings" ("id", "kind", "subject_id", "store_number", "currency", "posted_at", "is_reported")
SELECT r."id", r."kind", r."subject_id", p."store_number", p."currency", p."posted_at", p."is_reported"
FROM "renamed_postings" r JOIN "ledger_postings" p ON p."id" = r."old_id";

UPDATE "ledger_entries"
SET "posting_id" = (SELECT r."id" FROM "renamed_postings" r WHERE r."old_id" = "ledger_entries"."posting_id"),
  "account" = CASE "account" WHEN 'till_sales' THEN 'sales' WHEN 'till_tax' THEN 'tax:sales' ELSE "account" END
WHERE "posting_id" IN (SELECT "old_id" FROM "renamed_postings");

DELETE FROM "ledger_postings" WHERE "id" IN (SELECT "old_id" FROM "renamed_postings");

DROP TABLE "renamed_postings";

-- Like a refund's, any other void's posting is about what it undid.
UPDATE "ledger_postings"
SET "subject_id" = (SELECT o."voids_id" FROM "card_operations" o WHERE o."id" = "ledger_postings"."subject_id")
WHERE "id" IN (SELECT 'till:' || "id" FROM "card_operations" WHERE "kind" = 'void');

DROP TABLE "till_transactions";
