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
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "board_blocks" VALUES('2eb74aa68a2a784763dd639e',-2147483648,0,0);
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
INSERT INTO "challenges" VALUES('2eb74aa68a2a784763dd639e','klondike','{"draw":1,"passes":null,"scoring":"standard"}','2D 9C 3D 4S KC TC 5H TS 5D KH 6H JC 2S 6S 2C AH 4H 7S 7H 8H JS QD QC 7C 4D 3H QH 5S JH 4C TD AD AS TH 9D KS AC 3C 6C JD 8C 8D 8S 5C 7D 3S 9H QS 6D KD 9S 2H','41b3020ace9f56ca8fb563fbd82fc3ca','column3>column4*1 stock>waste*1 stock>waste*1 waste>column3*1 stock>waste*1 stock>waste*1 waste>diamonds*1 column1>diamonds*1 stock>waste*1 waste>spades*1 stock>waste*1 stock>waste*1 waste>column2*1 stock>waste*1 waste>column1*1 stock>waste*1 waste>clubs*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>column5*1 stock>waste*1 waste>column2*1 column4>column2*2 column4>clubs*1 column5>column4*2 column2>column4*5 column5>column2*1 column5>hearts*1 column7>column5*1 column7>column1*1 column3>column4*2 column3>diamonds*1 column7>diamonds*1 column6>column4*1 column5>column6*2 column7>column5*1 column7>column2*1 column7>spades*1 column4>column3*11 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>spades*1 column4>spades*1 column3>column7*2 column3>diamonds*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>diamonds*1 stock>waste*1 waste>column4*1 waste>column4*1 column6>spades*1 column3>spades*1 column2>spades*1 column6>column2*2 stock>waste*1 stock>waste*1 waste>hearts*1 column7>hearts*1 column6>column5*1 column6>hearts*1 waste>stock*11 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>clubs*1 column7>clubs*1 column7>hearts*1 column2>hearts*1 column6>column1*1 column3>hearts*1 stock>waste*1 stock>waste*1 stock>waste*1 waste>spades*1 stock>waste*1 waste>clubs*1 stock>waste*1 waste>diamonds*1 waste>diamonds*1 waste>clubs*1 column2>clubs*1 column3>clubs*1 column2>hearts*1 column2>clubs*1 column3>diamonds*1 column6>clubs*1 column1>clubs*1 stock>waste*1 waste>hearts*1 waste>hearts*1 waste>diamonds*1 waste>hearts*1 stock>waste*1 waste>spades*1 column3>spades*1 column5>spades*1 column3>diamonds*1 column3>clubs*1 column4>spades*1 column5>diamonds*1 column1>hearts*1 column5>clubs*1 column1>spades*1 column4>diamonds*1 column3>hearts*1','9a8d814633491abd94b54ad6','none','score',0,1,1,0,1794810911308889,1795415711000000,NULL,NULL,'challenge','f669b3379cd603177fc820611bae2d02','197237a6fbecf14274afaf29');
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
INSERT INTO "events" VALUES(4,1,'stock>waste*3',1798266911236560,0);
INSERT INTO "events" VALUES(4,2,'stock>waste*3',1798266911254060,0);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, best TEXT, best_at INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES(2,'column1>column2*1 column5>column1*1 hand>column2*1 column5>column2*1 column4>column5*1 column4>column1*1 column3>column4*1 column3>column2*1 column5>column3*3 hand>column1*1 column4>column1*3 column4>column2*1 column4>column5*1 column3>column4*1 column5>column3*2 hand>column4*1 column3>column4*1 column3>column5*1 column2>column3*3 column2>column4*1 column5>column4*2 column2>column5*3 column2>column3*1 hand>column3*1 column1>column3*3 column1>column5*1 column1>column5*1 column1>column4*1 column1>column2*1 column4>column1*3 column4>column2*1 column1>column2*1 column1>column3*1',0,NULL,NULL,0);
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
INSERT INTO "games" VALUES(1,'db5057e4152e8d8162455cde','197237a6fbecf14274afaf29','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','2H 4C 9D QH 7H 9C QS 7D TS JC 8C 3C TH JD 8D 6C AH KD AD 2D 9H 5C 6S TC KH 5S 6D QD 7C 3H 4S 5H AC 4D 3D 4H 7S 9S AS 8H JS 6H 3S QC 5D 2S JH 8S KS KC 2C TD','7f82252e9be15c0085c79ccd729a80be','server',1798266910875121,1798266910875121,'playing',0,0,0,NULL,0,'fair',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(2,'f71438fb2a2df3bb66cacbb5','197237a6fbecf14274afaf29','sleeping-jacks',1,'{"hard":false}','8S 4C 7H 5H AC 7D 4D 5C 6D 7C 4H 4S 5D 8C 5S 7S 6S 2D 8D 2S 3D AH 6C 3H 2H 3S AD 8H 2C 6H AS 3C','a2bf122a2427ae805463e542ad6225e6','server',1798266911166189,1798266911166189,'playing',0,0,NULL,NULL,1,'all',0,0,0,0,'easy',NULL,NULL);
INSERT INTO "games" VALUES(3,'72ef7c201fe0dc706e17234e','197237a6fbecf14274afaf29','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','6S 8H 4D AC 9H 5D KC 7D 2S 9C 8C 8D AS 4C TC 7C 9S 7H 6D QH QD JS 3C 6C KH 3S TS TH TD 4H QC KS 2C 5S KD 3H 8S AH 4S 6H 7S 3D JC JH 5C QS 9D 2H 5H 2D JD AD',NULL,'player',1798266911193512,1798266911193512,'playing',0,0,0,NULL,1,'all',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'c245b00dfb0c77ca6dc01fef','197237a6fbecf14274afaf29','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','6D 2H TC 8C 9D QD AH 4D 3S KS 7C 2C TD 5C AD 9C 7D KH 3D JD QH 2S 8D 6H KC QS 7S 9S 4C 3C 6C 9H 5S 2D 6S JH QC 4H AS KD 5D 7H 8S 3H TH JS 5H 8H AC JC TS 4S',NULL,'player',1798266911210464,1798266911254060,'playing',2,2,0,NULL,1,'all',0,0,0,17500,NULL,NULL,NULL);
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
	subject TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('197237a6fbecf14274afaf29',1798266910831970,NULL,NULL,NULL);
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
INSERT INTO "receipts" VALUES('197237a6fbecf14274afaf29','create-allow',1,'47290e04aadc733335cfdfabab78d0fe',0,0);
INSERT INTO "receipts" VALUES('197237a6fbecf14274afaf29','create-deal-number',4,'b715513720fcc4a26f4c30050d0eb047',0,0);
INSERT INTO "receipts" VALUES('197237a6fbecf14274afaf29','create-deal-text',3,'669350d16e61cc3749a459c0432ef5d5',0,0);
INSERT INTO "receipts" VALUES('197237a6fbecf14274afaf29','create-difficulty',2,'cfe6c638fc9a971cc8ee91d2eb329e4e',0,0);
INSERT INTO "receipts" VALUES('c245b00dfb0c77ca6dc01fef','batch-auto',4,'c24b52b5822760c3d83f738a60d9ff2e',1,2);
INSERT INTO "receipts" VALUES('c245b00dfb0c77ca6dc01fef','move-auto',4,'19bc392a5af55d45541d12e3e92d8952',0,1);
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
INSERT INTO "tokens" VALUES('5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f','125c32b655e7ba04e55823df','197237a6fbecf14274afaf29',1798266910839966);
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
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
