-- `server`, `user` and `channel` are Discord's ids; times are seconds since 1970.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    starting_wallet INTEGER NOT NULL,
    channels TEXT NOT NULL DEFAULT '[]',  -- JSON; empty allows every channel
    last_setup TEXT,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
) STRICT;

-- Lasting rows point here and never at a user, so blanking `user` and `name` forgets a person.
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user INTEGER CHECK (user > 0),
    name TEXT,
    UNIQUE (server, user)
) STRICT;

CREATE TABLE forgotten (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    salt BLOB NOT NULL,
    digest BLOB NOT NULL,
    expires_at REAL NOT NULL
) STRICT;

CREATE TABLE preferences (
    user INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    dms_on INTEGER NOT NULL,
    dms_closed INTEGER NOT NULL,
    last_moved TEXT NOT NULL CHECK (last_moved IN ('dm', 'channel'))
) STRICT;

CREATE TABLE admin_actions (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    admin INTEGER NOT NULL REFERENCES members,
    action TEXT NOT NULL,
    detail TEXT NOT NULL
) STRICT;
CREATE INDEX admin_actions_by_server ON admin_actions (server);

-- The ledger ---------------------------------------------------------------------------------

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('bank', 'house', 'wallet', 'seat', 'board')),
    table_id TEXT NOT NULL,  -- empty away from a table; outlives the table, as the ledger does
    holder INTEGER NOT NULL,  -- a member, a computer (negative) or nobody (0)
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT no_overdraft CHECK (balance >= 0 OR kind IN ('bank', 'house')),
    UNIQUE (server, table_id, kind, holder)
) STRICT;

-- One row holds both entries, so half a transfer cannot be written.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    reason TEXT NOT NULL,
    source INTEGER NOT NULL REFERENCES accounts,
    target INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL CHECK (amount > 0),
    game TEXT,
    admin INTEGER REFERENCES members
) STRICT;
CREATE INDEX ledger_by_server ON ledger (server);
-- Without an index on each foreign key, purging a server scans the ledger once per account.
CREATE INDEX ledger_by_source ON ledger (source);
CREATE INDEX ledger_by_target ON ledger (target);
CREATE INDEX ledger_by_admin ON ledger (admin) WHERE admin IS NOT NULL;

CREATE TRIGGER ledger_moves_chips AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;

-- Results ------------------------------------------------------------------------------------

CREATE TABLE postings (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT,  -- NULL when a carried board is shared out
    kind TEXT NOT NULL,
    computers INTEGER NOT NULL,
    at REAL NOT NULL,
    UNIQUE (server, game)
) STRICT;

-- Numbered per member with a running total, so a plot can pick its points by key.
CREATE TABLE results (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    number INTEGER NOT NULL,
    posting INTEGER NOT NULL REFERENCES postings,
    net INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (member, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_posting ON results (posting);

CREATE TABLE standings (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT NOT NULL,  -- 'all', 'season 3' or '2026-W52'
    kind TEXT NOT NULL,  -- empty for all games together
    member INTEGER NOT NULL REFERENCES members,
    computers INTEGER NOT NULL,
    net INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    PRIMARY KEY (server, period, kind, member, computers)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_member ON standings (member, period);

-- Open tables --------------------------------------------------------------------------------

CREATE TABLE tables (
    id TEXT PRIMARY KEY CHECK (id != ''),
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (server, channel)
) STRICT;

-- From buy-in to cash-out, even with no chips left.
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user INTEGER NOT NULL,
    account INTEGER NOT NULL UNIQUE REFERENCES accounts,
    PRIMARY KEY (table_id, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE posts (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (table_id, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    setup TEXT NOT NULL
) STRICT;

CREATE TABLE inputs (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- Finished games -----------------------------------------------------------------------------

CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    finished_at REAL NOT NULL,
    record BLOB NOT NULL,
    UNIQUE (server, game)
) STRICT;
CREATE INDEX history_by_server ON history (server);

CREATE TABLE history_seats (
    history INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member INTEGER REFERENCES members,
    computer INTEGER CHECK (computer < 0),
    computer_name TEXT,
    PRIMARY KEY (history, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX history_seats_by_member ON history_seats (member);
