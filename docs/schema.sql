-- The present schema, in SQLite's spelling. `make generate` writes it from the migrations.
-- Times are milliseconds since 1970, days are YYYY-MM-DD, amounts are minor units, and truth is 0 or 1.

CREATE TABLE account_days (
    account TEXT NOT NULL,
    day TEXT NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (account, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE accounts (
    name TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    currency TEXT NOT NULL,
    balance INTEGER NOT NULL,
    held INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX accounts_of_providers ON accounts (name) WHERE kind = 'provider';

CREATE TABLE agreements (
    approval_id TEXT NOT NULL REFERENCES approvals (id) ON DELETE CASCADE,
    member_id TEXT NOT NULL,
    PRIMARY KEY (approval_id, member_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE app_codes (
    member_id TEXT NOT NULL PRIMARY KEY,
    code_hash BLOB NOT NULL,
    channel TEXT NOT NULL,
    failures INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE app_instances (
    id TEXT NOT NULL PRIMARY KEY,
    member_id TEXT NOT NULL REFERENCES members (id),
    name TEXT NOT NULL,
    secret_hash BLOB NOT NULL UNIQUE,
    pin_hash BLOB NOT NULL,
    fingerprint_hash BLOB,
    failures INTEGER NOT NULL,
    is_blocked INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    used_at INTEGER
) STRICT;
CREATE INDEX app_instances_by_member ON app_instances (member_id, id);

CREATE TABLE approvals (
    id TEXT NOT NULL PRIMARY KEY,
    member_id TEXT NOT NULL,
    session_id TEXT,
    key_hash BLOB,
    sent_with BLOB,
    state TEXT NOT NULL,
    risk TEXT NOT NULL,
    reminders INTEGER NOT NULL,
    is_renewal INTEGER NOT NULL,
    renewed_as TEXT,
    code_method TEXT,
    code_hash BLOB,
    created_at INTEGER NOT NULL,
    decide_by INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    operation TEXT NOT NULL,
    statement TEXT NOT NULL,
    details TEXT NOT NULL,
    failure TEXT,
    input BLOB,
    result BLOB,
    organisation_id TEXT
) STRICT;
CREATE INDEX approvals_by_expiry ON approvals (expires_at);
CREATE INDEX approvals_by_member ON approvals (member_id, decide_by);
CREATE INDEX approvals_by_organisation ON approvals (organisation_id, id) WHERE organisation_id IS NOT NULL;
CREATE INDEX approvals_with_secrets ON approvals (decide_by) WHERE input IS NOT NULL OR result IS NOT NULL;

CREATE TABLE assignments (
    id TEXT NOT NULL PRIMARY KEY,
    line_id TEXT NOT NULL REFERENCES bank_lines (id),
    kind TEXT NOT NULL,
    target_id TEXT,
    amount INTEGER NOT NULL CHECK (amount > 0),
    entry_number INTEGER NOT NULL,
    gift_id TEXT,
    refund_id TEXT,
    created_at INTEGER NOT NULL,
    reversed_at INTEGER,
    person_id TEXT,
    category_id TEXT,
    maker_id TEXT,
    approval_id TEXT,
    is_by_rule INTEGER NOT NULL DEFAULT 0,
    paired_line_id TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX assignments_by_entry ON assignments (entry_number);
CREATE INDEX assignments_by_gift ON assignments (gift_id) WHERE gift_id IS NOT NULL;
CREATE INDEX assignments_by_line ON assignments (line_id);
CREATE INDEX assignments_by_person ON assignments (person_id) WHERE person_id IS NOT NULL;
CREATE INDEX assignments_of_dues ON assignments (target_id) WHERE kind = 'dues';
CREATE INDEX assignments_of_payouts ON assignments (target_id) WHERE kind = 'payout';
CREATE INDEX assignments_to_issuers ON assignments (target_id) WHERE kind = 'issuer';
CREATE INDEX assignments_to_stripe ON assignments (amount) WHERE kind = 'stripe';
CREATE INDEX assignments_unpaired ON assignments (amount) WHERE kind = 'account' AND paired_line_id IS NULL AND reversed_at IS NULL;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    actor TEXT NOT NULL,
    operation TEXT NOT NULL,
    path TEXT NOT NULL,
    created TEXT,
    input TEXT,
    refusal TEXT,
    address TEXT NOT NULL
) STRICT;
CREATE TRIGGER audit_refuses_delete BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'audit is append-only'); END;
CREATE TRIGGER audit_refuses_update BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'audit is append-only'); END;

CREATE TABLE authorizations (
    id TEXT NOT NULL PRIMARY KEY,
    card_id TEXT NOT NULL,
    organisation_id TEXT,
    group_id TEXT,
    holder_id TEXT NOT NULL,
    day TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    authorized INTEGER NOT NULL,
    reversed INTEGER NOT NULL,
    captured INTEGER NOT NULL,
    refunded INTEGER NOT NULL,
    is_ended INTEGER NOT NULL,
    hold_id TEXT,
    revision INTEGER NOT NULL,
    channel TEXT,
    merchant_name TEXT,
    merchant_id TEXT,
    mcc TEXT,
    country TEXT,
    merchant_amount INTEGER,
    merchant_currency TEXT,
    refusal TEXT,
    state TEXT NOT NULL,
    held INTEGER NOT NULL,
    needs_receipt INTEGER NOT NULL DEFAULT 0,
    lacks_receipt INTEGER NOT NULL DEFAULT 0,
    receipt_state TEXT,
    note TEXT,
    category_id TEXT,
    budget_group_id TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX authorizations_by_card ON authorizations (card_id, id);
CREATE INDEX authorizations_by_organisation ON authorizations (organisation_id, id) WHERE organisation_id IS NOT NULL;
CREATE INDEX authorizations_lacking_receipts ON authorizations (organisation_id, card_id, id) WHERE lacks_receipt = 1;
CREATE INDEX authorizations_pending ON authorizations (created_at) WHERE state = 'pending';
CREATE INDEX authorizations_with_lost_receipts ON authorizations (organisation_id, id) WHERE receipt_state = 'lost';

CREATE TABLE backup_state (
    id INTEGER NOT NULL PRIMARY KEY CHECK (id = 1),
    hours INTEGER NOT NULL,
    watched_since INTEGER NOT NULL,
    due_at INTEGER,
    leased_until INTEGER,
    made_at INTEGER,
    error TEXT,
    warned_at INTEGER,
    sealed_key BLOB,
    sealed_new_key BLOB,
    new_key_waits_until INTEGER,
    sealed_bucket BLOB,
    unsent TEXT,
    send_at INTEGER,
    sent_at INTEGER,
    send_error TEXT,
    download TEXT,
    downloaded_at INTEGER
) STRICT;

CREATE TABLE bank_accounts (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT,
    iban TEXT,
    bic TEXT,
    holder TEXT NOT NULL,
    address TEXT,
    start_date TEXT,
    opening_balance INTEGER NOT NULL,
    is_main INTEGER NOT NULL,
    was_main INTEGER NOT NULL,
    closed_on TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE bank_lines (
    id TEXT NOT NULL PRIMARY KEY,
    statement_id TEXT NOT NULL,
    state TEXT NOT NULL,
    unassigned INTEGER NOT NULL CHECK (unassigned >= 0),
    entry_number INTEGER,
    resembles TEXT,
    replaced_by TEXT,
    source TEXT NOT NULL,
    report_id TEXT,
    day TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount <> 0),
    bank_id TEXT,
    entry_id TEXT,
    batch_total INTEGER,
    is_unsplit_batch INTEGER NOT NULL,
    is_reversal INTEGER NOT NULL,
    name TEXT,
    account TEXT,
    end_to_end_id TEXT,
    text TEXT NOT NULL,
    asset TEXT NOT NULL DEFAULT 'bank',
    authority INTEGER NOT NULL DEFAULT 0,
    is_paid_twice INTEGER NOT NULL DEFAULT 0,
    note TEXT,
    invoice_id TEXT,
    search_text TEXT
) STRICT;
CREATE INDEX bank_lines_by_account ON bank_lines (account, id) WHERE account IS NOT NULL;
CREATE INDEX bank_lines_by_day ON bank_lines (day, id);
CREATE INDEX bank_lines_by_statement ON bank_lines (statement_id, id);
CREATE INDEX bank_lines_paid_twice ON bank_lines (amount) WHERE is_paid_twice = 1;
CREATE INDEX bank_lines_replaced ON bank_lines (replaced_by) WHERE replaced_by IS NOT NULL;
CREATE INDEX bank_lines_undone ON bank_lines (day) WHERE state = 'undone';
CREATE INDEX bank_lines_unindexed ON bank_lines (id) WHERE search_text IS NULL;
CREATE INDEX bank_lines_waiting ON bank_lines (day, id) WHERE state IN ('unmatched', 'doubtful');
CREATE INDEX bank_lines_waiting_debits ON bank_lines (amount) WHERE state IN ('unmatched', 'doubtful') AND amount < 0;

CREATE TABLE bank_periods (
    id TEXT NOT NULL PRIMARY KEY,
    statement_id TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    opening INTEGER,
    closing INTEGER,
    reported_at INTEGER NOT NULL,
    account_id TEXT NOT NULL DEFAULT 'first'
) STRICT;

CREATE TABLE bank_sightings (
    line_id TEXT NOT NULL,
    statement_id TEXT NOT NULL,
    day TEXT NOT NULL,
    authority INTEGER NOT NULL,
    PRIMARY KEY (line_id, statement_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX bank_sightings_by_statement ON bank_sightings (statement_id, line_id);

CREATE TABLE bitcoin_keys (
    wallet TEXT NOT NULL PRIMARY KEY,
    descriptor TEXT,
    is_watched INTEGER NOT NULL,
    last_block TEXT,
    missing_block TEXT,
    missing_until INTEGER,
    is_searched INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE bitcoin_orders (
    gift_id TEXT NOT NULL PRIMARY KEY,
    pot_id TEXT NOT NULL,
    amount INTEGER NOT NULL,
    is_play INTEGER NOT NULL,
    wallet TEXT,
    address_index INTEGER,
    address TEXT UNIQUE,
    rate INTEGER,
    satoshis INTEGER,
    expires_at INTEGER,
    UNIQUE (wallet, address_index)
) STRICT;
CREATE INDEX bitcoin_orders_by_pot ON bitcoin_orders (pot_id);

CREATE TABLE bitcoin_outputs (
    txid TEXT NOT NULL,
    vout INTEGER NOT NULL,
    order_id TEXT NOT NULL,
    satoshis INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    confirmations INTEGER NOT NULL,
    is_watched INTEGER NOT NULL,
    is_credited INTEGER NOT NULL,
    amount INTEGER,
    rate INTEGER,
    PRIMARY KEY (txid, vout)
) STRICT;
CREATE INDEX bitcoin_outputs_by_order ON bitcoin_outputs (order_id);
CREATE INDEX bitcoin_outputs_watched ON bitcoin_outputs (txid) WHERE is_watched = 1;

CREATE TABLE bitcoin_sales (
    assignment_id TEXT NOT NULL PRIMARY KEY,
    satoshis INTEGER NOT NULL,
    gain_entry INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE bookmarks (
    member_id TEXT NOT NULL REFERENCES members (id),
    pot_id TEXT NOT NULL REFERENCES pots (id),
    id TEXT NOT NULL,
    PRIMARY KEY (member_id, pot_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX bookmarks_by_pot ON bookmarks (pot_id);
CREATE INDEX bookmarks_by_time ON bookmarks (member_id, id);

CREATE TABLE budgets (
    year INTEGER NOT NULL,
    category_id TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (year, category_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE card_alerts (
    scope_id TEXT NOT NULL,
    member_id TEXT NOT NULL,
    alerts TEXT NOT NULL,
    PRIMARY KEY (scope_id, member_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX card_alerts_by_member ON card_alerts (member_id);

CREATE TABLE card_days (
    card_id TEXT NOT NULL,
    day TEXT NOT NULL,
    amount INTEGER NOT NULL,
    payments INTEGER NOT NULL,
    PRIMARY KEY (card_id, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE card_layers (
    scope_id TEXT NOT NULL,
    role TEXT NOT NULL,
    set_by TEXT NOT NULL,
    controls TEXT NOT NULL,
    PRIMARY KEY (scope_id, role)
) STRICT, WITHOUT ROWID;

CREATE TABLE card_orders (
    gift_id TEXT NOT NULL PRIMARY KEY,
    pot_id TEXT NOT NULL,
    giver_id TEXT,
    is_play INTEGER NOT NULL,
    is_in_app INTEGER NOT NULL,
    fee INTEGER NOT NULL,
    monthly TEXT,
    checkout_id TEXT,
    secret BLOB,
    subscription_id TEXT,
    is_processing INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX card_orders_by_giver ON card_orders (giver_id) WHERE monthly = 'active';
CREATE INDEX card_orders_by_pot ON card_orders (pot_id, monthly);

CREATE TABLE cardholders (
    member_id TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    details TEXT NOT NULL,
    token TEXT,
    note TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE cards (
    id TEXT NOT NULL PRIMARY KEY,
    organisation_id TEXT REFERENCES organisations (id),
    holder_id TEXT NOT NULL REFERENCES members (id),
    group_id TEXT,
    label TEXT NOT NULL,
    state TEXT NOT NULL,
    issuer TEXT NOT NULL,
    token TEXT,
    is_confirmed INTEGER NOT NULL,
    brand TEXT,
    last4 TEXT,
    funding TEXT NOT NULL,
    pot_id TEXT,
    cap INTEGER,
    valid_until INTEGER,
    virtual_use TEXT,
    merchant TEXT,
    time_zone TEXT NOT NULL,
    country TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX cards_by_holder ON cards (holder_id, id);
CREATE INDEX cards_by_organisation ON cards (organisation_id, id) WHERE organisation_id IS NOT NULL;
CREATE INDEX cards_by_token ON cards (issuer, token, id);
CREATE UNIQUE INDEX cards_in_use ON cards (token, issuer) WHERE state IN ('active', 'inactive');
CREATE INDEX cards_requested ON cards (id) WHERE state = 'requested';

CREATE TABLE categories (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    is_donation INTEGER NOT NULL,
    is_archived INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE category_days (
    day TEXT NOT NULL,
    category TEXT NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (day, category)
) STRICT, WITHOUT ROWID;

CREATE TABLE challenges (
    token_hash BLOB NOT NULL PRIMARY KEY,
    provider TEXT NOT NULL,
    member_id TEXT,
    invitation_id TEXT,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_by_expiry ON challenges (expires_at);

CREATE TABLE charges (
    id TEXT NOT NULL PRIMARY KEY,
    dues_id TEXT NOT NULL,
    person_id TEXT NOT NULL,
    amount INTEGER NOT NULL,
    paid INTEGER NOT NULL CHECK (paid BETWEEN 0 AND amount),
    reminded_on TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX charges_by_dues ON charges (dues_id, id);
CREATE UNIQUE INDEX charges_by_person ON charges (person_id, dues_id);
CREATE INDEX charges_open ON charges (person_id) WHERE paid < amount;

CREATE TABLE claims (
    id TEXT NOT NULL PRIMARY KEY,
    claimant_id TEXT NOT NULL,
    organisation_id TEXT,
    pot_id TEXT,
    pot_owner_id TEXT,
    stage TEXT NOT NULL,
    revision INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    amount INTEGER NOT NULL,
    lines TEXT NOT NULL,
    category_id TEXT,
    answerer_id TEXT,
    note TEXT,
    reply TEXT,
    payout_id TEXT,
    restored_from INTEGER,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX claims_by_claimant ON claims (claimant_id, id);
CREATE INDEX claims_by_organisation ON claims (organisation_id, id);
CREATE INDEX claims_open ON claims (id) WHERE stage IN ('submitted', 'askedBack');

CREATE TABLE closed_years (
    last_day TEXT NOT NULL PRIMARY KEY,
    first_day TEXT NOT NULL,
    last_entry INTEGER NOT NULL,
    closed_on TEXT NOT NULL,
    closer_id TEXT,
    report TEXT NOT NULL
) STRICT;

CREATE TABLE club_campaigns (
    pot_id TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT,
    PRIMARY KEY (pot_id, first_day)
) STRICT, WITHOUT ROWID;

CREATE TABLE comments (
    id TEXT NOT NULL PRIMARY KEY,
    pot_id TEXT NOT NULL REFERENCES pots (id),
    author_id TEXT NOT NULL REFERENCES members (id),
    created_at INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX comments_by_author ON comments (author_id, id);
CREATE INDEX comments_by_pot ON comments (pot_id, id);

CREATE TABLE connection_trials (
    fingerprint BLOB NOT NULL PRIMARY KEY,
    finding TEXT NOT NULL,
    tried_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE connections (
    service TEXT NOT NULL PRIMARY KEY,
    details TEXT NOT NULL,
    sealed BLOB,
    is_paused INTEGER NOT NULL,
    waits_until INTEGER,
    changed_by TEXT,
    changed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE delivery_choices (
    member_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    mail INTEGER NOT NULL,
    push INTEGER NOT NULL,
    PRIMARY KEY (member_id, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE devices (
    id TEXT NOT NULL PRIMARY KEY,
    member_id TEXT NOT NULL REFERENCES members (id),
    name TEXT NOT NULL,
    algorithm INTEGER NOT NULL,
    public_key BLOB NOT NULL,
    credential TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX devices_by_member ON devices (member_id, id);

CREATE TABLE donation_marks (
    pot_id TEXT NOT NULL PRIMARY KEY,
    is_donation INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE donation_receipt_files (
    receipt_id TEXT NOT NULL PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;

CREATE TABLE donation_receipts (
    id TEXT NOT NULL PRIMARY KEY,
    year INTEGER NOT NULL,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    person_id TEXT NOT NULL,
    is_private INTEGER NOT NULL,
    total INTEGER NOT NULL,
    issued_on TEXT NOT NULL,
    is_mailed INTEGER NOT NULL,
    is_ready INTEGER NOT NULL,
    content TEXT NOT NULL,
    UNIQUE (year, number)
) STRICT;
CREATE INDEX donation_receipts_by_person ON donation_receipts (person_id, id);
CREATE INDEX donation_receipts_unready ON donation_receipts (id) WHERE is_ready = 0;

CREATE TABLE dues (
    id TEXT NOT NULL PRIMARY KEY,
    title TEXT NOT NULL,
    amount INTEGER NOT NULL,
    due_on TEXT NOT NULL,
    category_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    number INTEGER NOT NULL PRIMARY KEY,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL
) STRICT;

CREATE TABLE evidence (
    id INTEGER PRIMARY KEY,
    approval_id TEXT NOT NULL UNIQUE,
    member_id TEXT NOT NULL,
    record TEXT NOT NULL
) STRICT;
CREATE TRIGGER evidence_refuses_delete BEFORE DELETE ON evidence BEGIN SELECT RAISE(ABORT, 'evidence is append-only'); END;
CREATE TRIGGER evidence_refuses_update BEFORE UPDATE ON evidence BEGIN SELECT RAISE(ABORT, 'evidence is append-only'); END;

CREATE TABLE feed_items (
    member_id TEXT NOT NULL,
    pot_id TEXT NOT NULL,
    owner_id TEXT NOT NULL,
    is_hidden INTEGER NOT NULL,
    PRIMARY KEY (member_id, pot_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE gift_givers (
    gift_id TEXT NOT NULL PRIMARY KEY,
    person_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX gift_givers_by_person ON gift_givers (person_id);

CREATE TABLE gifts (
    id TEXT NOT NULL PRIMARY KEY,
    pot_id TEXT NOT NULL,
    giver_id TEXT,
    method TEXT NOT NULL,
    state TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    refunded INTEGER NOT NULL CHECK (refunded BETWEEN 0 AND amount),
    is_anonymous INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    paid_at INTEGER,
    position TEXT,
    pledged INTEGER,
    pledge_id TEXT,
    key_hash BLOB,
    name TEXT,
    email TEXT,
    sender_name TEXT,
    sender_account TEXT,
    message TEXT,
    language TEXT,
    rail TEXT,
    is_adopted INTEGER NOT NULL DEFAULT 0,
    is_dismissed INTEGER NOT NULL DEFAULT 0,
    share_key TEXT,
    seen_title TEXT,
    is_standing_order INTEGER NOT NULL DEFAULT 0,
    gets_updates INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX gifts_by_address ON gifts (pot_id, email) WHERE email IS NOT NULL;
CREATE INDEX gifts_by_giver ON gifts (giver_id, (COALESCE(position, id))) WHERE giver_id IS NOT NULL;
CREATE INDEX gifts_by_pledge ON gifts (pledge_id) WHERE pledge_id IS NOT NULL;
CREATE INDEX gifts_by_pot ON gifts (pot_id, position) WHERE position IS NOT NULL;
CREATE INDEX gifts_pledged_by_amount ON gifts (pledged, state, id) WHERE pledged IS NOT NULL;
CREATE INDEX gifts_promised_by_pot ON gifts (pot_id, id) WHERE pledged IS NOT NULL AND state = 'pending';
CREATE INDEX gifts_unpaid_by_pot ON gifts (pot_id, state) WHERE position IS NULL;

CREATE TABLE guesses (
    subject_hash BLOB NOT NULL PRIMARY KEY,
    failures INTEGER NOT NULL,
    locked_until INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX guesses_by_expiry ON guesses (expires_at);

CREATE TABLE holds (
    id TEXT NOT NULL PRIMARY KEY,
    debit TEXT NOT NULL,
    credit TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    currency TEXT NOT NULL,
    reason TEXT NOT NULL,
    subject TEXT NOT NULL,
    state TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER,
    ended_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX holds_pending ON holds (expires_at) WHERE state = 'pending';

CREATE TABLE identities (
    id TEXT NOT NULL PRIMARY KEY,
    member_id TEXT NOT NULL REFERENCES members (id),
    provider TEXT NOT NULL,
    subject_hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    algorithm INTEGER,
    public_key BLOB,
    sign_count INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX identities_by_member ON identities (member_id);

CREATE TABLE inboxes (
    member_id TEXT NOT NULL PRIMARY KEY,
    read_through TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE installation (
    id INTEGER NOT NULL PRIMARY KEY CHECK (id = 1),
    is_sandbox INTEGER NOT NULL,
    is_set_up INTEGER NOT NULL,
    name TEXT NOT NULL,
    currency TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    sign_up TEXT NOT NULL,
    minimum_password_length INTEGER NOT NULL,
    clock_offset_seconds INTEGER NOT NULL,
    key_fingerprint BLOB,
    approval_policy TEXT,
    asks_everyone INTEGER,
    ends_idle_sign_ins INTEGER NOT NULL DEFAULT 0,
    followed_event INTEGER NOT NULL DEFAULT 0,
    turned_off TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE invitations (
    id TEXT NOT NULL PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    email TEXT,
    role TEXT NOT NULL,
    uses_left INTEGER NOT NULL,
    made_by TEXT REFERENCES members (id),
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX invitations_by_email ON invitations (email) WHERE email IS NOT NULL;
CREATE INDEX invitations_by_expiry ON invitations (expires_at);

CREATE TABLE issuer_references (
    reference TEXT NOT NULL,
    kind TEXT NOT NULL,
    authorization_id TEXT NOT NULL,
    refusal TEXT,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (reference, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE jobs (
    id TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    is_background INTEGER NOT NULL,
    run_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    error TEXT,
    payload TEXT NOT NULL,
    queue TEXT NOT NULL DEFAULT 'standard',
    set_at INTEGER
) STRICT;
CREATE INDEX jobs_by_kind ON jobs (kind);
CREATE INDEX jobs_by_queue ON jobs (is_background, queue, run_at, id);
CREATE INDEX jobs_failing ON jobs (id) WHERE error IS NOT NULL;

CREATE TABLE join_requests (
    id TEXT NOT NULL PRIMARY KEY,
    key_hash BLOB NOT NULL,
    state TEXT NOT NULL,
    friend_id TEXT NOT NULL,
    link_hash BLOB NOT NULL,
    email TEXT NOT NULL,
    username TEXT NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    password_hash TEXT,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    organisation_id TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX join_requests_by_expiry ON join_requests (expires_at);

CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    debit TEXT NOT NULL,
    credit TEXT NOT NULL CHECK (credit <> debit),
    amount INTEGER NOT NULL CHECK (amount > 0),
    currency TEXT NOT NULL,
    debit_balance INTEGER NOT NULL,
    credit_balance INTEGER NOT NULL,
    reason TEXT NOT NULL,
    subject TEXT NOT NULL,
    is_forced INTEGER NOT NULL,
    reverses INTEGER,
    hold_id TEXT,
    day TEXT NOT NULL DEFAULT '',
    category TEXT
) STRICT;
CREATE INDEX journal_by_credit ON journal (credit, day, id);
CREATE INDEX journal_by_debit ON journal (debit, day, id);
CREATE UNIQUE INDEX journal_by_hold ON journal (hold_id) WHERE hold_id IS NOT NULL;
CREATE INDEX journal_forced ON journal (debit) WHERE is_forced = 1;
CREATE TRIGGER journal_refuses_delete BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'journal is append-only'); END;
CREATE TRIGGER journal_refuses_update BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'journal is append-only'); END;
CREATE UNIQUE INDEX journal_reversals ON journal (reverses) WHERE reverses IS NOT NULL;
CREATE INDEX journal_unfiled_in ON journal (credit, category, day) WHERE credit = 'ownMoney' AND category IS NULL;
CREATE INDEX journal_unfiled_out ON journal (debit, category, day) WHERE debit = 'ownMoney' AND category IS NULL;

CREATE TABLE karma (
    member_id TEXT NOT NULL PRIMARY KEY,
    given INTEGER NOT NULL,
    given_openly INTEGER NOT NULL,
    received INTEGER NOT NULL,
    received_openly INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE known_places (
    member_id TEXT NOT NULL,
    place BLOB NOT NULL,
    PRIMARY KEY (member_id, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE links (
    token_hash BLOB NOT NULL PRIMARY KEY,
    purpose TEXT NOT NULL,
    member_id TEXT REFERENCES members (id),
    was_mailed INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_expiry ON links (expires_at);
CREATE INDEX links_by_member ON links (member_id);

CREATE TABLE made_cards (
    card_id TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    refusals INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    is_active_there INTEGER NOT NULL,
    asker_id TEXT NOT NULL,
    vouched_at INTEGER,
    note TEXT,
    pass_hash BLOB,
    pass_until INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
    id TEXT NOT NULL PRIMARY KEY,
    username TEXT NOT NULL,
    name TEXT NOT NULL,
    photo TEXT,
    role TEXT NOT NULL,
    language TEXT NOT NULL,
    is_suspended INTEGER NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    email TEXT NOT NULL UNIQUE,
    is_email_verified INTEGER NOT NULL,
    was_invited INTEGER NOT NULL,
    password_hash TEXT,
    phone TEXT,
    birthday TEXT,
    created_at INTEGER NOT NULL,
    search_text TEXT NOT NULL,
    bio TEXT NOT NULL,
    is_deleted INTEGER NOT NULL DEFAULT 0,
    has_second_factor INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX members_operators ON members (id) WHERE role = 'operator';

CREATE TABLE memberships (
    organisation_id TEXT NOT NULL REFERENCES organisations (id),
    member_id TEXT NOT NULL REFERENCES members (id),
    standing TEXT NOT NULL,
    invitation_hash BLOB,
    PRIMARY KEY (organisation_id, member_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX memberships_by_member ON memberships (member_id);

CREATE TABLE migrations (
    name TEXT NOT NULL PRIMARY KEY
);

CREATE TABLE mileage_rates (
    organisation_id TEXT NOT NULL PRIMARY KEY,
    rate INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE name_keys (
    name_key TEXT NOT NULL,
    person_id TEXT NOT NULL,
    PRIMARY KEY (name_key, person_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE notifications (
    member_id TEXT NOT NULL,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    actor_id TEXT,
    pot_id TEXT,
    amount INTEGER,
    is_read INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    approval_id TEXT,
    subject_id TEXT,
    PRIMARY KEY (member_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE organisation_groups (
    id TEXT NOT NULL PRIMARY KEY,
    organisation_id TEXT NOT NULL REFERENCES organisations (id),
    name TEXT NOT NULL,
    admin_id TEXT REFERENCES members (id)
) STRICT, WITHOUT ROWID;
CREATE INDEX organisation_groups_by_organisation ON organisation_groups (organisation_id, id);

CREATE TABLE organisation_invitations (
    id TEXT NOT NULL PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    organisation_id TEXT NOT NULL REFERENCES organisations (id),
    inviter_id TEXT NOT NULL REFERENCES members (id),
    email TEXT,
    was_mailed INTEGER NOT NULL,
    is_from_operator INTEGER NOT NULL,
    uses_left INTEGER NOT NULL,
    open_until INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX organisation_invitations_by_expiry ON organisation_invitations (expires_at);
CREATE INDEX organisation_invitations_by_organisation ON organisation_invitations (organisation_id, id);

CREATE TABLE organisations (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    country TEXT NOT NULL,
    joint_above INTEGER,
    joint_owners INTEGER,
    is_deleted INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE outside_events (
    number INTEGER NOT NULL PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    pot_id TEXT,
    amount INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE owner_replacements (
    organisation_id TEXT NOT NULL,
    owner_id TEXT NOT NULL,
    successor_id TEXT NOT NULL,
    asker_id TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (organisation_id, owner_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE pairings (
    id TEXT NOT NULL PRIMARY KEY,
    member_id TEXT NOT NULL,
    session_id TEXT NOT NULL,
    channel TEXT,
    code_hash BLOB,
    token_hash BLOB UNIQUE,
    token BLOB,
    step_expires_at INTEGER NOT NULL,
    device_id TEXT,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    client_hash BLOB
) STRICT;
CREATE INDEX pairings_by_expiry ON pairings (expires_at);
CREATE INDEX pairings_by_member ON pairings (member_id, id);

CREATE TABLE payees (
    member_id TEXT NOT NULL,
    payee TEXT NOT NULL,
    is_approved INTEGER NOT NULL,
    trust_id TEXT,
    PRIMARY KEY (member_id, payee)
) STRICT, WITHOUT ROWID;

CREATE TABLE payment_references (
    number INTEGER NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    subject_id TEXT NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;

CREATE TABLE payout_batches (
    id TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    is_attempted INTEGER NOT NULL,
    note TEXT,
    created_at INTEGER NOT NULL,
    out_at INTEGER,
    may_download_again INTEGER NOT NULL DEFAULT 0,
    total INTEGER NOT NULL DEFAULT 0,
    outstanding INTEGER NOT NULL DEFAULT 0,
    expected INTEGER NOT NULL DEFAULT 0,
    maker_id TEXT
) STRICT;
CREATE INDEX payout_batches_by_expected ON payout_batches (expected);
CREATE INDEX payout_batches_by_outstanding ON payout_batches (outstanding);
CREATE INDEX payout_batches_by_state ON payout_batches (state);
CREATE INDEX payout_batches_by_total ON payout_batches (total);

CREATE TABLE payouts (
    id TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    requester_id TEXT REFERENCES members (id),
    pot_id TEXT,
    refund_id TEXT,
    amount INTEGER NOT NULL CHECK (amount > 0),
    returned INTEGER NOT NULL CHECK (returned BETWEEN 0 AND amount),
    hold_id TEXT,
    batch_id TEXT REFERENCES payout_batches (id),
    iban TEXT NOT NULL,
    name TEXT NOT NULL,
    is_to_supplier INTEGER NOT NULL,
    is_payee_public INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    invoice_reference TEXT,
    receipt_id TEXT,
    note TEXT,
    created_at INTEGER NOT NULL,
    organisation_id TEXT,
    paid_on TEXT,
    address TEXT,
    by_hand_on TEXT,
    stopped_on TEXT,
    stops_as TEXT,
    keeps_account INTEGER NOT NULL DEFAULT 0,
    waits_until INTEGER,
    category_id TEXT,
    signers TEXT NOT NULL DEFAULT '',
    claim_id TEXT,
    claimant_id TEXT
) STRICT;
CREATE INDEX payouts_by_batch ON payouts (batch_id, id);
CREATE INDEX payouts_by_iban ON payouts (iban, id);
CREATE INDEX payouts_by_organisation ON payouts (organisation_id, id) WHERE organisation_id IS NOT NULL;
CREATE INDEX payouts_by_payment ON payouts (iban, amount, state, paid_on);
CREATE UNIQUE INDEX payouts_by_refund ON payouts (refund_id) WHERE state IN ('batched', 'paid');
CREATE INDEX payouts_by_requester ON payouts (requester_id, id);
CREATE INDEX payouts_by_state ON payouts (state, id);
CREATE INDEX payouts_stopped ON payouts (id) WHERE stopped_on IS NOT NULL;

CREATE TABLE people (
    id TEXT NOT NULL PRIMARY KEY,
    standing TEXT NOT NULL,
    name TEXT NOT NULL,
    number TEXT,
    email TEXT,
    street TEXT,
    postal_code TEXT,
    town TEXT,
    country TEXT,
    rate TEXT,
    family TEXT,
    note TEXT,
    is_member INTEGER NOT NULL,
    is_giver INTEGER NOT NULL,
    is_supplier INTEGER NOT NULL,
    member_id TEXT,
    merged_into TEXT,
    sort_name TEXT NOT NULL,
    search_text TEXT NOT NULL
) STRICT;
CREATE INDEX people_by_email ON people (email) WHERE email IS NOT NULL;
CREATE INDEX people_by_family ON people (family) WHERE family IS NOT NULL;
CREATE INDEX people_by_member ON people (member_id) WHERE member_id IS NOT NULL;
CREATE INDEX people_by_name ON people (sort_name, id);
CREATE INDEX people_by_number ON people (number) WHERE number IS NOT NULL;
CREATE INDEX people_merged ON people (merged_into) WHERE merged_into IS NOT NULL;

CREATE TABLE people_files (
    id TEXT NOT NULL PRIMARY KEY,
    expires_at INTEGER NOT NULL,
    content BLOB NOT NULL
) STRICT;
CREATE INDEX people_files_by_expiry ON people_files (expires_at);

CREATE TABLE person_accounts (
    account TEXT NOT NULL,
    person_id TEXT NOT NULL,
    payer TEXT,
    source_id TEXT,
    PRIMARY KEY (account, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX person_accounts_by_person ON person_accounts (person_id);

CREATE TABLE pictures (
    id TEXT NOT NULL PRIMARY KEY,
    uploader_id TEXT NOT NULL REFERENCES members (id),
    pot_id TEXT,
    expires_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX pictures_by_expiry ON pictures (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE pot_audiences (
    pot_id TEXT NOT NULL,
    member_id TEXT NOT NULL,
    PRIMARY KEY (pot_id, member_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE pot_days (
    pot_id TEXT NOT NULL,
    day TEXT NOT NULL,
    raised INTEGER NOT NULL,
    PRIMARY KEY (pot_id, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE pot_givers (
    pot_id TEXT NOT NULL,
    giver TEXT NOT NULL,
    is_anonymous INTEGER NOT NULL,
    gifts INTEGER NOT NULL,
    PRIMARY KEY (pot_id, giver, is_anonymous)
) STRICT, WITHOUT ROWID;

CREATE TABLE pot_offers (
    pot_id TEXT NOT NULL PRIMARY KEY,
    giver_id TEXT NOT NULL,
    member_id TEXT,
    organisation_id TEXT,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX pot_offers_by_expiry ON pot_offers (expires_at);

CREATE TABLE pot_updates (
    id TEXT NOT NULL PRIMARY KEY,
    pot_id TEXT NOT NULL REFERENCES pots (id),
    created_at INTEGER NOT NULL,
    text TEXT NOT NULL,
    pictures TEXT NOT NULL DEFAULT '',
    thanker_id TEXT,
    is_markdown INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pot_updates_by_pot ON pot_updates (pot_id, id);
CREATE INDEX pot_updates_by_thanker ON pot_updates (thanker_id) WHERE thanker_id IS NOT NULL;

CREATE TABLE pots (
    id TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    owner_id TEXT NOT NULL REFERENCES members (id),
    state TEXT NOT NULL,
    visibility TEXT NOT NULL,
    removal TEXT,
    goal INTEGER NOT NULL CHECK (goal > 0),
    all_or_nothing INTEGER NOT NULL,
    deadline INTEGER,
    ending_order INTEGER NOT NULL,
    raised INTEGER NOT NULL CHECK (raised >= 0),
    givers INTEGER NOT NULL,
    gifts INTEGER NOT NULL,
    largest INTEGER NOT NULL,
    is_refunding INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    ended_at INTEGER,
    reopened_at INTEGER,
    pictures TEXT NOT NULL,
    title TEXT NOT NULL,
    search_text TEXT NOT NULL,
    description TEXT NOT NULL,
    surprise_for TEXT REFERENCES members (id),
    is_secret INTEGER NOT NULL DEFAULT 0,
    reveal_at INTEGER,
    shop_link TEXT,
    organisation_id TEXT,
    is_reference_known INTEGER NOT NULL DEFAULT 0,
    partner_id TEXT,
    is_for_their_friends INTEGER NOT NULL DEFAULT 0,
    is_markdown INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pots_by_ending ON pots (ending_order, id);
CREATE INDEX pots_by_kind ON pots (kind, id);
CREATE INDEX pots_by_organisation ON pots (organisation_id, id) WHERE organisation_id IS NOT NULL;
CREATE INDEX pots_by_owner ON pots (owner_id, id);
CREATE INDEX pots_by_partner ON pots (partner_id) WHERE partner_id IS NOT NULL;
CREATE INDEX pots_by_surprise ON pots (surprise_for) WHERE surprise_for IS NOT NULL;

CREATE TABLE products (
    id TEXT NOT NULL PRIMARY KEY,
    feed_id TEXT,
    link_hash BLOB,
    round INTEGER NOT NULL,
    search_text TEXT NOT NULL,
    title TEXT NOT NULL,
    price INTEGER,
    link TEXT,
    pictures TEXT NOT NULL,
    description TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX products_by_link ON products (feed_id, link_hash);
CREATE INDEX products_by_round ON products (feed_id, round);

CREATE TABLE protections (
    member_id TEXT NOT NULL PRIMARY KEY,
    failures INTEGER NOT NULL,
    blocked_until INTEGER,
    mail_paused_until INTEGER,
    exempt_total INTEGER NOT NULL,
    exempt_count INTEGER NOT NULL,
    grid BLOB,
    grid_positions TEXT,
    grid_printed_at INTEGER,
    proven_phone BLOB,
    sms_paused_until INTEGER,
    reset_at INTEGER,
    reset_by TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE provider_events (
    id TEXT NOT NULL PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX provider_events_by_expiry ON provider_events (expires_at);

CREATE TABLE provider_movements (
    id TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX provider_payouts ON provider_movements (amount) WHERE kind = 'payout';

CREATE TABLE provider_payments (
    id TEXT NOT NULL PRIMARY KEY,
    gift_id TEXT NOT NULL UNIQUE,
    from_refunds INTEGER NOT NULL,
    from_gift INTEGER NOT NULL,
    from_wallet INTEGER NOT NULL,
    loss INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE provider_polls (
    name TEXT NOT NULL PRIMARY KEY,
    turn INTEGER NOT NULL,
    asked_at INTEGER NOT NULL,
    checked_at INTEGER,
    position TEXT,
    error TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE push_devices (
    id TEXT NOT NULL PRIMARY KEY,
    member_id TEXT NOT NULL,
    session_id TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    service TEXT NOT NULL,
    address_hash BLOB NOT NULL UNIQUE,
    address TEXT NOT NULL,
    public_key BLOB,
    auth BLOB,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX push_devices_by_member ON push_devices (member_id);
CREATE INDEX push_devices_by_session ON push_devices (session_id);

CREATE TABLE quotas (
    subject_hash BLOB NOT NULL PRIMARY KEY,
    used INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX quotas_by_expiry ON quotas (expires_at);

CREATE TABLE receipt_runs (
    year INTEGER NOT NULL PRIMARY KEY,
    done INTEGER NOT NULL,
    total INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE receipt_wording (
    id INTEGER NOT NULL PRIMARY KEY,
    legal_details TEXT,
    text TEXT,
    signer TEXT
) STRICT;

CREATE TABLE receipted_donations (
    donation_id TEXT NOT NULL PRIMARY KEY,
    receipt_id TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX receipted_donations_by_receipt ON receipted_donations (receipt_id);

CREATE TABLE receipts (
    id TEXT NOT NULL PRIMARY KEY,
    uploader_id TEXT NOT NULL,
    content_type TEXT NOT NULL,
    expires_at INTEGER,
    organisation_id TEXT,
    subject_id TEXT,
    reader_id TEXT,
    is_private INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX receipts_by_expiry ON receipts (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX receipts_by_subject ON receipts (subject_id, id) WHERE subject_id IS NOT NULL;

CREATE TABLE refunds (
    id TEXT NOT NULL PRIMARY KEY,
    gift_id TEXT,
    pot_id TEXT,
    amount INTEGER NOT NULL CHECK (amount > 0),
    state TEXT NOT NULL,
    name TEXT,
    account TEXT,
    created_at INTEGER NOT NULL,
    iban TEXT,
    address TEXT,
    waits_until INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX refunds_by_gift ON refunds (gift_id);
CREATE INDEX refunds_owed ON refunds (id) WHERE state = 'owed';

CREATE TABLE relations (
    member_id TEXT NOT NULL REFERENCES members (id),
    other_id TEXT NOT NULL REFERENCES members (id),
    relation TEXT NOT NULL,
    is_hidden INTEGER NOT NULL,
    PRIMARY KEY (member_id, other_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX relations_by_other ON relations (other_id, member_id);

CREATE TABLE reminders (
    member_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    due_at INTEGER,
    sent_at INTEGER,
    PRIMARY KEY (member_id, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX reminders_by_time ON reminders (due_at);

CREATE TABLE replies (
    key_hash BLOB NOT NULL PRIMARY KEY,
    fingerprint BLOB NOT NULL,
    is_refusal INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    reply BLOB NOT NULL
) STRICT;
CREATE INDEX replies_by_expiry ON replies (expires_at);

CREATE TABLE reports (
    id TEXT NOT NULL PRIMARY KEY,
    pot_id TEXT NOT NULL REFERENCES pots (id),
    reporter_id TEXT REFERENCES members (id),
    created_at INTEGER NOT NULL,
    reason TEXT NOT NULL,
    comment_id TEXT,
    source_hash BLOB
) STRICT;
CREATE INDEX reports_by_pot ON reports (pot_id);

CREATE TABLE reservations (
    pot_id TEXT NOT NULL PRIMARY KEY,
    member_id TEXT,
    key_hash BLOB,
    name TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX reservations_by_member ON reservations (member_id) WHERE member_id IS NOT NULL;

CREATE TABLE restores (
    id TEXT NOT NULL PRIMARY KEY,
    at INTEGER NOT NULL,
    backup_at INTEGER NOT NULL,
    holds_payments INTEGER NOT NULL,
    awaits_staff_check INTEGER NOT NULL,
    first_address_index INTEGER NOT NULL
) STRICT;

CREATE TABLE rules (
    id TEXT NOT NULL PRIMARY KEY,
    text TEXT,
    name TEXT,
    account TEXT,
    is_for_credits INTEGER NOT NULL,
    kind TEXT NOT NULL,
    target_id TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE sandbox_outbox (
    id TEXT NOT NULL PRIMARY KEY,
    recipient TEXT NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    sent_at INTEGER NOT NULL,
    member_id TEXT
) STRICT;
CREATE INDEX sandbox_outbox_by_member ON sandbox_outbox (member_id, id) WHERE member_id IS NOT NULL;
CREATE INDEX sandbox_outbox_by_recipient ON sandbox_outbox (recipient, id);

CREATE TABLE saved_accounts (
    owner_id TEXT NOT NULL PRIMARY KEY,
    iban TEXT NOT NULL,
    holder TEXT NOT NULL,
    address TEXT,
    unproven_until INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE search_pieces (
    kind TEXT NOT NULL,
    piece TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    PRIMARY KEY (kind, piece, subject_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE sessions (
    token_hash BLOB NOT NULL PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    member_id TEXT NOT NULL REFERENCES members (id),
    used_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    address TEXT NOT NULL,
    user_agent TEXT NOT NULL,
    device_id TEXT,
    is_familiar INTEGER NOT NULL DEFAULT 0,
    app_id TEXT,
    api_key TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX sessions_by_member ON sessions (member_id, id);

CREATE TABLE share_holders (
    subject_id TEXT NOT NULL,
    member_id TEXT NOT NULL,
    PRIMARY KEY (subject_id, member_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX share_holders_by_member ON share_holders (member_id);

CREATE TABLE shared_days (
    scope_id TEXT NOT NULL,
    day TEXT NOT NULL,
    amount INTEGER NOT NULL,
    payments INTEGER NOT NULL,
    PRIMARY KEY (scope_id, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE shares (
    subject_id TEXT NOT NULL PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;

CREATE TABLE shop_feeds (
    id TEXT NOT NULL PRIMARY KEY,
    link TEXT NOT NULL,
    round INTEGER NOT NULL,
    is_refreshing INTEGER NOT NULL,
    percent_done INTEGER NOT NULL,
    products INTEGER NOT NULL,
    refreshed_at INTEGER,
    error TEXT
) STRICT;

CREATE TABLE site (
    id INTEGER NOT NULL PRIMARY KEY,
    accent TEXT,
    logo_version TEXT,
    contact_name TEXT,
    contact_email TEXT,
    contact_phone TEXT,
    address TEXT,
    home_text TEXT,
    legal_notice TEXT,
    privacy_text TEXT,
    logo BLOB,
    app_icon BLOB
) STRICT;

CREATE TABLE spendings (
    subject_id TEXT NOT NULL PRIMARY KEY,
    id TEXT NOT NULL,
    pot_id TEXT NOT NULL,
    amount INTEGER NOT NULL,
    day TEXT NOT NULL,
    purpose TEXT,
    payee TEXT
) STRICT;
CREATE INDEX spendings_by_pot ON spendings (pot_id, day, id);

CREATE TABLE statement_pieces (
    statement_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (statement_id, number)
) STRICT;

CREATE TABLE statements (
    id TEXT NOT NULL PRIMARY KEY,
    file_name TEXT,
    state TEXT NOT NULL,
    iban TEXT NOT NULL,
    line_count INTEGER NOT NULL,
    lines_done INTEGER NOT NULL,
    turn INTEGER,
    created_at INTEGER NOT NULL,
    booked_at INTEGER,
    summary TEXT NOT NULL,
    layouts TEXT NOT NULL DEFAULT '{}',
    origin TEXT NOT NULL DEFAULT 'upload',
    digest BLOB,
    account_id TEXT NOT NULL DEFAULT 'first',
    is_account_chosen INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX statements_by_state ON statements (state, booked_at);

CREATE TABLE stripe_account (
    id INTEGER NOT NULL PRIMARY KEY,
    changes INTEGER NOT NULL,
    checked_changes INTEGER NOT NULL,
    read_from INTEGER,
    is_opened INTEGER NOT NULL,
    checked_at INTEGER,
    payments INTEGER,
    available INTEGER,
    issuing INTEGER,
    account TEXT,
    moved_at INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE stripe_refunds (
    id TEXT NOT NULL PRIMARY KEY,
    refund_id TEXT,
    amount INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX stripe_refunds_by_state ON stripe_refunds (state, refund_id);

CREATE TABLE stripe_transactions (
    id TEXT NOT NULL PRIMARY KEY,
    created_at INTEGER NOT NULL,
    pocket TEXT NOT NULL,
    standing TEXT NOT NULL,
    type TEXT NOT NULL,
    source_id TEXT,
    payment_id TEXT,
    amount INTEGER NOT NULL,
    fee INTEGER NOT NULL,
    currency TEXT NOT NULL,
    description TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX stripe_transactions_by_payment ON stripe_transactions (payment_id);
CREATE INDEX stripe_transactions_by_source ON stripe_transactions (source_id);
CREATE INDEX stripe_transactions_by_standing ON stripe_transactions (standing, pocket, amount);
CREATE INDEX stripe_transactions_in_reserve ON stripe_transactions (id) WHERE pocket = 'reserve';

CREATE TABLE table_layouts (
    fingerprint TEXT NOT NULL PRIMARY KEY,
    layout TEXT NOT NULL
) STRICT;

CREATE TABLE transfers (
    id TEXT NOT NULL PRIMARY KEY,
    sender_id TEXT NOT NULL,
    recipient_id TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    created_at INTEGER NOT NULL,
    description TEXT
) STRICT;
CREATE INDEX transfers_by_parties ON transfers (sender_id, recipient_id);

CREATE TABLE webhook_deliveries (
    webhook_id TEXT NOT NULL REFERENCES webhooks (id),
    event_number INTEGER NOT NULL,
    queued_at INTEGER NOT NULL,
    due_at INTEGER,
    attempts INTEGER NOT NULL,
    attempted_at INTEGER,
    status INTEGER,
    error TEXT,
    is_delivered INTEGER NOT NULL,
    PRIMARY KEY (webhook_id, event_number)
) STRICT, WITHOUT ROWID;
CREATE INDEX webhook_deliveries_due ON webhook_deliveries (webhook_id, due_at, event_number) WHERE due_at IS NOT NULL;

CREATE TABLE webhooks (
    id TEXT NOT NULL PRIMARY KEY,
    owner_id TEXT NOT NULL REFERENCES members (id),
    url TEXT NOT NULL,
    kinds TEXT NOT NULL,
    sealed_secret BLOB,
    is_paused INTEGER NOT NULL,
    is_failing INTEGER NOT NULL,
    leased_until INTEGER NOT NULL,
    resting_until INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE wish_list_items (
    list_id TEXT NOT NULL,
    pot_id TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (list_id, pot_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX wish_list_items_by_pot ON wish_list_items (pot_id, list_id);

CREATE TABLE wish_lists (
    id TEXT NOT NULL PRIMARY KEY,
    owner_id TEXT NOT NULL,
    partner_id TEXT,
    day TEXT,
    title TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX wish_lists_by_owner ON wish_lists (owner_id, id);
CREATE INDEX wish_lists_by_partner ON wish_lists (partner_id, id) WHERE partner_id IS NOT NULL;

CREATE TABLE word_endings (
    kind TEXT NOT NULL,
    ending TEXT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (kind, ending, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE word_places (
    kind TEXT NOT NULL,
    word TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    PRIMARY KEY (kind, word, subject_id)
) STRICT, WITHOUT ROWID;
