CREATE TABLE `__new_report_sales_by_hour` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`orders` integer NOT NULL,
	`subtotal` integer NOT NULL,
	`discounts` integer NOT NULL,
	`tax` integer NOT NULL,
	`tips` integer NOT NULL,
	`refund_count` integer NOT NULL,
	`refunded_sales` integer NOT NULL,
	`refunded_tax` integer NOT NULL,
	`refunded_tips` integer NOT NULL,
	`channel` text DEFAULT 'app' NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`, `channel`)
) STRICT;

INSERT INTO `__new_report_sales_by_hour`("store_number", "day", "currency", "item", "orders", "subtotal", "discounts", "tax", "tips", "refund_count", "refunded_sales", "refunded_tax", "refunded_tips", "channel") SELECT "store_number", "day", "currency", "item", "orders", "subtotal", "discounts", "tax", "tips", "refund_count", "refunded_sales", "refunded_tax", "refunded_tips", 'app' FROM `report_sales_by_hour`;

DROP TABLE `report_sales_by_hour`;

ALTER TABLE `__new_report_sales_by_hour` RENAME TO `report_sales_by_hour`;

CREATE TABLE `__new_report_sales_by_product` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`quantity` integer NOT NULL,
	`sales` integer NOT NULL,
	`refunded_quantity` integer NOT NULL,
	`refunded_sales` integer NOT NULL,
	`channel` text DEFAULT 'app' NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`, `channel`)
) STRICT;

INSERT INTO `__new_report_sales_by_product`("store_number", "day", "currency", "item", "quantity", "sales", "refunded_quantity", "refunded_sales", "channel") SELECT "store_number", "day", "currency", "item", "quantity", "sales", "refunded_quantity", "refunded_sales", 'app' FROM `report_sales_by_product`;

DROP TABLE `report_sales_by_product`;

ALTER TABLE `__new_report_sales_by_product` RENAME TO `report_sales_by_product`;

CREATE TABLE `__new_report_sales_by_store` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`orders` integer NOT NULL,
	`subtotal` integer NOT NULL,
	`discounts` integer NOT NULL,
	`tax` integer NOT NULL,
	`tips` integer NOT NULL,
	`refund_count` integer NOT NULL,
	`refunded_sales` integer NOT NULL,
	`refunded_tax` integer NOT NULL,
	`refunded_tips` integer NOT NULL,
	`channel` text DEFAULT 'app' NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`, `channel`)
) STRICT;

INSERT INTO `__new_report_sales_by_store`("store_number", "day", "currency", "item", "orders", "subtotal", "discounts", "tax", "tips", "refund_count", "refunded_sales", "refunded_tax", "refunded_tips", "channel") SELECT "store_number", "day", "currency", "item", "orders", "subtotal", "discounts", "tax", "tips", "refund_count", "refunded_sales", "refunded_tax", "refunded_tips", 'app' FROM `report_sales_by_store`;

DROP TABLE `report_sales_by_store`;

ALTER TABLE `__new_report_sales_by_store` RENAME TO `report_sales_by_store`;

CREATE TABLE `__new_report_tax_by_rate` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`taxable` integer NOT NULL,
	`tax` integer NOT NULL,
	`refunded_tax` integer NOT NULL,
	`channel` text DEFAULT 'app' NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`, `channel`)
) STRICT;

INSERT INTO `__new_report_tax_by_rate`("store_number", "day", "currency", "item", "taxable", "tax", "refunded_tax", "channel") SELECT "store_number", "day", "currency", "item", "taxable", "tax", "refunded_tax", 'app' FROM `report_tax_by_rate`;

DROP TABLE `report_tax_by_rate`;

ALTER TABLE `__new_report_tax_by_rate` RENAME TO `report_tax_by_rate`;

ALTER TABLE `report_till_by_store` DROP COLUMN `charges`;

ALTER TABLE `report_till_by_store` DROP COLUMN `sales`;

ALTER TABLE `report_till_by_store` DROP COLUMN `tax`;

-- What the tills had added to these two is counted again, with their charges as sales. A posting that is still in
-- the outbox will be counted whole.
DELETE FROM report_till_by_store;

DELETE FROM report_tax_by_rate WHERE item = '';

INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:till:' || id, 'reports.till-posting-upgraded', id, '{}', posted_at FROM ledger_postings
WHERE (kind LIKE 'till%'
    OR (kind IN ('order', 'refund') AND subject_id IN (SELECT id FROM orders WHERE channel = 'counter')))
  AND id NOT IN (SELECT subject_id FROM events WHERE type = 'ledger.posted');
