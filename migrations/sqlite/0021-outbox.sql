CREATE TABLE `report_counted_steps` (
	`visit` text NOT NULL,
	`step` text NOT NULL,
	`occurred_at` integer NOT NULL,
	PRIMARY KEY(`visit`, `step`)
) STRICT;

CREATE INDEX `report_counted_steps_by_time` ON `report_counted_steps` (`occurred_at`);

CREATE TABLE `event_cursors` (
	`reader` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL
) STRICT;

CREATE TABLE `events` (
	`id` text PRIMARY KEY NOT NULL,
	`position` integer,
	`type` text NOT NULL,
	`subject_id` text NOT NULL,
	`data` text NOT NULL,
	`occurred_at` integer NOT NULL
) STRICT;

CREATE INDEX `events_by_position` ON `events` (`position`,`id`);

-- Whatever the reports had yet to count becomes an event. These ids sort before all later ones.
INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:' || posted_at || ':' || id, 'ledger.posted', id, '{}', posted_at
FROM ledger_postings WHERE is_reported = 0;

INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:payment:' || payments.id, 'payment.captured', payments.id, '{}', purchases.created_at
FROM payments JOIN purchases ON purchases.id = purchase_id
WHERE is_reported = 0 AND payments.status IN ('captured', 'reversed');

-- One that was counted, and has failed since, comes out again.
INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:refund:' || id, 'payment.refunded', id,
  '{"amountCents":' || ((1 - 2 * is_reported) * (amount_cents - covered_cents)) || '}', created_at
FROM payment_refunds WHERE (is_reported = 1) <> (status = 'succeeded');

INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:order:' || id, 'order.ready-changed', id,
  '{"before":' || coalesce(CAST(nullif(reported_ready_at, 0) AS text), 'null')
    || ',"after":' || coalesce(CAST(ready_at AS text), 'null') || '}', placed_at
FROM orders WHERE coalesce(ready_at, 0) <> reported_ready_at;

INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:address:' || id, 'address.saved', member_id, '{}', 0 FROM billing_addresses WHERE is_reported = 0;

INSERT INTO events (id, type, subject_id, data, occurred_at)
SELECT 'carried:visit:' || id, 'visit.stepped', visit, '{"step":"' || name || '"}', occurred_at
FROM tracked_events
WHERE is_reported = 0 AND name IN ('menu_view', 'product_view', 'add_to_cart', 'checkout_view', 'order_placed');

-- A visit lasts a day at most, so no earlier step can come again.
INSERT INTO report_counted_steps (visit, step, occurred_at)
SELECT visit, name, min(occurred_at) FROM tracked_events
WHERE is_reported = 1 AND occurred_at >= coalesce(
  (SELECT min(occurred_at) FROM tracked_events WHERE is_reported = 0),
  (SELECT max(occurred_at) FROM tracked_events)
) - 86400000
GROUP BY visit, name;

DROP INDEX `ledger_postings_unreported`;

ALTER TABLE `ledger_postings` DROP COLUMN `is_reported`;

DROP INDEX `orders_unreported`;

ALTER TABLE `orders` DROP COLUMN `reported_ready_at`;

DROP INDEX `billing_addresses_unreported`;

ALTER TABLE `billing_addresses` DROP COLUMN `is_reported`;

DROP INDEX `payment_refunds_unreported`;

ALTER TABLE `payment_refunds` DROP COLUMN `is_reported`;

DROP INDEX `payments_unreported`;

ALTER TABLE `payments` DROP COLUMN `is_reported`;

DROP INDEX `tracked_events_unreported`;

DROP INDEX `tracked_events_by_visit`;

ALTER TABLE `tracked_events` DROP COLUMN `is_reported`;
