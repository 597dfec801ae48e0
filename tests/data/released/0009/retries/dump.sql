BEGIN TRANSACTION;
CREATE TABLE admin_guesses (
	address TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_admin_guesses PRIMARY KEY (address, mark)
);
CREATE TABLE admin_sessions (
	hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_admin_sessions PRIMARY KEY (hash)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE board_blocks (
	challenge_id TEXT NOT NULL, 
	cost INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	CONSTRAINT pk_board_blocks PRIMARY KEY (challenge_id, cost, at), 
	CONSTRAINT fk_board_blocks_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "board_blocks" VALUES('2e8d1a53e809e70d65faf3b6',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('37660f8aa40bc8312c1051c8',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('cf4505e1936849bb69d185f5',-2147483648,0,0);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	line TEXT NOT NULL, 
	line_hash TEXT NOT NULL, 
	allow_hints TEXT NOT NULL, 
	rank_by TEXT NOT NULL, 
	allow_undo BOOLEAN NOT NULL, 
	signed_in_only BOOLEAN NOT NULL, 
	rules_version INTEGER NOT NULL, 
	entrants INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	difficulty TEXT, 
	date TEXT, 
	"key" TEXT, 
	fingerprint TEXT, 
	maker_id TEXT, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_maker_id FOREIGN KEY(maker_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "challenges" VALUES('2e8d1a53e809e70d65faf3b6','klondike','{"draw":3,"passes":null,"scoring":"standard"}','4H QH TD JS 9S 9C 3D 6H 5D 3C 3S JC 2D AC 7C 7H QC TH KH AS 8D AH 6S 4C QD 8H 5C 7D JH TS 6D 5H 9D 4D 5S 6C 3H 8C 2C KD 9H 7S AD 2S 8S JD 2H TC QS KS 4S KC','48da0a02e2a1130327af0cd06b0ef34a','column3>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>diamonds*1 waste>column6*1 stock>waste*3 stock>waste*3 waste>column4*1 stock>waste*3 waste>stock*21 stock>waste*3 waste>column6*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>stock*20 stock>waste*3 waste>column5*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>column4*1 stock>waste*3 stock>waste*2 waste>stock*18 stock>waste*3 stock>waste*3 stock>waste*3 waste>clubs*1 stock>waste*3 stock>waste*3 waste>column4*1 stock>waste*3 waste>stock*16 stock>waste*3 waste>column4*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>column4*1 column7>column4*1 column1>column7*1 stock>waste*3 waste>column3*1 waste>column1*1 column7>column6*2 column7>column1*1 column7>hearts*1 waste>hearts*1 column5>column4*2 column5>spades*1 waste>spades*1 stock>waste*1 waste>stock*10 stock>waste*3 stock>waste*3 waste>hearts*1 column6>hearts*1 column4>hearts*1 column2>hearts*1 column5>hearts*1 column5>spades*1 column3>spades*1 column6>column5*4 column6>column3*1 column5>column7*5 column4>column5*8 column4>column6*1 column4>clubs*1 column3>clubs*1 column7>clubs*1 waste>clubs*1 waste>spades*1 column7>column4*5 column7>diamonds*1 column7>diamonds*1 waste>diamonds*1 column3>diamonds*1 column5>spades*1 column4>diamonds*1 column6>clubs*1 column4>spades*1 column5>diamonds*1 column5>spades*1 column6>diamonds*1 column4>hearts*1 column4>spades*1 column5>diamonds*1 waste>spades*1 stock>waste*3 waste>hearts*1 waste>column7*1 column6>column7*1 waste>clubs*1 column3>diamonds*1 column4>hearts*1 column4>spades*1 column6>column1*1 column6>clubs*1 column5>clubs*1 column1>clubs*1 column5>diamonds*1 column7>clubs*1 column5>spades*1 column1>diamonds*1 column7>diamonds*1 stock>waste*1 waste>clubs*1 waste>hearts*1 column2>hearts*1 column1>spades*1 column5>hearts*1','9bdb831047a0e6d678c67394','none','moves',1,0,1,0,1797662226459016,1798267025000000,NULL,NULL,'challenge-klondike','e85dec8df31742fe4e5b2e5e9019cc17','46fd99112ee43fae9e79f59c');
INSERT INTO "challenges" VALUES('37660f8aa40bc8312c1051c8','sleeping-jacks','{"hard":false}','4D 8H 4H 4C 8C 3D 7H 2H 5S 7D AC 5H 2C 4S 3S 6D 7C 5D 2S 3C 3H AD AH AS 6H 2D 5C 8D 6C 6S 7S 8S','5f11bdbbd52b1857f0d1f0979fc99485','column5>column3*1 column4>column5*1 hand>column5*1 column2>column5*1 column2>column4*1 column2>column1*1 column2>column5*1 column2>column1*1 column3>column2*2 column3>column4*1 column5>column3*2 column5>column2*1 column5>column2*3 hand>column3*1 column5>column3*2 column1>column5*3 hand>column5*1 column4>column5*3 column1>column4*1 column1>column3*1 column1>column2*1 column1>column5*1 column1>column3*1 hand>column5*1 column1>column5*1 column3>column1*1 column3>column1*1 column3>column1*3 column4>column3*2 column4>column5*1 column4>column1*1 column4>column5*1 column2>column4*1 column2>column4*1 column2>column4*3 column3>column2*1 column5>column3*3 column5>column2*1 column5>column2*1 column5>column3*1 column5>column3*1 column5>column4*1','1039b8ae18ce6b08fed626ac','none','moves',1,0,1,0,1797662226570165,1798267026000000,NULL,NULL,'challenge-sleeping-jacks','a5b70ca6229b11f0f7c001904bf5e9e8','46fd99112ee43fae9e79f59c');
INSERT INTO "challenges" VALUES('cf4505e1936849bb69d185f5','freecell','{}','6C 7C JS QS 8C 4C 4H 8D AC 5S 9H TS AD 9S JD 6S JH QH 7S 7H KD QC 8S JC 5D 3C 6H TC AH 3D 2C 2S 7D 4S 5H 6D 3S QD 9D 5C TH 9C AS KS 4D 2H TD KC 8H 2D KH 3H','d05560d054f18a5b4ef41da96b3b67b4','column3>cell1*1 column3>spades*1 column8>cell2*1 column3>cell3*1 column8>column3*1 column8>spades*1 column5>column3*1 column5>spades*1 column5>hearts*1 column6>hearts*1 column4>hearts*1 column6>column4*1 column5>cell4*1 column5>diamonds*1 column2>diamonds*1 column6>diamonds*1 column3>diamonds*1 column1>column2*1 column1>column8*1 column1>column5*1 column1>diamonds*1 column1>column6*1 column1>clubs*1 cell3>column1*1 column1>column5*2 column4>column1*2 column4>diamonds*1 column8>column1*2 column2>column1*2 column2>spades*1 column4>column6*1 column5>column4*2 column5>diamonds*1 column8>cell3*1 column8>diamonds*1 column7>column8*1 column7>diamonds*1 column7>clubs*1 column2>clubs*1 column8>diamonds*1 column2>column8*1 column2>spades*1 cell3>spades*1 column3>column2*2 column3>spades*1 column7>spades*1 column7>diamonds*1 column7>hearts*1 column4>hearts*1 cell1>column7*1 column6>column7*3 column6>spades*1 column6>clubs*1 column2>clubs*1 column2>hearts*1 column4>clubs*1 column2>clubs*1 column4>hearts*1 column1>hearts*1 column3>hearts*1 column4>spades*1 column5>clubs*1 column1>clubs*1 column1>hearts*1 column3>spades*1 column4>spades*1 column7>clubs*1 column1>clubs*1 column1>diamonds*1 cell4>diamonds*1 column7>hearts*1 column1>spades*1 column7>clubs*1 cell2>clubs*1 column8>hearts*1 column7>hearts*1','289284d44c0069e476b94649','none','moves',1,0,1,0,1797662226672407,1798267026000000,NULL,NULL,'challenge-freecell','6fb8ad2b3bf421ece1150e9ed43f72af','46fd99112ee43fae9e79f59c');
CREATE TABLE compatibility (
	revision TEXT NOT NULL, 
	compatible_with TEXT NOT NULL, 
	CONSTRAINT pk_compatibility PRIMARY KEY (revision)
);
INSERT INTO "compatibility" VALUES('0009','0007');
CREATE TABLE entries (
	player_id TEXT NOT NULL, 
	challenge_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	cost INTEGER NOT NULL, 
	entered_at BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	is_struck BOOLEAN NOT NULL, 
	moves INTEGER, 
	score INTEGER, 
	hints_used INTEGER, 
	undos_used INTEGER, 
	play_seconds INTEGER, 
	line_hash TEXT, 
	line TEXT, 
	CONSTRAINT pk_entries PRIMARY KEY (player_id, challenge_id), 
	CONSTRAINT fk_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_entries_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
CREATE TABLE events (
	game INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	at BIGINT NOT NULL, after_hint BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game, version), 
	CONSTRAINT fk_events_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES(1,1,'stock>waste*1',1797662225737325,0);
INSERT INTO "events" VALUES(1,2,'stock>waste*1',1797662225765816,0);
INSERT INTO "events" VALUES(1,3,'undo*1',1797662225787561,0);
INSERT INTO "events" VALUES(2,1,'hand>column1*1',1797662226490570,0);
INSERT INTO "events" VALUES(2,2,'hand>column2*1',1797662226501856,0);
INSERT INTO "events" VALUES(2,3,'undo*1',1797662226518815,0);
INSERT INTO "events" VALUES(3,1,'column1>cell1*1',1797662226612181,0);
INSERT INTO "events" VALUES(3,2,'cell1>cell2*1',1797662226623369,0);
INSERT INTO "events" VALUES(3,3,'undo*1',1797662226630411,0);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, best TEXT, best_at INTEGER DEFAULT '0' NOT NULL, hints TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
CREATE TABLE games (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	rules_version INTEGER NOT NULL, 
	options TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	seed TEXT, 
	chosen_by TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	move_count INTEGER NOT NULL, 
	score INTEGER, 
	redeals_left INTEGER, allow_undo BOOLEAN DEFAULT 1 NOT NULL, allow_hints TEXT DEFAULT 'all' NOT NULL, is_hinted BOOLEAN DEFAULT 0 NOT NULL, hints_used INTEGER, undos_used INTEGER DEFAULT '0' NOT NULL, play_time BIGINT DEFAULT '0' NOT NULL, difficulty TEXT, challenge_id TEXT, secret_until BIGINT, 
	CONSTRAINT uq_games_id UNIQUE (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'f49f0589bc5575c7f014a65b','46fd99112ee43fae9e79f59c','klondike',1,'{"draw":1,"passes":99,"scoring":"vegas"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797662225704035,1797662225787561,'playing',3,1,-52,98,1,'all',0,0,1,50236,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'67c4362b56fc5ca6d90c650c','46fd99112ee43fae9e79f59c','sleeping-jacks',1,'{"hard":true}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H','1','player',1797662226478478,1797662226518815,'playing',3,1,NULL,NULL,1,'all',0,0,1,28245,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'5a0c4408714925dd89be496d','46fd99112ee43fae9e79f59c','freecell',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797662226588107,1797662226630411,'playing',3,1,NULL,NULL,1,'all',0,0,1,18230,NULL,NULL,NULL);
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_token_hash FOREIGN KEY(token_hash) REFERENCES tokens (hash) ON DELETE CASCADE
);
CREATE TABLE "players" (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	issuer TEXT, 
	subject TEXT, is_anonymous BOOLEAN, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('46fd99112ee43fae9e79f59c',1797662225646061,NULL,NULL,NULL,NULL);
CREATE TABLE receipts (
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	from_version INTEGER NOT NULL, 
	to_version INTEGER NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (scope, "key"), 
	CONSTRAINT fk_receipts_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "receipts" VALUES('46fd99112ee43fae9e79f59c','create-freecell',3,'9c56e6f37127d557352401d299c0fb58',0,0);
INSERT INTO "receipts" VALUES('46fd99112ee43fae9e79f59c','create-klondike',1,'d2c73d76b0243914b76f5a78adf8bbfd',0,0);
INSERT INTO "receipts" VALUES('46fd99112ee43fae9e79f59c','create-sleeping-jacks',2,'6c400b8676d050f694c0d8a22e20a3d7',0,0);
INSERT INTO "receipts" VALUES('5a0c4408714925dd89be496d','batch',3,'7b5930ed1f9a7cd6041ecdde81833752',1,2);
INSERT INTO "receipts" VALUES('5a0c4408714925dd89be496d','move',3,'956f4f723d5cc1132506d59e5fc50642',0,1);
INSERT INTO "receipts" VALUES('5a0c4408714925dd89be496d','undo',3,'bbd77c9e1e86321d997af67199e7d989',2,3);
INSERT INTO "receipts" VALUES('67c4362b56fc5ca6d90c650c','batch',2,'ccf7dcef68b32a726469a6c2e66ed91b',1,2);
INSERT INTO "receipts" VALUES('67c4362b56fc5ca6d90c650c','move',2,'f60bb965a0975b37176408992741fc3a',0,1);
INSERT INTO "receipts" VALUES('67c4362b56fc5ca6d90c650c','undo',2,'bbd77c9e1e86321d997af67199e7d989',2,3);
INSERT INTO "receipts" VALUES('f49f0589bc5575c7f014a65b','batch',1,'760a97913db56af7c80591b6b3dad204',1,2);
INSERT INTO "receipts" VALUES('f49f0589bc5575c7f014a65b','move',1,'39d2254ce5415dd19d894357da37e38e',0,1);
INSERT INTO "receipts" VALUES('f49f0589bc5575c7f014a65b','undo',1,'bbd77c9e1e86321d997af67199e7d989',2,3);
CREATE TABLE records (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	won_unassisted INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	best_score INTEGER, 
	fewest_moves INTEGER, 
	best_seconds INTEGER, 
	CONSTRAINT pk_records PRIMARY KEY (player_id, variant, options), 
	CONSTRAINT fk_records_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE results (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	dealt_at BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	hints_used INTEGER, 
	undos_used INTEGER, 
	score INTEGER, 
	moves INTEGER, 
	seconds INTEGER, 
	CONSTRAINT pk_results PRIMARY KEY (player_id, variant, options, dealt_at, game_id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE reviews (
	game INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	graded INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (game), 
	CONSTRAINT fk_reviews_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f','3b53e1b7c32374698fd7d595','46fd99112ee43fae9e79f59c',1797662225653737);
CREATE INDEX ix_games_player ON games (player_id, created_at, id);
CREATE INDEX ix_receipts_game ON receipts (game);
CREATE INDEX ix_games_created ON games (created_at, id);
CREATE INDEX ix_games_kind ON games (variant, status, created_at, id);
CREATE INDEX ix_games_tally ON games (variant, status, chosen_by, move_count, score);
CREATE INDEX ix_tokens_player ON tokens (player_id);
CREATE INDEX ix_link_codes_token ON link_codes (token_hash);
CREATE INDEX ix_link_codes_expiry ON link_codes (expires_at);
CREATE UNIQUE INDEX ix_players_identity ON players (issuer, subject);
CREATE UNIQUE INDEX ix_challenges_daily ON challenges (variant, date);
CREATE INDEX ix_challenges_maker ON challenges (maker_id, "key");
CREATE INDEX ix_challenges_created ON challenges (created_at, id);
CREATE INDEX ix_entries_board ON entries (challenge_id, cost, at, player_id, is_struck);
CREATE INDEX ix_entries_line ON entries (challenge_id, line_hash, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
