CREATE TABLE `member_codes` (
	`member_id` text NOT NULL,
	`purpose` text NOT NULL,
	`sent_to` text NOT NULL,
	`code_hash` text NOT NULL,
	`tries` integer NOT NULL,
	`expires_at` integer NOT NULL,
	PRIMARY KEY(`member_id`, `purpose`),
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE TABLE `member_sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`user_agent` text NOT NULL,
	`is_kept` integer NOT NULL,
	`started_at` integer NOT NULL,
	`proved_at` integer,
	`last_seen_at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `member_sessions_by_member` ON `member_sessions` (`member_id`);

CREATE TABLE `member_tokens` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`purpose` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `member_tokens_by_member` ON `member_tokens` (`member_id`);

CREATE TABLE `members` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`email_confirmed` integer NOT NULL,
	`first_name` text NOT NULL,
	`last_name` text NOT NULL,
	`country` text NOT NULL,
	`locale` text,
	`birthday` text,
	`email_opt_ins` text NOT NULL,
	`storage_consent_at` integer,
	`password_hashes` text NOT NULL,
	`credentials_changed_at` integer,
	`mfa_phone` text,
	`imported_phone` text,
	`invited_at` integer,
	`sealed_totp_secret` text,
	`last_totp_step` integer,
	`recovery_code_hashes` text NOT NULL,
	`created_at` integer NOT NULL,
	`frozen_at` integer,
	`erased_at` integer
) STRICT;

CREATE UNIQUE INDEX `members_email_unique` ON `members` (`email`);

CREATE INDEX `members_by_first_name` ON `members` (lower(first_name));

CREATE INDEX `members_by_last_name` ON `members` (lower(last_name));

CREATE TABLE `passkeys` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`public_key` text NOT NULL,
	`counter` integer NOT NULL,
	`user_agent` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `passkeys_by_member` ON `passkeys` (`member_id`);

CREATE TABLE `spent_nonces` (
	`nonce_hash` text PRIMARY KEY NOT NULL,
	`expires_at` integer NOT NULL
) STRICT;

CREATE TABLE `sso_issuers` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`issuer` text NOT NULL,
	`audience` text NOT NULL,
	`sealed_secret` text,
	`jwks_url` text
) STRICT;

CREATE UNIQUE INDEX `sso_issuers_issuer_unique` ON `sso_issuers` (`issuer`);

CREATE TABLE `sso_links` (
	`issuer_id` text NOT NULL,
	`subject` text NOT NULL,
	`member_id` text NOT NULL,
	PRIMARY KEY(`issuer_id`, `subject`),
	FOREIGN KEY (`issuer_id`) REFERENCES `sso_issuers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `sso_links_by_member` ON `sso_links` (`member_id`);

CREATE TABLE `staff_actions` (
	`id` text PRIMARY KEY NOT NULL,
	`actor_id` text NOT NULL,
	`actor` text NOT NULL,
	`action` text NOT NULL,
	`details` text NOT NULL,
	`outcome` text NOT NULL,
	`ip` text NOT NULL,
	`search_text` text NOT NULL,
	`at` integer NOT NULL
) STRICT;

CREATE TABLE `card_loads` (
	`purchase_id` text PRIMARY KEY NOT NULL,
	`payment_id` text,
	`member_id` text NOT NULL,
	`card_id` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`is_automatic` integer NOT NULL,
	`status` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE UNIQUE INDEX `card_loads_paymentId_unique` ON `card_loads` (`payment_id`);

CREATE INDEX `card_loads_by_card` ON `card_loads` (`card_id`,`created_at`);

CREATE INDEX `card_loads_by_member` ON `card_loads` (`member_id`,`created_at`);

CREATE TABLE `card_transfers` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`from_card_id` text NOT NULL,
	`to_card_id` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`from_card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`to_card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `card_transfers_by_member` ON `card_transfers` (`member_id`,`created_at`);

CREATE TABLE `cards` (
	`id` text PRIMARY KEY NOT NULL,
	`number` text NOT NULL,
	`sealed_pin` text,
	`status` text NOT NULL,
	`block` text,
	`currency` text NOT NULL,
	`balance_cents` integer NOT NULL,
	`design` text NOT NULL,
	`member_id` text,
	`claim_email` text,
	`registered_at` integer,
	`nickname` text NOT NULL,
	`rank` integer NOT NULL,
	`auto_reload` text,
	`created_at` integer NOT NULL,
	CONSTRAINT "cards_not_overdrawn" CHECK(balance_cents >= 0)
) STRICT;

CREATE UNIQUE INDEX `cards_number_unique` ON `cards` (`number`);

CREATE INDEX `cards_by_member` ON `cards` (`member_id`);

CREATE INDEX `cards_by_claim_email` ON `cards` (`claim_email`);

CREATE TABLE `carts` (
	`owner_id` text PRIMARY KEY NOT NULL,
	`round_id` text NOT NULL,
	`store_number` text,
	`pickup_option` text NOT NULL,
	`consumption_type` text NOT NULL,
	`scheduled_for` integer,
	`lines` text NOT NULL,
	`offers` text NOT NULL,
	`removed` text,
	`replacing_key` text,
	`previous_lines` text NOT NULL,
	`updated_at` integer NOT NULL
) STRICT;

CREATE TABLE `employees` (
	`number` text PRIMARY KEY NOT NULL,
	`member_id` text,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE UNIQUE INDEX `employees_memberId_unique` ON `employees` (`member_id`);

CREATE TABLE `favorite_products` (
	`member_id` text NOT NULL,
	`id` text NOT NULL,
	`saved` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`member_id`, `id`)
) STRICT;

CREATE TABLE `feed_cards` (
	`id` text PRIMARY KEY NOT NULL,
	`audience` text NOT NULL,
	`title` text NOT NULL,
	`body` text NOT NULL,
	`image_url` text NOT NULL,
	`actions` text NOT NULL,
	`legal` text NOT NULL,
	`rank` integer NOT NULL,
	`starts_at` integer,
	`ends_at` integer
) STRICT;

CREATE TABLE `feed_sightings` (
	`member_id` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`member_id`, `name`)
) STRICT;

CREATE TABLE `stream_versions` (
	`reader_id` text PRIMARY KEY NOT NULL,
	`fingerprint` text NOT NULL,
	`changed_at` integer NOT NULL
) STRICT;

CREATE TABLE `gift_designs` (
	`product_number` text PRIMARY KEY NOT NULL,
	`category` text NOT NULL,
	`upload` text,
	`position` integer NOT NULL,
	`is_retired` integer NOT NULL
) STRICT;

CREATE TABLE `gift_orders` (
	`id` text PRIMARY KEY NOT NULL,
	`purchase_id` text NOT NULL,
	`request_id` text NOT NULL,
	`order_number` text NOT NULL,
	`token_hash` text,
	`member_id` text,
	`buyer_ids` text NOT NULL,
	`sender_name` text NOT NULL,
	`sender_email` text NOT NULL,
	`total_cents` integer NOT NULL,
	`currency` text NOT NULL,
	`time_zone` text NOT NULL,
	`locale` text NOT NULL,
	`buyer_key` text NOT NULL,
	`email_key` text NOT NULL,
	`method_key` text NOT NULL,
	`network_key` text NOT NULL,
	`placed_at` integer NOT NULL,
	FOREIGN KEY (`purchase_id`) REFERENCES `purchases`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE UNIQUE INDEX `gift_orders_purchaseId_unique` ON `gift_orders` (`purchase_id`);

CREATE UNIQUE INDEX `gift_orders_orderNumber_unique` ON `gift_orders` (`order_number`);

CREATE UNIQUE INDEX `gift_orders_tokenHash_unique` ON `gift_orders` (`token_hash`);

CREATE INDEX `gift_orders_by_request` ON `gift_orders` (`request_id`);

CREATE INDEX `gift_orders_by_member` ON `gift_orders` (`member_id`,`placed_at`);

CREATE INDEX `gift_orders_by_sender` ON `gift_orders` (`sender_email`);

CREATE INDEX `gift_orders_by_time` ON `gift_orders` (`placed_at`);

CREATE TABLE `gifts` (
	`id` text PRIMARY KEY NOT NULL,
	`order_id` text NOT NULL,
	`card_id` text,
	`product_number` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`recipient_name` text NOT NULL,
	`recipient_email` text NOT NULL,
	`message` text NOT NULL,
	`delivery_method` text NOT NULL,
	`deliver_at` integer,
	`link_version` integer DEFAULT 0 NOT NULL,
	`token_hash` text NOT NULL,
	`mailing` integer DEFAULT 0 NOT NULL,
	`mail_status` text DEFAULT 'sending' NOT NULL,
	`claimed_at` integer,
	`merged_into_card_id` text,
	`merged_cents` integer DEFAULT 0 NOT NULL,
	`void_reason` text,
	`voided_cents` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`order_id`) REFERENCES `gift_orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`merged_into_card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "gifts_void_within_amount" CHECK(voided_cents between 0 and amount_cents)
) STRICT;

CREATE UNIQUE INDEX `gifts_cardId_unique` ON `gifts` (`card_id`);

CREATE UNIQUE INDEX `gifts_tokenHash_unique` ON `gifts` (`token_hash`);

CREATE INDEX `gifts_by_order` ON `gifts` (`order_id`);

CREATE INDEX `gifts_by_recipient` ON `gifts` (`recipient_email`);

CREATE TABLE `import_chunks` (
	`run_id` text NOT NULL,
	`file` text NOT NULL,
	`position` integer NOT NULL,
	`sealed` text NOT NULL,
	PRIMARY KEY(`run_id`, `file`, `position`)
) STRICT;

CREATE TABLE `import_runs` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`round` integer NOT NULL,
	`corrections` text NOT NULL,
	`reading` text,
	`findings` text,
	`refusal` text,
	`percent_written` integer NOT NULL,
	`leased_until` integer NOT NULL,
	`attempts` integer NOT NULL,
	`author` text NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE TABLE `imported_members` (
	`address_hash` text PRIMARY KEY NOT NULL,
	`opening_milli_stars` integer NOT NULL,
	`granted_at` integer
) STRICT;

CREATE TABLE `ledger_entries` (
	`posting_id` text NOT NULL,
	`position` integer NOT NULL,
	`account` text NOT NULL,
	`amount_cents` integer NOT NULL,
	PRIMARY KEY(`posting_id`, `position`),
	FOREIGN KEY (`posting_id`) REFERENCES `ledger_postings`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "ledger_entries_not_zero" CHECK(amount_cents <> 0)
) STRICT;

CREATE INDEX `ledger_entries_by_account` ON `ledger_entries` (`account`);

CREATE TABLE `ledger_postings` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`subject_id` text NOT NULL,
	`store_number` text,
	`currency` text NOT NULL,
	`posted_at` integer NOT NULL,
	`is_reported` integer DEFAULT false NOT NULL
) STRICT;

CREATE INDEX `ledger_postings_by_subject` ON `ledger_postings` (`subject_id`);

CREATE INDEX `ledger_postings_by_time` ON `ledger_postings` (`posted_at`);

CREATE INDEX `ledger_postings_unreported` ON `ledger_postings` (`posted_at`) WHERE is_reported = 0;

CREATE TABLE `favorite_stores` (
	`member_id` text NOT NULL,
	`store_number` text NOT NULL,
	PRIMARY KEY(`member_id`, `store_number`),
	FOREIGN KEY (`store_number`) REFERENCES `stores`(`store_number`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE TABLE `star_entries` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`sequence` integer NOT NULL,
	`kind` text NOT NULL,
	`milli_stars` integer NOT NULL,
	`balance_milli` integer NOT NULL,
	`reason` text NOT NULL,
	`order_id` text,
	`store_number` text,
	`draws` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE UNIQUE INDEX `star_entries_in_order` ON `star_entries` (`member_id`,`sequence`);

CREATE INDEX `star_entries_by_order` ON `star_entries` (`order_id`);

CREATE TABLE `star_lots` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`order_id` text,
	`milli_stars` integer NOT NULL,
	`left_milli` integer NOT NULL,
	`reclaimed_milli` integer NOT NULL,
	`lapsed_milli` integer NOT NULL,
	`sequence` integer NOT NULL,
	`expires_at` integer,
	FOREIGN KEY (`id`) REFERENCES `star_entries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "star_lots_fit" CHECK(left_milli between 0 and milli_stars)
) STRICT;

CREATE INDEX `star_lots_by_member` ON `star_lots` (`member_id`,`left_milli`);

CREATE INDEX `star_lots_by_order` ON `star_lots` (`order_id`);

CREATE INDEX `star_lots_outstanding` ON `star_lots` (`expires_at`,`left_milli`) WHERE left_milli > 0;

CREATE TABLE `menu_translations` (
	`locale` text NOT NULL,
	`key` text NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`locale`, `key`)
) STRICT;

CREATE TABLE `option_groups` (
	`code` text PRIMARY KEY NOT NULL,
	`definition` text NOT NULL
) STRICT;

CREATE TABLE `products` (
	`product_number` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`menu` text NOT NULL,
	`category` text NOT NULL,
	`subcategory` text NOT NULL,
	`tax_class` text NOT NULL,
	`on_sale` integer NOT NULL,
	`featured` integer NOT NULL,
	`hours` text,
	`forms` text NOT NULL
) STRICT;

CREATE TABLE `store_items` (
	`store_number` text NOT NULL,
	`sku` text NOT NULL,
	`price_cents` integer,
	`availability` text DEFAULT 'available' NOT NULL,
	`sold_out_until` integer,
	PRIMARY KEY(`store_number`, `sku`),
	FOREIGN KEY (`store_number`) REFERENCES `stores`(`store_number`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE TABLE `oauth_clients` (
	`client_id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`image_url` text,
	`secret_hash` text,
	`redirect_uris` text NOT NULL,
	`scopes` text NOT NULL,
	`standard_errors` integer NOT NULL
) STRICT;

CREATE TABLE `oauth_grants` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`client_id` text NOT NULL,
	`scopes` text NOT NULL,
	`connected_at` integer NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`client_id`) REFERENCES `oauth_clients`(`client_id`) ON UPDATE no action ON DELETE cascade
) STRICT;

CREATE UNIQUE INDEX `oauth_grants_by_member` ON `oauth_grants` (`member_id`,`client_id`);

CREATE TABLE `oauth_tokens` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`grant_id` text NOT NULL,
	`family_id` text NOT NULL,
	`scopes` text NOT NULL,
	`binding` text,
	`is_spent` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`grant_id`) REFERENCES `oauth_grants`(`id`) ON UPDATE no action ON DELETE cascade
) STRICT;

CREATE INDEX `oauth_tokens_by_grant` ON `oauth_tokens` (`grant_id`);

CREATE TABLE `challenge_steps` (
	`member_id` text NOT NULL,
	`offer_id` text NOT NULL,
	`order_id` text NOT NULL,
	PRIMARY KEY(`member_id`, `offer_id`, `order_id`),
	FOREIGN KEY (`offer_id`) REFERENCES `offers`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE TABLE `offer_members` (
	`member_id` text NOT NULL,
	`offer_id` text NOT NULL,
	`grant_id` text,
	`joined_at` integer NOT NULL,
	PRIMARY KEY(`member_id`, `offer_id`),
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`offer_id`) REFERENCES `offers`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `offer_members_by_offer` ON `offer_members` (`offer_id`);

CREATE TABLE `offer_uses` (
	`id` text PRIMARY KEY NOT NULL,
	`order_id` text NOT NULL,
	`position` integer NOT NULL,
	`held_for` text,
	`offer_id` text,
	`member_id` text,
	`stars` integer NOT NULL,
	`cents` integer NOT NULL,
	`used_at` integer NOT NULL,
	FOREIGN KEY (`offer_id`) REFERENCES `offers`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `offer_uses_by_order` ON `offer_uses` (`order_id`);

CREATE INDEX `offer_uses_by_member` ON `offer_uses` (`member_id`);

CREATE INDEX `offer_uses_by_offer` ON `offer_uses` (`offer_id`);

CREATE TABLE `offers` (
	`id` text PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	`title` text NOT NULL,
	`description` text NOT NULL,
	`benefit` text NOT NULL,
	`reach` text NOT NULL,
	`is_on` integer NOT NULL,
	`products` text NOT NULL,
	`store_numbers` text NOT NULL,
	`minimum_cents` integer NOT NULL,
	`starts_on` text,
	`ends_on` text,
	`hours` text,
	`most_uses` integer,
	`most_uses_per_member` integer,
	`country` text,
	`joined_from` text
) STRICT;

CREATE UNIQUE INDEX `offers_code_unique` ON `offers` (`code`);

CREATE TABLE `order_lines` (
	`order_id` text NOT NULL,
	`position` integer NOT NULL,
	`sku` text NOT NULL,
	`quantity` integer NOT NULL,
	`net_cents` integer NOT NULL,
	`tax_cents` integer NOT NULL,
	`sold` text NOT NULL,
	PRIMARY KEY(`order_id`, `position`),
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE TABLE `order_refunds` (
	`id` text PRIMARY KEY NOT NULL,
	`order_id` text NOT NULL,
	`fingerprint` text NOT NULL,
	`subtotal_cents` integer NOT NULL,
	`tax_shares` text NOT NULL,
	`tip_cents` integer NOT NULL,
	`amount_cents` integer NOT NULL,
	`quantities` text NOT NULL,
	`staff_id` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `order_refunds_by_order` ON `order_refunds` (`order_id`);

CREATE TABLE `order_tenders` (
	`order_id` text NOT NULL,
	`position` integer NOT NULL,
	`card_id` text,
	`payment_id` text,
	`brand` text NOT NULL,
	`last_four` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`refunded_cents` integer NOT NULL,
	PRIMARY KEY(`order_id`, `position`),
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`payment_id`) REFERENCES `payments`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "order_tenders_one_source" CHECK((card_id is null) <> (payment_id is null)),
	CONSTRAINT "order_tenders_refund_fits" CHECK(refunded_cents between 0 and amount_cents)
) STRICT;

CREATE UNIQUE INDEX `order_tenders_paymentId_unique` ON `order_tenders` (`payment_id`);

CREATE TABLE `orders` (
	`id` text PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	`token_hash` text NOT NULL,
	`purchase_id` text NOT NULL,
	`store_number` text NOT NULL,
	`status` text NOT NULL,
	`member_id` text,
	`customer_name` text NOT NULL,
	`email` text NOT NULL,
	`locale` text DEFAULT 'en-US' NOT NULL,
	`marketing_opt_in` integer NOT NULL,
	`pickup_option` text NOT NULL,
	`consumption_type` text NOT NULL,
	`item_count` integer NOT NULL,
	`currency` text NOT NULL,
	`subtotal_cents` integer NOT NULL,
	`discount_cents` integer NOT NULL,
	`discounts` text NOT NULL,
	`tax_cents` integer NOT NULL,
	`tip_cents` integer NOT NULL,
	`total_cents` integer NOT NULL,
	`taxes` text NOT NULL,
	`tax_included` integer NOT NULL,
	`placed_at` integer NOT NULL,
	`scheduled_for` integer,
	`ready_by` integer NOT NULL,
	`preparing_at` integer,
	`ready_at` integer,
	`picked_up_at` integer,
	`reported_ready_at` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`purchase_id`) REFERENCES `purchases`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`store_number`) REFERENCES `stores`(`store_number`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "orders_add_up" CHECK(total_cents = subtotal_cents + tax_cents + tip_cents)
) STRICT;

CREATE UNIQUE INDEX `orders_tokenHash_unique` ON `orders` (`token_hash`);

CREATE UNIQUE INDEX `orders_purchaseId_unique` ON `orders` (`purchase_id`);

CREATE INDEX `orders_by_store` ON `orders` (`store_number`,`placed_at`);

CREATE INDEX `orders_by_store_and_status` ON `orders` (`store_number`,`status`,`ready_by`,`scheduled_for`,`item_count`);

CREATE INDEX `orders_made` ON `orders` (`store_number`,`ready_at`) WHERE ready_at is not null;

CREATE INDEX `orders_by_time` ON `orders` (`placed_at`);

CREATE INDEX `orders_by_status` ON `orders` (`status`,`placed_at`);

CREATE INDEX `orders_by_code` ON `orders` (`code`,`placed_at`);

CREATE INDEX `orders_by_email` ON `orders` (`email`,`placed_at`);

CREATE INDEX `orders_by_member` ON `orders` (`member_id`,`placed_at`);

CREATE INDEX `orders_unreported` ON `orders` (`id`) WHERE coalesce(ready_at, 0) <> reported_ready_at;

CREATE TABLE `quotes` (
	`order_id` text PRIMARY KEY NOT NULL,
	`visitor_id` text NOT NULL,
	`member_id` text,
	`round_id` text,
	`request` text NOT NULL,
	`pricing` text NOT NULL,
	`expires_at` integer NOT NULL
) STRICT;

CREATE TABLE `ready_alerts` (
	`id` text PRIMARY KEY NOT NULL,
	`order_id` text NOT NULL,
	`sealed` text NOT NULL,
	`is_claimed` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `ready_alerts_by_order` ON `ready_alerts` (`order_id`);

CREATE TABLE `partner_attempts` (
	`member_id` text NOT NULL,
	`program` text NOT NULL,
	`state_hash` text NOT NULL,
	`expires_at` integer NOT NULL,
	PRIMARY KEY(`member_id`, `program`)
) STRICT;

CREATE TABLE `partner_connections` (
	`program` text PRIMARY KEY NOT NULL,
	`details` text NOT NULL,
	`sealed_secret` text NOT NULL
) STRICT;

CREATE TABLE `partner_events` (
	`id` text PRIMARY KEY NOT NULL,
	`program` text NOT NULL,
	`member_id` text NOT NULL,
	`subject` text NOT NULL,
	`event` text NOT NULL,
	`created_at` integer NOT NULL,
	`delivered_at` integer
) STRICT;

CREATE INDEX `partner_events_by_program` ON `partner_events` (`program`,`created_at`);

CREATE INDEX `partner_events_by_member` ON `partner_events` (`member_id`);

CREATE TABLE `partner_keys` (
	`program` text PRIMARY KEY NOT NULL,
	`key_hash` text NOT NULL
) STRICT;

CREATE TABLE `partner_links` (
	`member_id` text NOT NULL,
	`program` text NOT NULL,
	`subject` text NOT NULL,
	`linked_at` integer NOT NULL,
	PRIMARY KEY(`member_id`, `program`)
) STRICT;

CREATE UNIQUE INDEX `partner_links_by_subject` ON `partner_links` (`program`,`subject`);

CREATE TABLE `partner_purchases` (
	`order_id` text NOT NULL,
	`program` text NOT NULL,
	`member_id` text NOT NULL,
	`eligible_cents` integer NOT NULL,
	`bonus_milli_stars` integer NOT NULL,
	`week` text,
	`paid_at` integer NOT NULL,
	PRIMARY KEY(`order_id`, `program`)
) STRICT;

CREATE INDEX `partner_purchases_by_member` ON `partner_purchases` (`member_id`,`paid_at`);

CREATE TABLE `partner_stays` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`check_in_at` integer NOT NULL,
	`check_out_at` integer NOT NULL
) STRICT;

CREATE INDEX `partner_stays_by_member` ON `partner_stays` (`member_id`);

CREATE TABLE `partner_transfers` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`points` integer NOT NULL,
	`stars` integer NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE INDEX `partner_transfers_by_member` ON `partner_transfers` (`member_id`,`created_at`);

CREATE TABLE `billing_addresses` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`type` text NOT NULL,
	`fields` text NOT NULL,
	`is_reported` integer DEFAULT false NOT NULL
) STRICT;

CREATE INDEX `billing_addresses_by_member` ON `billing_addresses` (`member_id`);

CREATE INDEX `billing_addresses_unreported` ON `billing_addresses` (`id`) WHERE is_reported = 0;

CREATE TABLE `payment_methods` (
	`id` text PRIMARY KEY NOT NULL,
	`member_id` text NOT NULL,
	`provider` text NOT NULL,
	`tender` text NOT NULL,
	`sealed_token` text,
	`setup_reference` text,
	`customer` text,
	`brand` text DEFAULT '' NOT NULL,
	`last_four` text DEFAULT '' NOT NULL,
	`exp_month` integer,
	`exp_year` integer,
	`account` text,
	`nickname` text DEFAULT '' NOT NULL,
	`address_id` text,
	`created_at` integer NOT NULL
) STRICT;

CREATE INDEX `payment_methods_by_member` ON `payment_methods` (`member_id`);

CREATE TABLE `payment_refunds` (
	`id` text PRIMARY KEY NOT NULL,
	`payment_id` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`status` text NOT NULL,
	`reference` text,
	`created_at` integer NOT NULL,
	`is_reported` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`payment_id`) REFERENCES `payments`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "payment_refunds_positive" CHECK(amount_cents > 0)
) STRICT;

CREATE INDEX `payment_refunds_by_payment` ON `payment_refunds` (`payment_id`);

CREATE INDEX `payment_refunds_by_status` ON `payment_refunds` (`status`);

CREATE INDEX `payment_refunds_by_reference` ON `payment_refunds` (`reference`);

CREATE INDEX `payment_refunds_unreported` ON `payment_refunds` (`id`) WHERE (is_reported = 1) <> (status = 'succeeded');

CREATE TABLE `payments` (
	`id` text PRIMARY KEY NOT NULL,
	`purchase_id` text NOT NULL,
	`provider` text NOT NULL,
	`sealed_token` text NOT NULL,
	`method_id` text,
	`off_session` integer DEFAULT false NOT NULL,
	`brand` text NOT NULL,
	`last_four` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`currency` text NOT NULL,
	`status` text NOT NULL,
	`reference` text,
	`action_url` text,
	`decline_reason` text,
	`is_reported` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`purchase_id`) REFERENCES `purchases`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "payments_positive" CHECK(amount_cents > 0)
) STRICT;

CREATE INDEX `payments_by_purchase` ON `payments` (`purchase_id`);

CREATE INDEX `payments_by_reference` ON `payments` (`reference`);

CREATE INDEX `payments_unreported` ON `payments` (`id`) WHERE is_reported = 0 and status in ('captured', 'reversed');

CREATE TABLE `purchases` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`subject_id` text NOT NULL,
	`claim` text NOT NULL,
	`fingerprint` text NOT NULL,
	`status` text NOT NULL,
	`details` text NOT NULL,
	`failure` text,
	`return_url` text NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE UNIQUE INDEX `purchases_one_live_claim` ON `purchases` (`claim`) WHERE status in ('authorizing', 'capturing', 'done');

CREATE INDEX `purchases_by_subject` ON `purchases` (`subject_id`);

CREATE INDEX `purchases_by_status` ON `purchases` (`status`,`created_at`);

CREATE TABLE `single_use_addresses` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`fields` text NOT NULL,
	`expires_at` integer NOT NULL
) STRICT;

CREATE TABLE `wallets` (
	`member_id` text PRIMARY KEY NOT NULL,
	`default_method_id` text
) STRICT;

CREATE TABLE `phrases` (
	`locale` text NOT NULL,
	`key` text NOT NULL,
	`original` text NOT NULL,
	`translation` text NOT NULL,
	PRIMARY KEY(`locale`, `key`)
) STRICT;

CREATE TABLE `arrivals` (
	`order_id` text PRIMARY KEY NOT NULL,
	`pickup_option` text NOT NULL,
	`display_name` text NOT NULL,
	`stall_number` integer,
	`arrived_at` integer NOT NULL
) STRICT;

CREATE TABLE `slot_holds` (
	`order_id` text PRIMARY KEY NOT NULL,
	`store_number` text NOT NULL,
	`starts_at` integer NOT NULL,
	`items` integer NOT NULL
) STRICT;

CREATE INDEX `slot_holds_by_slot` ON `slot_holds` (`store_number`,`starts_at`);

CREATE TABLE `preference_choices` (
	`subject` text NOT NULL,
	`question` text NOT NULL,
	`is_allowed` integer NOT NULL,
	`answered_at` integer NOT NULL,
	PRIMARY KEY(`subject`, `question`)
) STRICT;

CREATE TABLE `newsletters` (
	`id` text PRIMARY KEY NOT NULL,
	`topic` text NOT NULL,
	`subject` text NOT NULL,
	`text` text NOT NULL,
	`author` text NOT NULL,
	`sent_at` integer NOT NULL
) STRICT;

CREATE TABLE `report_card_activity` (
	`card_id` text PRIMARY KEY NOT NULL,
	`currency` text NOT NULL,
	`balance_cents` integer NOT NULL,
	`last_day` text NOT NULL,
	`store_number` text,
	`region` text NOT NULL
) STRICT;

CREATE INDEX `report_card_activity_by_region` ON `report_card_activity` (`currency`,`region`,`last_day`,`card_id`,`balance_cents`) WHERE balance_cents > 0;

CREATE TABLE `report_card_liability` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`loaded` integer NOT NULL,
	`redeemed` integer NOT NULL,
	`imported` integer NOT NULL,
	`adjusted` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_cards_by_store` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`loaded` integer NOT NULL,
	`redeemed` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_funnel` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`visits` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_make_times` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`made` integer NOT NULL,
	`late` integer NOT NULL,
	`timed` integer NOT NULL,
	`waited_seconds` integer NOT NULL,
	`promised_seconds` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_processor` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`charged` integer NOT NULL,
	`returned` integer NOT NULL,
	`booked` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_sales_by_hour` (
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
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_sales_by_product` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`quantity` integer NOT NULL,
	`sales` integer NOT NULL,
	`refunded_quantity` integer NOT NULL,
	`refunded_sales` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_sales_by_store` (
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
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_tax_by_rate` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`taxable` integer NOT NULL,
	`tax` integer NOT NULL,
	`refunded_tax` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `report_till_by_store` (
	`store_number` text NOT NULL,
	`day` text NOT NULL,
	`currency` text NOT NULL,
	`item` text NOT NULL,
	`charges` integer NOT NULL,
	`voids` integer NOT NULL,
	`sales` integer NOT NULL,
	`tax` integer NOT NULL,
	`cash_in` integer NOT NULL,
	`cash_out` integer NOT NULL,
	PRIMARY KEY(`store_number`, `currency`, `day`, `item`)
) STRICT;

CREATE TABLE `setting_changes` (
	`id` text PRIMARY KEY NOT NULL,
	`key` text NOT NULL,
	`before` text NOT NULL,
	`after` text NOT NULL,
	`actor` text NOT NULL,
	`changed_at` integer NOT NULL
) STRICT;

CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
) STRICT;

CREATE TABLE `api_keys` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`store_numbers` text,
	`key_hash` text NOT NULL,
	`last_four` text NOT NULL,
	`created_at` integer NOT NULL,
	`last_used_at` integer
) STRICT;

CREATE UNIQUE INDEX `api_keys_keyHash_unique` ON `api_keys` (`key_hash`);

CREATE TABLE `staff` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`store_numbers` text,
	`password_hash` text,
	`sealed_totp_secret` text,
	`last_totp_step` integer,
	`invitation_hash` text,
	`invitation_expires_at` integer,
	`session_epoch` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE UNIQUE INDEX `staff_email_unique` ON `staff` (`email`);

CREATE UNIQUE INDEX `staff_invitationHash_unique` ON `staff` (`invitation_hash`);

CREATE TABLE `stores` (
	`store_number` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`address` text NOT NULL,
	`city` text NOT NULL,
	`region` text NOT NULL,
	`postal_code` text NOT NULL,
	`country` text NOT NULL,
	`phone` text NOT NULL,
	`latitude` real NOT NULL,
	`longitude` real NOT NULL,
	`time_zone` text NOT NULL,
	`hours` text,
	`tax_rates` text,
	`prices_include_tax` integer,
	`amenities` text NOT NULL,
	`pickup_options` text NOT NULL,
	`mobile_ordering` integer NOT NULL,
	`guest_ordering` integer NOT NULL,
	`cards_only` integer NOT NULL,
	`ownership_type` text NOT NULL,
	`stall_quantity` integer NOT NULL,
	`slot_capacity` integer,
	`paused_until` integer,
	`is_closed` integer DEFAULT false NOT NULL
) STRICT;

CREATE INDEX `stores_by_pause` ON `stores` (`paused_until`);

CREATE TABLE `adjustments` (
	`id` text PRIMARY KEY NOT NULL,
	`unit` text NOT NULL,
	`subject_id` text NOT NULL,
	`amount` integer NOT NULL,
	`reason` text NOT NULL,
	`staff_id` text NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE TABLE `batch_cards` (
	`card_id` text PRIMARY KEY NOT NULL,
	`batch_id` text NOT NULL,
	`position` integer NOT NULL,
	FOREIGN KEY (`card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`batch_id`) REFERENCES `card_batches`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `batch_cards_by_batch` ON `batch_cards` (`batch_id`,`position`);

CREATE TABLE `card_batches` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`search_name` text NOT NULL,
	`currency` text NOT NULL,
	`size` integer NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE TABLE `till_transactions` (
	`id` text PRIMARY KEY NOT NULL,
	`fingerprint` text NOT NULL,
	`kind` text NOT NULL,
	`store_number` text NOT NULL,
	`card_id` text NOT NULL,
	`last_four` text NOT NULL,
	`member_id` text,
	`staff_id` text NOT NULL,
	`currency` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`tax_cents` integer NOT NULL,
	`balance_cents` integer NOT NULL,
	`stars` integer,
	`stars_change` integer NOT NULL,
	`reward_title` text,
	`voids_id` text,
	`voided_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`store_number`) REFERENCES `stores`(`store_number`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`card_id`) REFERENCES `cards`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "till_transactions_tax_fits" CHECK(tax_cents between 0 and amount_cents)
) STRICT;

CREATE UNIQUE INDEX `till_transactions_voidsId_unique` ON `till_transactions` (`voids_id`);

CREATE INDEX `till_transactions_by_store` ON `till_transactions` (`store_number`,`created_at`);

CREATE INDEX `till_transactions_by_member` ON `till_transactions` (`member_id`,`created_at`);

CREATE TABLE `tracked_events` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`visit` text NOT NULL,
	`subject` text,
	`store_number` text,
	`campaign_name` text,
	`campaign_medium` text,
	`occurred_at` integer NOT NULL,
	`is_reported` integer DEFAULT false NOT NULL
) STRICT;

CREATE INDEX `tracked_events_by_name` ON `tracked_events` (`name`,`occurred_at`);

CREATE INDEX `tracked_events_unreported` ON `tracked_events` (`id`) WHERE is_reported = 0;

CREATE INDEX `tracked_events_by_visit` ON `tracked_events` (`visit`,`name`) WHERE is_reported = 1;

CREATE TABLE `webhook_deliveries` (
	`id` text PRIMARY KEY NOT NULL,
	`webhook_id` text NOT NULL,
	`type` text NOT NULL,
	`body` text NOT NULL,
	`state` text NOT NULL,
	`attempts` integer NOT NULL,
	`last_answer` text,
	`created_at` integer NOT NULL
) STRICT;

CREATE INDEX `deliveries_by_webhook` ON `webhook_deliveries` (`webhook_id`,`id`);

CREATE TABLE `webhooks` (
	`id` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`event_types` text NOT NULL,
	`is_on` integer NOT NULL,
	`sealed_secret` text NOT NULL
) STRICT;

CREATE TABLE `sandbox_approvals` (
	`id` text PRIMARY KEY NOT NULL,
	`wallet` text NOT NULL,
	`token` text,
	`return_url` text NOT NULL
) STRICT;

CREATE TABLE `sandbox_charges` (
	`id` text PRIMARY KEY NOT NULL,
	`idempotency_key` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`currency` text NOT NULL,
	`status` text NOT NULL,
	`decline_reason` text,
	`return_url` text NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE UNIQUE INDEX `sandbox_charges_idempotencyKey_unique` ON `sandbox_charges` (`idempotency_key`);

CREATE TABLE `sandbox_messages` (
	`id` text PRIMARY KEY NOT NULL,
	`channel` text NOT NULL,
	`recipient` text NOT NULL,
	`subject` text NOT NULL,
	`text` text NOT NULL,
	`html` text,
	`created_at` integer NOT NULL
) STRICT;

CREATE INDEX `sandbox_messages_by_recipient` ON `sandbox_messages` (`recipient`);

CREATE TABLE `sandbox_refunds` (
	`idempotency_key` text PRIMARY KEY NOT NULL,
	`charge_id` text NOT NULL,
	`amount_cents` integer NOT NULL,
	FOREIGN KEY (`charge_id`) REFERENCES `sandbox_charges`(`id`) ON UPDATE no action ON DELETE no action
) STRICT;

CREATE INDEX `sandbox_refunds_by_charge` ON `sandbox_refunds` (`charge_id`);

CREATE TABLE `sandbox_tokens` (
	`token` text PRIMARY KEY NOT NULL,
	`brand` text NOT NULL,
	`last_four` text NOT NULL,
	`exp_month` integer,
	`exp_year` integer,
	`behaviour` text NOT NULL,
	`created_at` integer NOT NULL
) STRICT;

CREATE TABLE `jobs` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`payload` text NOT NULL,
	`status` text NOT NULL,
	`run_at` integer NOT NULL,
	`leased_until` integer NOT NULL,
	`attempts` integer NOT NULL,
	`last_error` text
) STRICT;

CREATE INDEX `jobs_by_due_time` ON `jobs` (`status`,`run_at`,`id`);

CREATE TABLE `facts` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
) STRICT;

CREATE TABLE `sessions` (
	`id_hash` text PRIMARY KEY NOT NULL,
	`data` text,
	`expires_at` integer NOT NULL
) STRICT;

CREATE INDEX `sessions_by_expiry` ON `sessions` (`expires_at`);

CREATE TABLE `throttles` (
	`key` text PRIMARY KEY NOT NULL,
	`used` integer NOT NULL,
	`resets_at` integer NOT NULL
) STRICT;

CREATE INDEX `throttles_by_reset` ON `throttles` (`resets_at`);

CREATE TABLE `uploads` (
	`id` text PRIMARY KEY NOT NULL,
	`webp_base64` text NOT NULL
) STRICT;
