-- A database of schema 1, which every later server must open. Never edit it.
-- The secrets are "white-secret" and "black-secret".
PRAGMA application_id = 1129465683;
PRAGMA user_version = 1;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL, -- Unix seconds
    white_name TEXT NOT NULL, white_rating INTEGER NOT NULL, white_secret_sha256 BLOB NOT NULL,
    black_name TEXT NOT NULL, black_rating INTEGER NOT NULL, black_secret_sha256 BLOB NOT NULL,
    running INTEGER NOT NULL, -- whether the game has a deadline
    saved BLOB NOT NULL       -- as libchessrules saves it; its instants are uptime
) STRICT;
CREATE INDEX running_games ON games (id) WHERE running;
CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (1090000);
INSERT INTO games VALUES ('over', 1761998400,
    'Клуб Север', 1600, X'a4c1b68093b769b6c11c2039e9a6f8c4a2cb887a4cdc103a327d9591f1765b54',
    'Team South', 1800, X'4a34667ee0ad44d36f11b71c59a684a4e9f4f310d4ef5f898838f73ac4ee1489',
    0, X'43525347010000005a00000006000402c0a907030004000d0014c801020100a0f73601904e020100a0f73601904e00000504c09a0c1900a09c01cd0a1600a09c01b4121600a09c018e0f1600a09c01fb0f0102000000d0c4aafd');
INSERT INTO games VALUES ('running', 1761998400,
    'Клуб Север', 1600, X'a4c1b68093b769b6c11c2039e9a6f8c4a2cb887a4cdc103a327d9591f1765b54',
    'Team South', 1800, X'4a34667ee0ad44d36f11b71c59a684a4e9f4f310d4ef5f898838f73ac4ee1489',
    1, X'4352534701000000590000000600020280d30e030004000d0014c801020100c0cbc90201b0ea01020100c0cbc90201b0ea010000050480897a1900a09c018c0e1600a09c01b2111600a09c01c60a160ad00f00200059b91955');
