CREATE TABLE "member_codes" (
	"member_id" text COLLATE "C" NOT NULL,
	"purpose" text COLLATE "C" NOT NULL,
	"sent_to" text COLLATE "C" NOT NULL,
	"code_hash" text COLLATE "C" NOT NULL,
	"tries" bigint NOT NULL,
	"expires_at" bigint NOT NULL,
	CONSTRAINT "member_codes_pk" PRIMARY KEY("member_id","purpose")
);

CREATE TABLE "member_sessions" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"user_agent" text COLLATE "C" NOT NULL,
	"is_kept" bigint NOT NULL,
	"started_at" bigint NOT NULL,
	"proved_at" bigint,
	"last_seen_at" bigint NOT NULL,
	"expires_at" bigint NOT NULL
);

CREATE TABLE "member_tokens" (
	"token_hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"purpose" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL
);

CREATE TABLE "members" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"email" text COLLATE "C" NOT NULL,
	"email_confirmed" bigint NOT NULL,
	"first_name" text COLLATE "C" NOT NULL,
	"last_name" text COLLATE "C" NOT NULL,
	"country" text COLLATE "C" NOT NULL,
	"locale" text COLLATE "C",
	"birthday" text COLLATE "C",
	"email_opt_ins" text COLLATE "C" NOT NULL,
	"storage_consent_at" bigint,
	"password_hashes" text COLLATE "C" NOT NULL,
	"credentials_changed_at" bigint,
	"mfa_phone" text COLLATE "C",
	"imported_phone" text COLLATE "C",
	"invited_at" bigint,
	"sealed_totp_secret" text COLLATE "C",
	"last_totp_step" bigint,
	"recovery_code_hashes" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"frozen_at" bigint,
	"erased_at" bigint,
	CONSTRAINT "members_email_unique" UNIQUE("email")
);

CREATE TABLE "passkeys" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"public_key" text COLLATE "C" NOT NULL,
	"counter" bigint NOT NULL,
	"user_agent" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "spent_nonces" (
	"nonce_hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"expires_at" bigint NOT NULL
);

CREATE TABLE "sso_issuers" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"issuer" text COLLATE "C" NOT NULL,
	"audience" text COLLATE "C" NOT NULL,
	"sealed_secret" text COLLATE "C",
	"jwks_url" text COLLATE "C",
	CONSTRAINT "sso_issuers_issuer_unique" UNIQUE("issuer")
);

CREATE TABLE "sso_links" (
	"issuer_id" text COLLATE "C" NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	CONSTRAINT "sso_links_pk" PRIMARY KEY("issuer_id","subject")
);

CREATE TABLE "staff_actions" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"actor_id" text COLLATE "C" NOT NULL,
	"actor" text COLLATE "C" NOT NULL,
	"action" text COLLATE "C" NOT NULL,
	"details" text COLLATE "C" NOT NULL,
	"outcome" text COLLATE "C" NOT NULL,
	"ip" text COLLATE "C" NOT NULL,
	"search_text" text COLLATE "C" NOT NULL,
	"at" bigint NOT NULL
);

CREATE TABLE "card_loads" (
	"purchase_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"payment_id" text COLLATE "C",
	"member_id" text COLLATE "C" NOT NULL,
	"card_id" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"is_automatic" bigint NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "card_loads_paymentId_unique" UNIQUE("payment_id")
);

CREATE TABLE "card_transfers" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"from_card_id" text COLLATE "C" NOT NULL,
	"to_card_id" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "cards" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"number" text COLLATE "C" NOT NULL,
	"sealed_pin" text COLLATE "C",
	"status" text COLLATE "C" NOT NULL,
	"block" text COLLATE "C",
	"currency" text COLLATE "C" NOT NULL,
	"balance_cents" bigint NOT NULL,
	"design" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C",
	"claim_email" text COLLATE "C",
	"registered_at" bigint,
	"nickname" text COLLATE "C" NOT NULL,
	"rank" bigint NOT NULL,
	"auto_reload" text COLLATE "C",
	"created_at" bigint NOT NULL,
	CONSTRAINT "cards_number_unique" UNIQUE("number"),
	CONSTRAINT "cards_not_overdrawn" CHECK (balance_cents >= 0)
);

CREATE TABLE "carts" (
	"owner_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"round_id" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C",
	"pickup_option" text COLLATE "C" NOT NULL,
	"consumption_type" text COLLATE "C" NOT NULL,
	"scheduled_for" bigint,
	"lines" text COLLATE "C" NOT NULL,
	"offers" text COLLATE "C" NOT NULL,
	"removed" text COLLATE "C",
	"replacing_key" text COLLATE "C",
	"previous_lines" text COLLATE "C" NOT NULL,
	"updated_at" bigint NOT NULL
);

CREATE TABLE "employees" (
	"number" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C",
	CONSTRAINT "employees_memberId_unique" UNIQUE("member_id")
);

CREATE TABLE "favorite_products" (
	"member_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"saved" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "favorite_products_pk" PRIMARY KEY("member_id","id")
);

CREATE TABLE "feed_cards" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"audience" text COLLATE "C" NOT NULL,
	"title" text COLLATE "C" NOT NULL,
	"body" text COLLATE "C" NOT NULL,
	"image_url" text COLLATE "C" NOT NULL,
	"actions" text COLLATE "C" NOT NULL,
	"legal" text COLLATE "C" NOT NULL,
	"rank" bigint NOT NULL,
	"starts_at" bigint,
	"ends_at" bigint
);

CREATE TABLE "feed_sightings" (
	"member_id" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	CONSTRAINT "feed_sightings_pk" PRIMARY KEY("member_id","name")
);

CREATE TABLE "stream_versions" (
	"reader_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"changed_at" bigint NOT NULL
);

CREATE TABLE "gift_designs" (
	"product_number" text COLLATE "C" PRIMARY KEY NOT NULL,
	"category" text COLLATE "C" NOT NULL,
	"upload" text COLLATE "C",
	"position" bigint NOT NULL,
	"is_retired" bigint NOT NULL
);

CREATE TABLE "gift_orders" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"purchase_id" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"order_number" text COLLATE "C" NOT NULL,
	"token_hash" text COLLATE "C",
	"member_id" text COLLATE "C",
	"buyer_ids" text COLLATE "C" NOT NULL,
	"sender_name" text COLLATE "C" NOT NULL,
	"sender_email" text COLLATE "C" NOT NULL,
	"total_cents" bigint NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"time_zone" text COLLATE "C" NOT NULL,
	"locale" text COLLATE "C" NOT NULL,
	"buyer_key" text COLLATE "C" NOT NULL,
	"email_key" text COLLATE "C" NOT NULL,
	"method_key" text COLLATE "C" NOT NULL,
	"network_key" text COLLATE "C" NOT NULL,
	"placed_at" bigint NOT NULL,
	CONSTRAINT "gift_orders_purchaseId_unique" UNIQUE("purchase_id"),
	CONSTRAINT "gift_orders_orderNumber_unique" UNIQUE("order_number"),
	CONSTRAINT "gift_orders_tokenHash_unique" UNIQUE("token_hash")
);

CREATE TABLE "gifts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	"card_id" text COLLATE "C",
	"product_number" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"recipient_name" text COLLATE "C" NOT NULL,
	"recipient_email" text COLLATE "C" NOT NULL,
	"message" text COLLATE "C" NOT NULL,
	"delivery_method" text COLLATE "C" NOT NULL,
	"deliver_at" bigint,
	"link_version" bigint DEFAULT 0 NOT NULL,
	"token_hash" text COLLATE "C" NOT NULL,
	"mailing" bigint DEFAULT 0 NOT NULL,
	"mail_status" text COLLATE "C" DEFAULT 'sending' NOT NULL,
	"claimed_at" bigint,
	"merged_into_card_id" text COLLATE "C",
	"merged_cents" bigint DEFAULT 0 NOT NULL,
	"void_reason" text COLLATE "C",
	"voided_cents" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "gifts_cardId_unique" UNIQUE("card_id"),
	CONSTRAINT "gifts_tokenHash_unique" UNIQUE("token_hash"),
	CONSTRAINT "gifts_void_within_amount" CHECK (voided_cents between 0 and amount_cents)
);

CREATE TABLE "import_chunks" (
	"run_id" text COLLATE "C" NOT NULL,
	"file" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL,
	"sealed" text COLLATE "C" NOT NULL,
	CONSTRAINT "import_chunks_pk" PRIMARY KEY("run_id","file","position")
);

CREATE TABLE "import_runs" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"round" bigint NOT NULL,
	"corrections" text COLLATE "C" NOT NULL,
	"reading" text COLLATE "C",
	"findings" text COLLATE "C",
	"refusal" text COLLATE "C",
	"percent_written" bigint NOT NULL,
	"leased_until" bigint NOT NULL,
	"attempts" bigint NOT NULL,
	"author" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "imported_members" (
	"address_hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"opening_milli_stars" bigint NOT NULL,
	"granted_at" bigint
);

CREATE TABLE "ledger_entries" (
	"posting_id" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL,
	"account" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	CONSTRAINT "ledger_entries_pk" PRIMARY KEY("posting_id","position"),
	CONSTRAINT "ledger_entries_not_zero" CHECK (amount_cents <> 0)
);

CREATE TABLE "ledger_postings" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"subject_id" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C",
	"currency" text COLLATE "C" NOT NULL,
	"posted_at" bigint NOT NULL,
	"is_reported" bigint DEFAULT 0 NOT NULL
);

CREATE TABLE "favorite_stores" (
	"member_id" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C" NOT NULL,
	CONSTRAINT "favorite_stores_pk" PRIMARY KEY("member_id","store_number")
);

CREATE TABLE "star_entries" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"sequence" bigint NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"milli_stars" bigint NOT NULL,
	"balance_milli" bigint NOT NULL,
	"reason" text COLLATE "C" NOT NULL,
	"order_id" text COLLATE "C",
	"store_number" text COLLATE "C",
	"draws" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "star_lots" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"order_id" text COLLATE "C",
	"milli_stars" bigint NOT NULL,
	"left_milli" bigint NOT NULL,
	"reclaimed_milli" bigint NOT NULL,
	"lapsed_milli" bigint NOT NULL,
	"sequence" bigint NOT NULL,
	"expires_at" bigint,
	CONSTRAINT "star_lots_fit" CHECK (left_milli between 0 and milli_stars)
);

CREATE TABLE "menu_translations" (
	"locale" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"text" text COLLATE "C" NOT NULL,
	CONSTRAINT "menu_translations_pk" PRIMARY KEY("locale","key")
);

CREATE TABLE "option_groups" (
	"code" text COLLATE "C" PRIMARY KEY NOT NULL,
	"definition" text COLLATE "C" NOT NULL
);

CREATE TABLE "products" (
	"product_number" text COLLATE "C" PRIMARY KEY NOT NULL,
	"position" bigint NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"description" text COLLATE "C" NOT NULL,
	"menu" text COLLATE "C" NOT NULL,
	"category" text COLLATE "C" NOT NULL,
	"subcategory" text COLLATE "C" NOT NULL,
	"tax_class" text COLLATE "C" NOT NULL,
	"on_sale" bigint NOT NULL,
	"featured" bigint NOT NULL,
	"hours" text COLLATE "C",
	"forms" text COLLATE "C" NOT NULL
);

CREATE TABLE "store_items" (
	"store_number" text COLLATE "C" NOT NULL,
	"sku" text COLLATE "C" NOT NULL,
	"price_cents" bigint,
	"availability" text COLLATE "C" DEFAULT 'available' NOT NULL,
	"sold_out_until" bigint,
	CONSTRAINT "store_items_pk" PRIMARY KEY("store_number","sku")
);

CREATE TABLE "oauth_clients" (
	"client_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"image_url" text COLLATE "C",
	"secret_hash" text COLLATE "C",
	"redirect_uris" text COLLATE "C" NOT NULL,
	"scopes" text COLLATE "C" NOT NULL,
	"standard_errors" bigint NOT NULL
);

CREATE TABLE "oauth_grants" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"client_id" text COLLATE "C" NOT NULL,
	"scopes" text COLLATE "C" NOT NULL,
	"connected_at" bigint NOT NULL
);

CREATE TABLE "oauth_tokens" (
	"token_hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"grant_id" text COLLATE "C" NOT NULL,
	"family_id" text COLLATE "C" NOT NULL,
	"scopes" text COLLATE "C" NOT NULL,
	"binding" text COLLATE "C",
	"is_spent" bigint NOT NULL,
	"expires_at" bigint NOT NULL
);

CREATE TABLE "challenge_steps" (
	"member_id" text COLLATE "C" NOT NULL,
	"offer_id" text COLLATE "C" NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	CONSTRAINT "challenge_steps_pk" PRIMARY KEY("member_id","offer_id","order_id")
);

CREATE TABLE "offer_members" (
	"member_id" text COLLATE "C" NOT NULL,
	"offer_id" text COLLATE "C" NOT NULL,
	"grant_id" text COLLATE "C",
	"joined_at" bigint NOT NULL,
	CONSTRAINT "offer_members_pk" PRIMARY KEY("member_id","offer_id")
);

CREATE TABLE "offer_uses" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL,
	"held_for" text COLLATE "C",
	"offer_id" text COLLATE "C",
	"member_id" text COLLATE "C",
	"stars" bigint NOT NULL,
	"cents" bigint NOT NULL,
	"used_at" bigint NOT NULL
);

CREATE TABLE "offers" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"code" text COLLATE "C" NOT NULL,
	"title" text COLLATE "C" NOT NULL,
	"description" text COLLATE "C" NOT NULL,
	"benefit" text COLLATE "C" NOT NULL,
	"reach" text COLLATE "C" NOT NULL,
	"is_on" bigint NOT NULL,
	"products" text COLLATE "C" NOT NULL,
	"store_numbers" text COLLATE "C" NOT NULL,
	"minimum_cents" bigint NOT NULL,
	"starts_on" text COLLATE "C",
	"ends_on" text COLLATE "C",
	"hours" text COLLATE "C",
	"most_uses" bigint,
	"most_uses_per_member" bigint,
	"country" text COLLATE "C",
	"joined_from" text COLLATE "C",
	CONSTRAINT "offers_code_unique" UNIQUE("code")
);

CREATE TABLE "order_lines" (
	"order_id" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL,
	"sku" text COLLATE "C" NOT NULL,
	"quantity" bigint NOT NULL,
	"net_cents" bigint NOT NULL,
	"tax_cents" bigint NOT NULL,
	"sold" text COLLATE "C" NOT NULL,
	CONSTRAINT "order_lines_pk" PRIMARY KEY("order_id","position")
);

CREATE TABLE "order_refunds" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"subtotal_cents" bigint NOT NULL,
	"tax_shares" text COLLATE "C" NOT NULL,
	"tip_cents" bigint NOT NULL,
	"amount_cents" bigint NOT NULL,
	"quantities" text COLLATE "C" NOT NULL,
	"staff_id" text COLLATE "C",
	"created_at" bigint NOT NULL
);

CREATE TABLE "order_tenders" (
	"order_id" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL,
	"card_id" text COLLATE "C",
	"payment_id" text COLLATE "C",
	"brand" text COLLATE "C" NOT NULL,
	"last_four" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"refunded_cents" bigint NOT NULL,
	CONSTRAINT "order_tenders_pk" PRIMARY KEY("order_id","position"),
	CONSTRAINT "order_tenders_paymentId_unique" UNIQUE("payment_id"),
	CONSTRAINT "order_tenders_one_source" CHECK ((card_id is null) <> (payment_id is null)),
	CONSTRAINT "order_tenders_refund_fits" CHECK (refunded_cents between 0 and amount_cents)
);

CREATE TABLE "orders" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"code" text COLLATE "C" NOT NULL,
	"token_hash" text COLLATE "C" NOT NULL,
	"purchase_id" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C",
	"customer_name" text COLLATE "C" NOT NULL,
	"email" text COLLATE "C" NOT NULL,
	"locale" text COLLATE "C" DEFAULT 'en-US' NOT NULL,
	"marketing_opt_in" bigint NOT NULL,
	"pickup_option" text COLLATE "C" NOT NULL,
	"consumption_type" text COLLATE "C" NOT NULL,
	"item_count" bigint NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"subtotal_cents" bigint NOT NULL,
	"discount_cents" bigint NOT NULL,
	"discounts" text COLLATE "C" NOT NULL,
	"tax_cents" bigint NOT NULL,
	"tip_cents" bigint NOT NULL,
	"total_cents" bigint NOT NULL,
	"taxes" text COLLATE "C" NOT NULL,
	"tax_included" bigint NOT NULL,
	"placed_at" bigint NOT NULL,
	"scheduled_for" bigint,
	"ready_by" bigint NOT NULL,
	"preparing_at" bigint,
	"ready_at" bigint,
	"picked_up_at" bigint,
	"reported_ready_at" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "orders_tokenHash_unique" UNIQUE("token_hash"),
	CONSTRAINT "orders_purchaseId_unique" UNIQUE("purchase_id"),
	CONSTRAINT "orders_add_up" CHECK (total_cents = subtotal_cents + tax_cents + tip_cents)
);

CREATE TABLE "quotes" (
	"order_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"visitor_id" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C",
	"round_id" text COLLATE "C",
	"request" text COLLATE "C" NOT NULL,
	"pricing" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL
);

CREATE TABLE "ready_alerts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	"sealed" text COLLATE "C" NOT NULL,
	"is_claimed" bigint NOT NULL,
	"expires_at" bigint NOT NULL
);

CREATE TABLE "partner_attempts" (
	"member_id" text COLLATE "C" NOT NULL,
	"program" text COLLATE "C" NOT NULL,
	"state_hash" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL,
	CONSTRAINT "partner_attempts_pk" PRIMARY KEY("member_id","program")
);

CREATE TABLE "partner_connections" (
	"program" text COLLATE "C" PRIMARY KEY NOT NULL,
	"details" text COLLATE "C" NOT NULL,
	"sealed_secret" text COLLATE "C" NOT NULL
);

CREATE TABLE "partner_events" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"program" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"event" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"delivered_at" bigint
);

CREATE TABLE "partner_keys" (
	"program" text COLLATE "C" PRIMARY KEY NOT NULL,
	"key_hash" text COLLATE "C" NOT NULL
);

CREATE TABLE "partner_links" (
	"member_id" text COLLATE "C" NOT NULL,
	"program" text COLLATE "C" NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"linked_at" bigint NOT NULL,
	CONSTRAINT "partner_links_pk" PRIMARY KEY("member_id","program")
);

CREATE TABLE "partner_purchases" (
	"order_id" text COLLATE "C" NOT NULL,
	"program" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"eligible_cents" bigint NOT NULL,
	"bonus_milli_stars" bigint NOT NULL,
	"week" text COLLATE "C",
	"paid_at" bigint NOT NULL,
	CONSTRAINT "partner_purchases_pk" PRIMARY KEY("order_id","program")
);

CREATE TABLE "partner_stays" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"check_in_at" bigint NOT NULL,
	"check_out_at" bigint NOT NULL
);

CREATE TABLE "partner_transfers" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"points" bigint NOT NULL,
	"stars" bigint NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "billing_addresses" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"type" text COLLATE "C" NOT NULL,
	"fields" text COLLATE "C" NOT NULL,
	"is_reported" bigint DEFAULT 0 NOT NULL
);

CREATE TABLE "payment_methods" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"member_id" text COLLATE "C" NOT NULL,
	"provider" text COLLATE "C" NOT NULL,
	"tender" text COLLATE "C" NOT NULL,
	"sealed_token" text COLLATE "C",
	"setup_reference" text COLLATE "C",
	"customer" text COLLATE "C",
	"brand" text COLLATE "C" DEFAULT '' NOT NULL,
	"last_four" text COLLATE "C" DEFAULT '' NOT NULL,
	"exp_month" bigint,
	"exp_year" bigint,
	"account" text COLLATE "C",
	"nickname" text COLLATE "C" DEFAULT '' NOT NULL,
	"address_id" text COLLATE "C",
	"created_at" bigint NOT NULL
);

CREATE TABLE "payment_refunds" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"payment_id" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"reference" text COLLATE "C",
	"created_at" bigint NOT NULL,
	"is_reported" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "payment_refunds_positive" CHECK (amount_cents > 0)
);

CREATE TABLE "payments" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"purchase_id" text COLLATE "C" NOT NULL,
	"provider" text COLLATE "C" NOT NULL,
	"sealed_token" text COLLATE "C" NOT NULL,
	"method_id" text COLLATE "C",
	"off_session" bigint DEFAULT 0 NOT NULL,
	"brand" text COLLATE "C" NOT NULL,
	"last_four" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"reference" text COLLATE "C",
	"action_url" text COLLATE "C",
	"decline_reason" text COLLATE "C",
	"is_reported" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "payments_positive" CHECK (amount_cents > 0)
);

CREATE TABLE "purchases" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"subject_id" text COLLATE "C" NOT NULL,
	"claim" text COLLATE "C" NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"details" text COLLATE "C" NOT NULL,
	"failure" text COLLATE "C",
	"return_url" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "single_use_addresses" (
	"token_hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"fields" text COLLATE "C" NOT NULL,
	"expires_at" bigint NOT NULL
);

CREATE TABLE "wallets" (
	"member_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"default_method_id" text COLLATE "C"
);

CREATE TABLE "phrases" (
	"locale" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"original" text COLLATE "C" NOT NULL,
	"translation" text COLLATE "C" NOT NULL,
	CONSTRAINT "phrases_pk" PRIMARY KEY("locale","key")
);

CREATE TABLE "arrivals" (
	"order_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"pickup_option" text COLLATE "C" NOT NULL,
	"display_name" text COLLATE "C" NOT NULL,
	"stall_number" bigint,
	"arrived_at" bigint NOT NULL
);

CREATE TABLE "slot_holds" (
	"order_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"store_number" text COLLATE "C" NOT NULL,
	"starts_at" bigint NOT NULL,
	"items" bigint NOT NULL
);

CREATE TABLE "preference_choices" (
	"subject" text COLLATE "C" NOT NULL,
	"question" text COLLATE "C" NOT NULL,
	"is_allowed" bigint NOT NULL,
	"answered_at" bigint NOT NULL,
	CONSTRAINT "preference_choices_pk" PRIMARY KEY("subject","question")
);

CREATE TABLE "newsletters" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"topic" text COLLATE "C" NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"text" text COLLATE "C" NOT NULL,
	"author" text COLLATE "C" NOT NULL,
	"sent_at" bigint NOT NULL
);

CREATE TABLE "report_card_activity" (
	"card_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"balance_cents" bigint NOT NULL,
	"last_day" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C",
	"region" text COLLATE "C" NOT NULL
);

CREATE TABLE "report_card_liability" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"loaded" bigint NOT NULL,
	"redeemed" bigint NOT NULL,
	"imported" bigint NOT NULL,
	"adjusted" bigint NOT NULL,
	CONSTRAINT "report_card_liability_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_cards_by_store" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"loaded" bigint NOT NULL,
	"redeemed" bigint NOT NULL,
	CONSTRAINT "report_cards_by_store_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_funnel" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"visits" bigint NOT NULL,
	CONSTRAINT "report_funnel_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_make_times" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"made" bigint NOT NULL,
	"late" bigint NOT NULL,
	"timed" bigint NOT NULL,
	"waited_seconds" bigint NOT NULL,
	"promised_seconds" bigint NOT NULL,
	CONSTRAINT "report_make_times_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_processor" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"charged" bigint NOT NULL,
	"returned" bigint NOT NULL,
	"booked" bigint NOT NULL,
	CONSTRAINT "report_processor_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_sales_by_hour" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"orders" bigint NOT NULL,
	"subtotal" bigint NOT NULL,
	"discounts" bigint NOT NULL,
	"tax" bigint NOT NULL,
	"tips" bigint NOT NULL,
	"refund_count" bigint NOT NULL,
	"refunded_sales" bigint NOT NULL,
	"refunded_tax" bigint NOT NULL,
	"refunded_tips" bigint NOT NULL,
	CONSTRAINT "report_sales_by_hour_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_sales_by_product" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"quantity" bigint NOT NULL,
	"sales" bigint NOT NULL,
	"refunded_quantity" bigint NOT NULL,
	"refunded_sales" bigint NOT NULL,
	CONSTRAINT "report_sales_by_product_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_sales_by_store" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"orders" bigint NOT NULL,
	"subtotal" bigint NOT NULL,
	"discounts" bigint NOT NULL,
	"tax" bigint NOT NULL,
	"tips" bigint NOT NULL,
	"refund_count" bigint NOT NULL,
	"refunded_sales" bigint NOT NULL,
	"refunded_tax" bigint NOT NULL,
	"refunded_tips" bigint NOT NULL,
	CONSTRAINT "report_sales_by_store_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_tax_by_rate" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"taxable" bigint NOT NULL,
	"tax" bigint NOT NULL,
	"refunded_tax" bigint NOT NULL,
	CONSTRAINT "report_tax_by_rate_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "report_till_by_store" (
	"store_number" text COLLATE "C" NOT NULL,
	"day" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"charges" bigint NOT NULL,
	"voids" bigint NOT NULL,
	"sales" bigint NOT NULL,
	"tax" bigint NOT NULL,
	"cash_in" bigint NOT NULL,
	"cash_out" bigint NOT NULL,
	CONSTRAINT "report_till_by_store_pk" PRIMARY KEY("store_number","currency","day","item")
);

CREATE TABLE "setting_changes" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"before" text COLLATE "C" NOT NULL,
	"after" text COLLATE "C" NOT NULL,
	"actor" text COLLATE "C" NOT NULL,
	"changed_at" bigint NOT NULL
);

CREATE TABLE "settings" (
	"key" text COLLATE "C" PRIMARY KEY NOT NULL,
	"value" text COLLATE "C" NOT NULL
);

CREATE TABLE "api_keys" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"role" text COLLATE "C" NOT NULL,
	"store_numbers" text COLLATE "C",
	"key_hash" text COLLATE "C" NOT NULL,
	"last_four" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"last_used_at" bigint,
	CONSTRAINT "api_keys_keyHash_unique" UNIQUE("key_hash")
);

CREATE TABLE "staff" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"email" text COLLATE "C" NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"role" text COLLATE "C" NOT NULL,
	"store_numbers" text COLLATE "C",
	"password_hash" text COLLATE "C",
	"sealed_totp_secret" text COLLATE "C",
	"last_totp_step" bigint,
	"invitation_hash" text COLLATE "C",
	"invitation_expires_at" bigint,
	"session_epoch" bigint DEFAULT 0 NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "staff_email_unique" UNIQUE("email"),
	CONSTRAINT "staff_invitationHash_unique" UNIQUE("invitation_hash")
);

CREATE TABLE "stores" (
	"store_number" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"address" text COLLATE "C" NOT NULL,
	"city" text COLLATE "C" NOT NULL,
	"region" text COLLATE "C" NOT NULL,
	"postal_code" text COLLATE "C" NOT NULL,
	"country" text COLLATE "C" NOT NULL,
	"phone" text COLLATE "C" NOT NULL,
	"latitude" double precision NOT NULL,
	"longitude" double precision NOT NULL,
	"time_zone" text COLLATE "C" NOT NULL,
	"hours" text COLLATE "C",
	"tax_rates" text COLLATE "C",
	"prices_include_tax" bigint,
	"amenities" text COLLATE "C" NOT NULL,
	"pickup_options" text COLLATE "C" NOT NULL,
	"mobile_ordering" bigint NOT NULL,
	"guest_ordering" bigint NOT NULL,
	"cards_only" bigint NOT NULL,
	"ownership_type" text COLLATE "C" NOT NULL,
	"stall_quantity" bigint NOT NULL,
	"slot_capacity" bigint,
	"paused_until" bigint,
	"is_closed" bigint DEFAULT 0 NOT NULL
);

CREATE TABLE "adjustments" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"unit" text COLLATE "C" NOT NULL,
	"subject_id" text COLLATE "C" NOT NULL,
	"amount" bigint NOT NULL,
	"reason" text COLLATE "C" NOT NULL,
	"staff_id" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "batch_cards" (
	"card_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"batch_id" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL
);

CREATE TABLE "card_batches" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"search_name" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"size" bigint NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "till_transactions" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"store_number" text COLLATE "C" NOT NULL,
	"card_id" text COLLATE "C" NOT NULL,
	"last_four" text COLLATE "C" NOT NULL,
	"member_id" text COLLATE "C",
	"staff_id" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"tax_cents" bigint NOT NULL,
	"balance_cents" bigint NOT NULL,
	"stars" bigint,
	"stars_change" bigint NOT NULL,
	"reward_title" text COLLATE "C",
	"voids_id" text COLLATE "C",
	"voided_at" bigint,
	"created_at" bigint NOT NULL,
	CONSTRAINT "till_transactions_voidsId_unique" UNIQUE("voids_id"),
	CONSTRAINT "till_transactions_tax_fits" CHECK (tax_cents between 0 and amount_cents)
);

CREATE TABLE "tracked_events" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"visit" text COLLATE "C" NOT NULL,
	"subject" text COLLATE "C",
	"store_number" text COLLATE "C",
	"campaign_name" text COLLATE "C",
	"campaign_medium" text COLLATE "C",
	"occurred_at" bigint NOT NULL,
	"is_reported" bigint DEFAULT 0 NOT NULL
);

CREATE TABLE "webhook_deliveries" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"webhook_id" text COLLATE "C" NOT NULL,
	"type" text COLLATE "C" NOT NULL,
	"body" text COLLATE "C" NOT NULL,
	"state" text COLLATE "C" NOT NULL,
	"attempts" bigint NOT NULL,
	"last_answer" text COLLATE "C",
	"created_at" bigint NOT NULL
);

CREATE TABLE "webhooks" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"url" text COLLATE "C" NOT NULL,
	"event_types" text COLLATE "C" NOT NULL,
	"is_on" bigint NOT NULL,
	"sealed_secret" text COLLATE "C" NOT NULL
);

CREATE TABLE "sandbox_approvals" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"wallet" text COLLATE "C" NOT NULL,
	"token" text COLLATE "C",
	"return_url" text COLLATE "C" NOT NULL
);

CREATE TABLE "sandbox_charges" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"idempotency_key" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"decline_reason" text COLLATE "C",
	"return_url" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "sandbox_charges_idempotencyKey_unique" UNIQUE("idempotency_key")
);

CREATE TABLE "sandbox_messages" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"channel" text COLLATE "C" NOT NULL,
	"recipient" text COLLATE "C" NOT NULL,
	"subject" text COLLATE "C" NOT NULL,
	"text" text COLLATE "C" NOT NULL,
	"html" text COLLATE "C",
	"created_at" bigint NOT NULL
);

CREATE TABLE "sandbox_refunds" (
	"idempotency_key" text COLLATE "C" PRIMARY KEY NOT NULL,
	"charge_id" text COLLATE "C" NOT NULL,
	"amount_cents" bigint NOT NULL
);

CREATE TABLE "sandbox_tokens" (
	"token" text COLLATE "C" PRIMARY KEY NOT NULL,
	"brand" text COLLATE "C" NOT NULL,
	"last_four" text COLLATE "C" NOT NULL,
	"exp_month" bigint,
	"exp_year" bigint,
	"behaviour" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL
);

CREATE TABLE "jobs" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"payload" text COLLATE "C" NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"run_at" bigint NOT NULL,
	"leased_until" bigint NOT NULL,
	"attempts" bigint NOT NULL,
	"last_error" text COLLATE "C"
);

CREATE TABLE "facts" (
	"name" text COLLATE "C" PRIMARY KEY NOT NULL,
	"value" text COLLATE "C" NOT NULL
);

CREATE TABLE "sessions" (
	"id_hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"data" text COLLATE "C",
	"expires_at" bigint NOT NULL
);

CREATE TABLE "throttles" (
	"key" text COLLATE "C" PRIMARY KEY NOT NULL,
	"used" bigint NOT NULL,
	"resets_at" bigint NOT NULL
);

CREATE TABLE "uploads" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"webp_base64" text COLLATE "C" NOT NULL
);

ALTER TABLE "member_codes" ADD CONSTRAINT "member_codes_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "member_sessions" ADD CONSTRAINT "member_sessions_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "member_tokens" ADD CONSTRAINT "member_tokens_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "passkeys" ADD CONSTRAINT "passkeys_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "sso_links" ADD CONSTRAINT "sso_links_issuer_id_fk" FOREIGN KEY ("issuer_id") REFERENCES "sso_issuers"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "sso_links" ADD CONSTRAINT "sso_links_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "card_loads" ADD CONSTRAINT "card_loads_card_id_fk" FOREIGN KEY ("card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "card_transfers" ADD CONSTRAINT "card_transfers_from_card_id_fk" FOREIGN KEY ("from_card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "card_transfers" ADD CONSTRAINT "card_transfers_to_card_id_fk" FOREIGN KEY ("to_card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "employees" ADD CONSTRAINT "employees_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "gift_orders" ADD CONSTRAINT "gift_orders_purchase_id_fk" FOREIGN KEY ("purchase_id") REFERENCES "purchases"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "gifts" ADD CONSTRAINT "gifts_order_id_fk" FOREIGN KEY ("order_id") REFERENCES "gift_orders"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "gifts" ADD CONSTRAINT "gifts_card_id_fk" FOREIGN KEY ("card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "gifts" ADD CONSTRAINT "gifts_merged_into_card_id_fk" FOREIGN KEY ("merged_into_card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_posting_id_fk" FOREIGN KEY ("posting_id") REFERENCES "ledger_postings"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "favorite_stores" ADD CONSTRAINT "favorite_stores_store_number_fk" FOREIGN KEY ("store_number") REFERENCES "stores"("store_number") ON DELETE no action ON UPDATE no action;

ALTER TABLE "star_entries" ADD CONSTRAINT "star_entries_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "star_lots" ADD CONSTRAINT "star_lots_id_fk" FOREIGN KEY ("id") REFERENCES "star_entries"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "star_lots" ADD CONSTRAINT "star_lots_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "store_items" ADD CONSTRAINT "store_items_store_number_fk" FOREIGN KEY ("store_number") REFERENCES "stores"("store_number") ON DELETE no action ON UPDATE no action;

ALTER TABLE "oauth_grants" ADD CONSTRAINT "oauth_grants_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "oauth_grants" ADD CONSTRAINT "oauth_grants_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "oauth_clients"("client_id") ON DELETE cascade ON UPDATE no action;

ALTER TABLE "oauth_tokens" ADD CONSTRAINT "oauth_tokens_grant_id_fk" FOREIGN KEY ("grant_id") REFERENCES "oauth_grants"("id") ON DELETE cascade ON UPDATE no action;

ALTER TABLE "challenge_steps" ADD CONSTRAINT "challenge_steps_offer_id_fk" FOREIGN KEY ("offer_id") REFERENCES "offers"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "offer_members" ADD CONSTRAINT "offer_members_member_id_fk" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "offer_members" ADD CONSTRAINT "offer_members_offer_id_fk" FOREIGN KEY ("offer_id") REFERENCES "offers"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "offer_uses" ADD CONSTRAINT "offer_uses_offer_id_fk" FOREIGN KEY ("offer_id") REFERENCES "offers"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_order_id_fk" FOREIGN KEY ("order_id") REFERENCES "orders"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "order_refunds" ADD CONSTRAINT "order_refunds_order_id_fk" FOREIGN KEY ("order_id") REFERENCES "orders"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "order_tenders" ADD CONSTRAINT "order_tenders_order_id_fk" FOREIGN KEY ("order_id") REFERENCES "orders"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "order_tenders" ADD CONSTRAINT "order_tenders_card_id_fk" FOREIGN KEY ("card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "order_tenders" ADD CONSTRAINT "order_tenders_payment_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "orders" ADD CONSTRAINT "orders_purchase_id_fk" FOREIGN KEY ("purchase_id") REFERENCES "purchases"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "orders" ADD CONSTRAINT "orders_store_number_fk" FOREIGN KEY ("store_number") REFERENCES "stores"("store_number") ON DELETE no action ON UPDATE no action;

ALTER TABLE "ready_alerts" ADD CONSTRAINT "ready_alerts_order_id_fk" FOREIGN KEY ("order_id") REFERENCES "orders"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "payment_refunds" ADD CONSTRAINT "payment_refunds_payment_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "payments" ADD CONSTRAINT "payments_purchase_id_fk" FOREIGN KEY ("purchase_id") REFERENCES "purchases"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "batch_cards" ADD CONSTRAINT "batch_cards_card_id_fk" FOREIGN KEY ("card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "batch_cards" ADD CONSTRAINT "batch_cards_batch_id_fk" FOREIGN KEY ("batch_id") REFERENCES "card_batches"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "till_transactions" ADD CONSTRAINT "till_transactions_store_number_fk" FOREIGN KEY ("store_number") REFERENCES "stores"("store_number") ON DELETE no action ON UPDATE no action;

ALTER TABLE "till_transactions" ADD CONSTRAINT "till_transactions_card_id_fk" FOREIGN KEY ("card_id") REFERENCES "cards"("id") ON DELETE no action ON UPDATE no action;

ALTER TABLE "sandbox_refunds" ADD CONSTRAINT "sandbox_refunds_charge_id_fk" FOREIGN KEY ("charge_id") REFERENCES "sandbox_charges"("id") ON DELETE no action ON UPDATE no action;

CREATE INDEX "member_sessions_by_member" ON "member_sessions" USING btree ("member_id");

CREATE INDEX "member_tokens_by_member" ON "member_tokens" USING btree ("member_id");

CREATE INDEX "members_by_first_name" ON "members" USING btree (lower(first_name));

CREATE INDEX "members_by_last_name" ON "members" USING btree (lower(last_name));

CREATE INDEX "passkeys_by_member" ON "passkeys" USING btree ("member_id");

CREATE INDEX "sso_links_by_member" ON "sso_links" USING btree ("member_id");

CREATE INDEX "card_loads_by_card" ON "card_loads" USING btree ("card_id","created_at");

CREATE INDEX "card_loads_by_member" ON "card_loads" USING btree ("member_id","created_at");

CREATE INDEX "card_transfers_by_member" ON "card_transfers" USING btree ("member_id","created_at");

CREATE INDEX "cards_by_member" ON "cards" USING btree ("member_id");

CREATE INDEX "cards_by_claim_email" ON "cards" USING btree ("claim_email");

CREATE INDEX "gift_orders_by_request" ON "gift_orders" USING btree ("request_id");

CREATE INDEX "gift_orders_by_member" ON "gift_orders" USING btree ("member_id","placed_at");

CREATE INDEX "gift_orders_by_sender" ON "gift_orders" USING btree ("sender_email");

CREATE INDEX "gift_orders_by_time" ON "gift_orders" USING btree ("placed_at");

CREATE INDEX "gifts_by_order" ON "gifts" USING btree ("order_id");

CREATE INDEX "gifts_by_recipient" ON "gifts" USING btree ("recipient_email");

CREATE INDEX "ledger_entries_by_account" ON "ledger_entries" USING btree ("account");

CREATE INDEX "ledger_postings_by_subject" ON "ledger_postings" USING btree ("subject_id");

CREATE INDEX "ledger_postings_by_time" ON "ledger_postings" USING btree ("posted_at");

CREATE INDEX "ledger_postings_unreported" ON "ledger_postings" USING btree ("posted_at") WHERE is_reported = 0;

CREATE UNIQUE INDEX "star_entries_in_order" ON "star_entries" USING btree ("member_id","sequence");

CREATE INDEX "star_entries_by_order" ON "star_entries" USING btree ("order_id");

CREATE INDEX "star_lots_by_member" ON "star_lots" USING btree ("member_id","left_milli");

CREATE INDEX "star_lots_by_order" ON "star_lots" USING btree ("order_id");

CREATE INDEX "star_lots_outstanding" ON "star_lots" USING btree ("expires_at","left_milli") WHERE left_milli > 0;

CREATE UNIQUE INDEX "oauth_grants_by_member" ON "oauth_grants" USING btree ("member_id","client_id");

CREATE INDEX "oauth_tokens_by_grant" ON "oauth_tokens" USING btree ("grant_id");

CREATE INDEX "offer_members_by_offer" ON "offer_members" USING btree ("offer_id");

CREATE INDEX "offer_uses_by_order" ON "offer_uses" USING btree ("order_id");

CREATE INDEX "offer_uses_by_member" ON "offer_uses" USING btree ("member_id");

CREATE INDEX "offer_uses_by_offer" ON "offer_uses" USING btree ("offer_id");

CREATE INDEX "order_refunds_by_order" ON "order_refunds" USING btree ("order_id");

CREATE INDEX "orders_by_store" ON "orders" USING btree ("store_number","placed_at");

CREATE INDEX "orders_by_store_and_status" ON "orders" USING btree ("store_number","status","ready_by","scheduled_for","item_count");

CREATE INDEX "orders_made" ON "orders" USING btree ("store_number","ready_at") WHERE ready_at is not null;

CREATE INDEX "orders_by_time" ON "orders" USING btree ("placed_at");

CREATE INDEX "orders_by_status" ON "orders" USING btree ("status","placed_at");

CREATE INDEX "orders_by_code" ON "orders" USING btree ("code","placed_at");

CREATE INDEX "orders_by_email" ON "orders" USING btree ("email","placed_at");

CREATE INDEX "orders_by_member" ON "orders" USING btree ("member_id","placed_at");

CREATE INDEX "orders_unreported" ON "orders" USING btree ("id") WHERE coalesce(ready_at, 0) <> reported_ready_at;

CREATE INDEX "ready_alerts_by_order" ON "ready_alerts" USING btree ("order_id");

CREATE INDEX "partner_events_by_program" ON "partner_events" USING btree ("program","created_at");

CREATE INDEX "partner_events_by_member" ON "partner_events" USING btree ("member_id");

CREATE UNIQUE INDEX "partner_links_by_subject" ON "partner_links" USING btree ("program","subject");

CREATE INDEX "partner_purchases_by_member" ON "partner_purchases" USING btree ("member_id","paid_at");

CREATE INDEX "partner_stays_by_member" ON "partner_stays" USING btree ("member_id");

CREATE INDEX "partner_transfers_by_member" ON "partner_transfers" USING btree ("member_id","created_at");

CREATE INDEX "billing_addresses_by_member" ON "billing_addresses" USING btree ("member_id");

CREATE INDEX "billing_addresses_unreported" ON "billing_addresses" USING btree ("id") WHERE is_reported = 0;

CREATE INDEX "payment_methods_by_member" ON "payment_methods" USING btree ("member_id");

CREATE INDEX "payment_refunds_by_payment" ON "payment_refunds" USING btree ("payment_id");

CREATE INDEX "payment_refunds_by_status" ON "payment_refunds" USING btree ("status");

CREATE INDEX "payment_refunds_by_reference" ON "payment_refunds" USING btree ("reference");

CREATE INDEX "payment_refunds_unreported" ON "payment_refunds" USING btree ("id") WHERE (is_reported = 1) <> (status = 'succeeded');

CREATE INDEX "payments_by_purchase" ON "payments" USING btree ("purchase_id");

CREATE INDEX "payments_by_reference" ON "payments" USING btree ("reference");

CREATE INDEX "payments_unreported" ON "payments" USING btree ("id") WHERE is_reported = 0 and status in ('captured', 'reversed');

CREATE UNIQUE INDEX "purchases_one_live_claim" ON "purchases" USING btree ("claim") WHERE status in ('authorizing', 'capturing', 'done');

CREATE INDEX "purchases_by_subject" ON "purchases" USING btree ("subject_id");

CREATE INDEX "purchases_by_status" ON "purchases" USING btree ("status","created_at");

CREATE INDEX "slot_holds_by_slot" ON "slot_holds" USING btree ("store_number","starts_at");

CREATE INDEX "report_card_activity_by_region" ON "report_card_activity" USING btree ("currency","region","last_day","card_id","balance_cents") WHERE balance_cents > 0;

CREATE INDEX "stores_by_pause" ON "stores" USING btree ("paused_until");

CREATE INDEX "batch_cards_by_batch" ON "batch_cards" USING btree ("batch_id","position");

CREATE INDEX "till_transactions_by_store" ON "till_transactions" USING btree ("store_number","created_at");

CREATE INDEX "till_transactions_by_member" ON "till_transactions" USING btree ("member_id","created_at");

CREATE INDEX "tracked_events_by_name" ON "tracked_events" USING btree ("name","occurred_at");

CREATE INDEX "tracked_events_unreported" ON "tracked_events" USING btree ("id") WHERE is_reported = 0;

CREATE INDEX "tracked_events_by_visit" ON "tracked_events" USING btree ("visit","name") WHERE is_reported = 1;

CREATE INDEX "deliveries_by_webhook" ON "webhook_deliveries" USING btree ("webhook_id","id");

CREATE INDEX "sandbox_messages_by_recipient" ON "sandbox_messages" USING btree ("recipient");

CREATE INDEX "sandbox_refunds_by_charge" ON "sandbox_refunds" USING btree ("charge_id");

CREATE INDEX "jobs_by_due_time" ON "jobs" USING btree ("status","run_at","id");

CREATE INDEX "sessions_by_expiry" ON "sessions" USING btree ("expires_at");

CREATE INDEX "throttles_by_reset" ON "throttles" USING btree ("resets_at");
