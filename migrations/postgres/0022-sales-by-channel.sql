ALTER TABLE "report_sales_by_hour" ADD COLUMN "channel" text COLLATE "C" DEFAULT 'app' NOT NULL;

ALTER TABLE "report_sales_by_product" ADD COLUMN "channel" text COLLATE "C" DEFAULT 'app' NOT NULL;

ALTER TABLE "report_sales_by_store" ADD COLUMN "channel" text COLLATE "C" DEFAULT 'app' NOT NULL;

ALTER TABLE "report_tax_by_rate" ADD COLUMN "channel" text COLLATE "C" DEFAULT 'app' NOT NULL;

ALTER TABLE "report_till_by_store" DROP COLUMN "charges";

ALTER TABLE "report_till_by_store" DROP COLUMN "sales";

ALTER TABLE "report_till_by_store" DROP COLUMN "tax";

ALTER TABLE "report_sales_by_hour" DROP CONSTRAINT "report_sales_by_hour_pk";

ALTER TABLE "report_sales_by_hour" ADD CONSTRAINT "report_sales_by_hour_pk" PRIMARY KEY("store_number","currency","day","item","channel");

ALTER TABLE "report_sales_by_product" DROP CONSTRAINT "report_sales_by_product_pk";

ALTER TABLE "report_sales_by_product" ADD CONSTRAINT "report_sales_by_product_pk" PRIMARY KEY("store_number","currency","day","item","channel");

ALTER TABLE "report_sales_by_store" DROP CONSTRAINT "report_sales_by_store_pk";

ALTER TABLE "report_sales_by_store" ADD CONSTRAINT "report_sales_by_store_pk" PRIMARY KEY("store_number","currency","day","item","channel");

ALTER TABLE "report_tax_by_rate" DROP CONSTRAINT "report_tax_by_rate_pk";

ALTER TABLE "report_tax_by_rate" ADD CONSTRAINT "report_tax_by_rate_pk" PRIMARY KEY("store_number","currency","day","item","channel");

-- What the tills had added to these two is counted again, with their charges as sales. A posting that is still in
-- the outbox will be counted whole.
DELETE FROM report_till_by_store;

DELETE FROM report_tax_by_rate WHERE item = '';

INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:till:' || id, 'reports.till-posting-upgraded', id, '{}', posted_at FROM ledger_postings
WHERE (kind LIKE 'till%'
    OR (kind IN ('order', 'refund') AND subject_id IN (SELECT id FROM orders WHERE channel = 'counter')))
  AND id NOT IN (SELECT subject_id FROM events WHERE type = 'ledger.posted');
