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
INSERT INTO "board_blocks" VALUES('415fa9c61e90bed58b7e606c',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('4f0d3ef70a3e50042a6498ea',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('6632a66086ecbc775de805b8',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('822d5b2780f8abc675fc501a',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('b282bb89e0cddc84977d52fd',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('ef5a4e5cde7bab23a19208bb',-2147483648,0,1);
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
INSERT INTO "challenges" VALUES('ef5a4e5cde7bab23a19208bb','klondike','{"draw":3,"passes":null,"scoring":"standard"}','4D 9C JD KD 5C 9H 7C 5H 8S 3H 5S 3S QC 6D AD 4S 8H JH TC QD TS TD 8D AS AC 7D 3C 4C 2H 6C 9S 2D KH TH 4H KC JS 7H 3D QS 6S 5D KS 8C AH 6H JC 2S 2C 9D 7S QH','a79b2790065547083e456005d50c55cd','column7>column2*1 column7>column1*1 column7>clubs*1 stock>waste*3 waste>column7*1 column5>column7*1 stock>waste*3 stock>waste*3 waste>column5*1 column7>column5*3 column4>column7*1 column4>diamonds*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>clubs*1 waste>column4*1 stock>waste*3 waste>stock*20 stock>waste*3 waste>diamonds*1 waste>column6*1 waste>column1*1 stock>waste*3 stock>waste*3 waste>diamonds*1 stock>waste*3 waste>column6*1 stock>waste*3 waste>hearts*1 column1>hearts*1 column1>clubs*1 column2>clubs*1 column1>diamonds*1 column6>diamonds*1 column3>diamonds*1 column6>column3*2 column6>spades*1 column4>spades*1 column4>hearts*1 stock>waste*3 waste>column6*1 column3>column6*3 column6>column3*5 stock>waste*2 waste>stock*13 stock>waste*3 waste>hearts*1 column2>hearts*1 column6>column2*1 column6>spades*1 stock>waste*3 stock>waste*3 waste>column6*1 waste>column1*1 column5>column1*5 column5>spades*1 column5>spades*1 column5>clubs*1 column3>clubs*1 column3>diamonds*1 waste>spades*1 column1>diamonds*1 stock>waste*3 waste>spades*1 column3>spades*1 column1>spades*1 column3>diamonds*1 column3>spades*1 column1>diamonds*1 column1>spades*1 waste>column1*1 waste>hearts*1 column3>diamonds*1 waste>column4*1 waste>hearts*1 column2>hearts*1 column7>column4*2 column4>column7*2 column4>spades*1 column7>column4*3 column7>clubs*1 column6>clubs*1 column2>clubs*1 column6>hearts*1 column4>clubs*1 column1>clubs*1 column1>diamonds*1 waste>column2*1 waste>hearts*1 column4>hearts*1 column4>clubs*1 column2>clubs*1 column1>spades*1 column4>diamonds*1 stock>waste*1 waste>hearts*1 waste>hearts*1','a20c396b3aaf44da917afd4e','none','moves',1,0,1,1,1797662221303723,1798267021000000,NULL,NULL,NULL,NULL,'cab78be75b4c42ef04146314');
INSERT INTO "challenges" VALUES('415fa9c61e90bed58b7e606c','klondike','{"draw":3,"passes":null,"scoring":"standard"}','6D 5D 8C 9H 7C TC 3C QS AD JS 3S 9C AH AS 8D 4H 3H 2C 9S TS 5S 6S TH 5H AC 4D QD 8S KH 6C 7H KS 9D 7D 2D 6H 2S 5C 3D KD KC TD 4C QC QH 8H 7S JD JC JH 4S 2H','03b079c424fd8d2454c34d439c133395','column3>spades*1 column3>diamonds*1 column4>column5*1 column4>column5*1 column5>column4*3 stock>waste*3 stock>waste*3 waste>column3*1 waste>column5*1 column7>column5*1 column4>column7*4 column3>column4*2 waste>column3*1 column7>column3*5 column7>clubs*1 column7>column4*1 column7>clubs*1 column7>hearts*1 column7>clubs*1 waste>column5*1 stock>waste*3 waste>spades*1 stock>waste*3 waste>column7*1 column2>column7*1 stock>waste*3 waste>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>hearts*1 waste>column2*1 waste>column7*1 waste>stock*14 stock>waste*3 waste>diamonds*1 stock>waste*3 waste>diamonds*1 column6>diamonds*1 waste>clubs*1 column6>column4*1 column6>column1*1 column6>hearts*1 column5>column7*4 column5>hearts*1 column5>spades*1 column2>spades*1 column1>spades*1 column2>diamonds*1 column4>hearts*1 column4>spades*1 column1>diamonds*1 column4>diamonds*1 waste>hearts*1 column7>hearts*1 waste>clubs*1 column5>clubs*1 column4>clubs*1 column3>diamonds*1 column6>clubs*1 column7>column4*1 column7>diamonds*1 stock>waste*3 stock>waste*3 waste>spades*1 column4>spades*1 column3>spades*1 waste>hearts*1 column4>hearts*1 column6>clubs*1 column7>spades*1 column3>hearts*1 column3>spades*1 column7>hearts*1 waste>hearts*1 stock>waste*2 waste>clubs*1 waste>column7*1 waste>clubs*1 waste>diamonds*1 column7>diamonds*1 column7>spades*1 column3>diamonds*1 column3>spades*1 column7>diamonds*1 waste>clubs*1 waste>hearts*1','221767f1aeb6779e18438c97','none','moves',1,0,1,1,1797662221368333,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL);
INSERT INTO "challenges" VALUES('4f0d3ef70a3e50042a6498ea','sleeping-jacks','{"hard":false}','5C 8C 8S 6C 3D 7D 4H 7C 6D 8D 2H 4C 7H 6S AH 3H AD 2D 4D 6H 7S 2S AC 5S 5H 3C 4S 5D AS 3S 8H 2C','45313f7d46a622a2e9f1c45e8982887c','hand>column1*1 column4>column1*1 column4>column3*1 column2>column4*1 column2>column5*1 column2>column1*1 column4>column2*2 hand>column2*1 column3>column2*2 column3>column1*1 column5>column3*2 hand>column3*1 column5>column3*1 column5>column2*1 column5>column4*1 column1>column5*3 column1>column4*1 column5>column4*1 column1>column5*1 column3>column1*1 column3>column4*1 column1>column4*2 hand>column5*1 column1>column5*1 column1>column4*1 column1>column3*1 column1>column5*1 column2>column1*3 column5>column2*2 column5>column1*1 column3>column1*1 column3>column2*2 column3>column5*1 column2>column3*1 column2>column3*1 column2>column3*1 column5>column2*3 column4>column5*3 column4>column2*1 column5>column2*1','f6b4dcf8c1f25356b748d412','none','moves',1,0,1,1,1797662222184766,1798267022000000,NULL,NULL,NULL,NULL,'cab78be75b4c42ef04146314');
INSERT INTO "challenges" VALUES('822d5b2780f8abc675fc501a','sleeping-jacks','{"hard":false}','3H 2H 5S 5H 7H 4C AC 6S AS 8H 3S 7C 2D 8C 4S 2S 5D 8S 4H AD 7S 3D AH 4D 8D 3C 6D 6C 6H 7D 2C 5C','c68053fc64ffadb764622094a770e464','column2>column4*1 column4>column3*2 hand>column3*1 column1>column3*1 column2>column1*1 column5>column2*1 hand>column2*1 column1>column2*2 column1>column5*1 column1>column3*1 column1>column2*1 column1>column4*1 column2>column1*3 column2>column4*1 column3>column4*2 column3>column1*1 column2>column1*2 column2>column5*1 hand>column5*1 column3>column5*3 column3>column2*1 hand>column2*1 column3>column2*1 column3>column4*1 column3>column5*1 column3>column1*1 column5>column3*1 column2>column5*1 column2>column3*1 column2>column3*2 column4>column2*3 column4>column2*1 column4>column2*3 column4>column5*1 column4>column3*1 column1>column4*3 column5>column1*2 column5>column4*1 column5>column4*3 column5>column1*1 column5>column3*1 column5>column2*1 column5>column1*1 column5>column4*1','6cfb4c732068a1caff62e4f4','none','moves',1,0,1,1,1797662222250576,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL);
INSERT INTO "challenges" VALUES('b282bb89e0cddc84977d52fd','freecell','{}','TS JS 6H 5S AS 6D 2C 7C 4C 5D 8H 7S 4H JC 3H JD 2D 6S AC KC 8S 9H AH 3D QC 8D 3C 8C 3S TD KD TH QH 7D QD QS 5H AD 4D 9S 5C 7H 4S 9D KH 2S KS 2H TC JH 6C 9C','f9cef24fa4aef908c7fc458e294f320a','column1>column2*1 column5>cell1*1 column5>column3*1 column5>cell2*1 column5>cell3*1 column5>column1*1 column5>spades*1 column6>spades*1 column6>diamonds*1 cell2>spades*1 column4>column6*1 column4>column2*1 column2>column4*3 column3>column2*2 column3>spades*1 column3>column7*1 column3>column1*1 column3>clubs*1 column7>column5*2 column7>cell2*1 column7>cell4*1 column7>hearts*1 column8>hearts*1 column7>hearts*1 column7>clubs*1 column1>clubs*1 column1>hearts*1 column2>hearts*1 column3>column8*1 column3>hearts*1 cell4>column3*1 column4>column3*4 column4>column3*1 column4>column7*1 column4>column8*1 column4>spades*1 column1>cell4*1 column1>column7*1 column1>column4*1 column1>diamonds*1 column1>clubs*1 cell4>clubs*1 column2>clubs*1 column2>hearts*1 column2>column3*1 column2>column6*1 column2>spades*1 column8>spades*1 cell3>spades*1 column8>hearts*1 column8>spades*1 column1>spades*1 column6>column1*3 column6>hearts*1 column8>hearts*1 column8>diamonds*1 cell2>diamonds*1 column2>diamonds*1 column2>spades*1 column6>column5*1 column6>diamonds*1 column3>diamonds*1 column1>diamonds*1 column8>column4*1 column8>clubs*1 column3>clubs*1 column1>clubs*1 column3>diamonds*1 column1>diamonds*1 column3>clubs*1 column3>hearts*1 column3>spades*1 column4>diamonds*1 column5>clubs*1 column4>clubs*1 column5>diamonds*1 column3>diamonds*1 column5>spades*1 column7>hearts*1 cell1>hearts*1 column7>clubs*1','af1f77d81092c1588a9f7684','none','moves',1,0,1,1,1797662223226272,1798267023000000,NULL,NULL,NULL,NULL,'cab78be75b4c42ef04146314');
INSERT INTO "challenges" VALUES('6632a66086ecbc775de805b8','freecell','{}','QH JH 3H JD QS 4H 8C 9S 6S 5H QC 3S 7D 9D 9C 6H 2D JS 5S 2H KC 3D 4D TS TH 4S AC 7H 7S 3C AH QD AD KS JC 8H 2C TD 4C 6C 5C 5D 2S 8S 9H 7C KD AS TC KH 8D 6D','6ac009744633917a313b435fecea1ba7','column8>spades*1 column3>cell1*1 column3>spades*1 column8>cell2*1 column3>column8*1 column3>clubs*1 column5>column1*1 column5>clubs*1 column4>column5*1 column4>column1*1 column6>column4*1 column6>column8*1 column6>clubs*1 column7>cell3*1 column7>clubs*1 column7>hearts*1 column7>column3*1 column4>column7*2 column4>column1*1 column4>hearts*1 column4>spades*1 column3>column5*2 column3>column2*1 column3>hearts*1 column1>column4*4 column1>clubs*1 column1>diamonds*1 cell2>clubs*1 column7>clubs*1 column7>column1*2 column7>clubs*1 column1>column3*3 column1>diamonds*1 column6>diamonds*1 column5>diamonds*1 column2>column7*2 column2>diamonds*1 column2>cell2*1 column2>spades*1 column5>spades*1 column5>diamonds*1 column1>spades*1 column5>spades*1 column5>cell4*1 column5>diamonds*1 cell1>diamonds*1 column6>diamonds*1 column6>hearts*1 column8>diamonds*1 column2>column1*1 column2>hearts*1 column8>column6*2 column8>column2*1 column8>hearts*1 column4>hearts*1 column3>hearts*1 column3>clubs*1 column4>spades*1 column4>hearts*1 column3>hearts*1 column4>clubs*1 column6>clubs*1 column8>spades*1 column2>spades*1 column1>spades*1 column2>hearts*1 column1>hearts*1 column4>diamonds*1 column5>spades*1 cell2>spades*1 column6>diamonds*1 cell3>diamonds*1 column7>clubs*1 cell4>clubs*1 column7>hearts*1','3ef97f5cde9fd3bc2e080f75','none','moves',1,0,1,1,1797662223330307,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL);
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
INSERT INTO "entries" VALUES('cab78be75b4c42ef04146314','ef5a4e5cde7bab23a19208bb','edcfe60a240d0dd8c790ad49',99,1797662220791056,1797662221255651,0,99,685,0,0,0,'a20c396b3aaf44da917afd4e','column7>column2*1 column7>column1*1 column7>clubs*1 stock>waste*3 waste>column7*1 column5>column7*1 stock>waste*3 stock>waste*3 waste>column5*1 column7>column5*3 column4>column7*1 column4>diamonds*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>clubs*1 waste>column4*1 stock>waste*3 waste>stock*20 stock>waste*3 waste>diamonds*1 waste>column6*1 waste>column1*1 stock>waste*3 stock>waste*3 waste>diamonds*1 stock>waste*3 waste>column6*1 stock>waste*3 waste>hearts*1 column1>hearts*1 column1>clubs*1 column2>clubs*1 column1>diamonds*1 column6>diamonds*1 column3>diamonds*1 column6>column3*2 column6>spades*1 column4>spades*1 column4>hearts*1 stock>waste*3 waste>column6*1 column3>column6*3 column6>column3*5 stock>waste*2 waste>stock*13 stock>waste*3 waste>hearts*1 column2>hearts*1 column6>column2*1 column6>spades*1 stock>waste*3 stock>waste*3 waste>column6*1 waste>column1*1 column5>column1*5 column5>spades*1 column5>spades*1 column5>clubs*1 column3>clubs*1 column3>diamonds*1 waste>spades*1 column1>diamonds*1 stock>waste*3 waste>spades*1 column3>spades*1 column1>spades*1 column3>diamonds*1 column3>spades*1 column1>diamonds*1 column1>spades*1 waste>column1*1 waste>hearts*1 column3>diamonds*1 waste>column4*1 waste>hearts*1 column2>hearts*1 column7>column4*2 column4>column7*2 column4>spades*1 column7>column4*3 column7>clubs*1 column6>clubs*1 column2>clubs*1 column6>hearts*1 column4>clubs*1 column1>clubs*1 column1>diamonds*1 waste>column2*1 waste>hearts*1 column4>hearts*1 column4>clubs*1 column2>clubs*1 column1>spades*1 column4>diamonds*1 stock>waste*1 waste>hearts*1 waste>hearts*1');
INSERT INTO "entries" VALUES('cab78be75b4c42ef04146314','415fa9c61e90bed58b7e606c','801ff8863e9d576a15be7a22',87,1797662221385490,1797662221878640,0,87,665,0,0,0,'221767f1aeb6779e18438c97','column3>spades*1 column3>diamonds*1 column4>column5*1 column4>column5*1 column5>column4*3 stock>waste*3 stock>waste*3 waste>column3*1 waste>column5*1 column7>column5*1 column4>column7*4 column3>column4*2 waste>column3*1 column7>column3*5 column7>clubs*1 column7>column4*1 column7>clubs*1 column7>hearts*1 column7>clubs*1 waste>column5*1 stock>waste*3 waste>spades*1 stock>waste*3 waste>column7*1 column2>column7*1 stock>waste*3 waste>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>hearts*1 waste>column2*1 waste>column7*1 waste>stock*14 stock>waste*3 waste>diamonds*1 stock>waste*3 waste>diamonds*1 column6>diamonds*1 waste>clubs*1 column6>column4*1 column6>column1*1 column6>hearts*1 column5>column7*4 column5>hearts*1 column5>spades*1 column2>spades*1 column1>spades*1 column2>diamonds*1 column4>hearts*1 column4>spades*1 column1>diamonds*1 column4>diamonds*1 waste>hearts*1 column7>hearts*1 waste>clubs*1 column5>clubs*1 column4>clubs*1 column3>diamonds*1 column6>clubs*1 column7>column4*1 column7>diamonds*1 stock>waste*3 stock>waste*3 waste>spades*1 column4>spades*1 column3>spades*1 waste>hearts*1 column4>hearts*1 column6>clubs*1 column7>spades*1 column3>hearts*1 column3>spades*1 column7>hearts*1 waste>hearts*1 stock>waste*2 waste>clubs*1 waste>column7*1 waste>clubs*1 waste>diamonds*1 column7>diamonds*1 column7>spades*1 column3>diamonds*1 column3>spades*1 column7>diamonds*1 waste>clubs*1 waste>hearts*1');
INSERT INTO "entries" VALUES('cab78be75b4c42ef04146314','4f0d3ef70a3e50042a6498ea','1d3c5a48abebd8ddaf713e33',40,1797662222082955,1797662222144555,0,40,NULL,0,0,0,'f6b4dcf8c1f25356b748d412','hand>column1*1 column4>column1*1 column4>column3*1 column2>column4*1 column2>column5*1 column2>column1*1 column4>column2*2 hand>column2*1 column3>column2*2 column3>column1*1 column5>column3*2 hand>column3*1 column5>column3*1 column5>column2*1 column5>column4*1 column1>column5*3 column1>column4*1 column5>column4*1 column1>column5*1 column3>column1*1 column3>column4*1 column1>column4*2 hand>column5*1 column1>column5*1 column1>column4*1 column1>column3*1 column1>column5*1 column2>column1*3 column5>column2*2 column5>column1*1 column3>column1*1 column3>column2*2 column3>column5*1 column2>column3*1 column2>column3*1 column2>column3*1 column5>column2*3 column4>column5*3 column4>column2*1 column5>column2*1');
INSERT INTO "entries" VALUES('cab78be75b4c42ef04146314','822d5b2780f8abc675fc501a','81d3dc49c09ae3ecf032c02e',44,1797662222269387,1797662222355770,0,44,NULL,0,0,0,'6cfb4c732068a1caff62e4f4','column2>column4*1 column4>column3*2 hand>column3*1 column1>column3*1 column2>column1*1 column5>column2*1 hand>column2*1 column1>column2*2 column1>column5*1 column1>column3*1 column1>column2*1 column1>column4*1 column2>column1*3 column2>column4*1 column3>column4*2 column3>column1*1 column2>column1*2 column2>column5*1 hand>column5*1 column3>column5*3 column3>column2*1 hand>column2*1 column3>column2*1 column3>column4*1 column3>column5*1 column3>column1*1 column5>column3*1 column2>column5*1 column2>column3*1 column2>column3*2 column4>column2*3 column4>column2*1 column4>column2*3 column4>column5*1 column4>column3*1 column1>column4*3 column5>column1*2 column5>column4*1 column5>column4*3 column5>column1*1 column5>column3*1 column5>column2*1 column5>column1*1 column5>column4*1');
INSERT INTO "entries" VALUES('cab78be75b4c42ef04146314','b282bb89e0cddc84977d52fd','04675f839f9ad8c469d37cdf',81,1797662223041487,1797662223154097,0,81,NULL,0,0,0,'af1f77d81092c1588a9f7684','column1>column2*1 column5>cell1*1 column5>column3*1 column5>cell2*1 column5>cell3*1 column5>column1*1 column5>spades*1 column6>spades*1 column6>diamonds*1 cell2>spades*1 column4>column6*1 column4>column2*1 column2>column4*3 column3>column2*2 column3>spades*1 column3>column7*1 column3>column1*1 column3>clubs*1 column7>column5*2 column7>cell2*1 column7>cell4*1 column7>hearts*1 column8>hearts*1 column7>hearts*1 column7>clubs*1 column1>clubs*1 column1>hearts*1 column2>hearts*1 column3>column8*1 column3>hearts*1 cell4>column3*1 column4>column3*4 column4>column3*1 column4>column7*1 column4>column8*1 column4>spades*1 column1>cell4*1 column1>column7*1 column1>column4*1 column1>diamonds*1 column1>clubs*1 cell4>clubs*1 column2>clubs*1 column2>hearts*1 column2>column3*1 column2>column6*1 column2>spades*1 column8>spades*1 cell3>spades*1 column8>hearts*1 column8>spades*1 column1>spades*1 column6>column1*3 column6>hearts*1 column8>hearts*1 column8>diamonds*1 cell2>diamonds*1 column2>diamonds*1 column2>spades*1 column6>column5*1 column6>diamonds*1 column3>diamonds*1 column1>diamonds*1 column8>column4*1 column8>clubs*1 column3>clubs*1 column1>clubs*1 column3>diamonds*1 column1>diamonds*1 column3>clubs*1 column3>hearts*1 column3>spades*1 column4>diamonds*1 column5>clubs*1 column4>clubs*1 column5>diamonds*1 column3>diamonds*1 column5>spades*1 column7>hearts*1 cell1>hearts*1 column7>clubs*1');
INSERT INTO "entries" VALUES('cab78be75b4c42ef04146314','6632a66086ecbc775de805b8','4add6d5162c37be9ef592370',75,1797662223347922,1797662223461362,0,75,NULL,0,0,0,'3ef97f5cde9fd3bc2e080f75','column8>spades*1 column3>cell1*1 column3>spades*1 column8>cell2*1 column3>column8*1 column3>clubs*1 column5>column1*1 column5>clubs*1 column4>column5*1 column4>column1*1 column6>column4*1 column6>column8*1 column6>clubs*1 column7>cell3*1 column7>clubs*1 column7>hearts*1 column7>column3*1 column4>column7*2 column4>column1*1 column4>hearts*1 column4>spades*1 column3>column5*2 column3>column2*1 column3>hearts*1 column1>column4*4 column1>clubs*1 column1>diamonds*1 cell2>clubs*1 column7>clubs*1 column7>column1*2 column7>clubs*1 column1>column3*3 column1>diamonds*1 column6>diamonds*1 column5>diamonds*1 column2>column7*2 column2>diamonds*1 column2>cell2*1 column2>spades*1 column5>spades*1 column5>diamonds*1 column1>spades*1 column5>spades*1 column5>cell4*1 column5>diamonds*1 cell1>diamonds*1 column6>diamonds*1 column6>hearts*1 column8>diamonds*1 column2>column1*1 column2>hearts*1 column8>column6*2 column8>column2*1 column8>hearts*1 column4>hearts*1 column3>hearts*1 column3>clubs*1 column4>spades*1 column4>hearts*1 column3>hearts*1 column4>clubs*1 column6>clubs*1 column8>spades*1 column2>spades*1 column1>spades*1 column2>hearts*1 column1>hearts*1 column4>diamonds*1 column5>spades*1 cell2>spades*1 column6>diamonds*1 cell3>diamonds*1 column7>clubs*1 cell4>clubs*1 column7>hearts*1');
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
INSERT INTO "events" VALUES(1,1,'stock>waste*1',1797662220526618,0);
INSERT INTO "events" VALUES(1,2,'stock>waste*1',1797662220576235,0);
INSERT INTO "events" VALUES(1,3,'stock>waste*1',1797662220599171,0);
INSERT INTO "events" VALUES(1,4,'undo*1',1797662220615408,0);
INSERT INTO "events" VALUES(3,1,'resign',1797662220746213,1);
INSERT INTO "events" VALUES(4,1,'column7>column2*1',1797662220873576,0);
INSERT INTO "events" VALUES(4,2,'column7>column1*1',1797662220903355,0);
INSERT INTO "events" VALUES(4,3,'column7>clubs*1',1797662220917782,0);
INSERT INTO "events" VALUES(4,4,'stock>waste*3',1797662220917782,0);
INSERT INTO "events" VALUES(4,5,'waste>column7*1',1797662220941949,0);
INSERT INTO "events" VALUES(4,6,'column5>column7*1',1797662220941949,0);
INSERT INTO "events" VALUES(4,7,'stock>waste*3',1797662220941949,0);
INSERT INTO "events" VALUES(4,8,'stock>waste*3',1797662220941949,0);
INSERT INTO "events" VALUES(4,9,'waste>column5*1',1797662220962390,0);
INSERT INTO "events" VALUES(4,10,'column7>column5*3',1797662220962390,0);
INSERT INTO "events" VALUES(4,11,'column4>column7*1',1797662220990947,0);
INSERT INTO "events" VALUES(4,12,'column4>diamonds*1',1797662221012007,0);
INSERT INTO "events" VALUES(4,13,'stock>waste*3',1797662221012007,0);
INSERT INTO "events" VALUES(4,14,'stock>waste*3',1797662221012007,0);
INSERT INTO "events" VALUES(4,15,'stock>waste*3',1797662221012007,0);
INSERT INTO "events" VALUES(4,16,'stock>waste*3',1797662221012007,0);
INSERT INTO "events" VALUES(4,17,'waste>clubs*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,18,'waste>column4*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,19,'stock>waste*3',1797662221033698,0);
INSERT INTO "events" VALUES(4,20,'waste>stock*20',1797662221033698,0);
INSERT INTO "events" VALUES(4,21,'stock>waste*3',1797662221033698,0);
INSERT INTO "events" VALUES(4,22,'waste>diamonds*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,23,'waste>column6*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,24,'waste>column1*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,25,'stock>waste*3',1797662221033698,0);
INSERT INTO "events" VALUES(4,26,'stock>waste*3',1797662221033698,0);
INSERT INTO "events" VALUES(4,27,'waste>diamonds*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,28,'stock>waste*3',1797662221033698,0);
INSERT INTO "events" VALUES(4,29,'waste>column6*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,30,'stock>waste*3',1797662221033698,0);
INSERT INTO "events" VALUES(4,31,'waste>hearts*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,32,'column1>hearts*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,33,'column1>clubs*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,34,'column2>clubs*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,35,'column1>diamonds*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,36,'column6>diamonds*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,37,'column3>diamonds*1',1797662221033698,0);
INSERT INTO "events" VALUES(4,38,'column6>column3*2',1797662221054130,0);
INSERT INTO "events" VALUES(4,39,'column6>spades*1',1797662221074095,0);
INSERT INTO "events" VALUES(4,40,'column4>spades*1',1797662221074095,0);
INSERT INTO "events" VALUES(4,41,'column4>hearts*1',1797662221074095,0);
INSERT INTO "events" VALUES(4,42,'stock>waste*3',1797662221074095,0);
INSERT INTO "events" VALUES(4,43,'waste>column6*1',1797662221097759,0);
INSERT INTO "events" VALUES(4,44,'column3>column6*3',1797662221097759,0);
INSERT INTO "events" VALUES(4,45,'column6>column3*5',1797662221114191,0);
INSERT INTO "events" VALUES(4,46,'stock>waste*2',1797662221114191,0);
INSERT INTO "events" VALUES(4,47,'waste>stock*13',1797662221114191,0);
INSERT INTO "events" VALUES(4,48,'stock>waste*3',1797662221114191,0);
INSERT INTO "events" VALUES(4,49,'waste>hearts*1',1797662221114191,0);
INSERT INTO "events" VALUES(4,50,'column2>hearts*1',1797662221114191,0);
INSERT INTO "events" VALUES(4,51,'column6>column2*1',1797662221143029,0);
INSERT INTO "events" VALUES(4,52,'column6>spades*1',1797662221163287,0);
INSERT INTO "events" VALUES(4,53,'stock>waste*3',1797662221163287,0);
INSERT INTO "events" VALUES(4,54,'stock>waste*3',1797662221163287,0);
INSERT INTO "events" VALUES(4,55,'waste>column6*1',1797662221178191,0);
INSERT INTO "events" VALUES(4,56,'waste>column1*1',1797662221178191,0);
INSERT INTO "events" VALUES(4,57,'column5>column1*5',1797662221178191,0);
INSERT INTO "events" VALUES(4,58,'column5>spades*1',1797662221201785,0);
INSERT INTO "events" VALUES(4,59,'column5>spades*1',1797662221217875,0);
INSERT INTO "events" VALUES(4,60,'column5>clubs*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,61,'column3>clubs*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,62,'column3>diamonds*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,63,'waste>spades*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,64,'column1>diamonds*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,65,'stock>waste*3',1797662221240337,0);
INSERT INTO "events" VALUES(4,66,'waste>spades*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,67,'column3>spades*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,68,'column1>spades*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,69,'column3>diamonds*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,70,'column3>spades*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,71,'column1>diamonds*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,72,'column1>spades*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,73,'waste>column1*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,74,'waste>hearts*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,75,'column3>diamonds*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,76,'waste>column4*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,77,'waste>hearts*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,78,'column2>hearts*1',1797662221240337,0);
INSERT INTO "events" VALUES(4,79,'column7>column4*2',1797662221240337,0);
INSERT INTO "events" VALUES(4,80,'column4>column7*2',1797662221255651,0);
INSERT INTO "events" VALUES(4,81,'column4>spades*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,82,'column7>column4*3',1797662221255651,0);
INSERT INTO "events" VALUES(4,83,'column7>clubs*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,84,'column6>clubs*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,85,'column2>clubs*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,86,'column6>hearts*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,87,'column4>clubs*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,88,'column1>clubs*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,89,'column1>diamonds*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,90,'waste>column2*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,91,'waste>hearts*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,92,'column4>hearts*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,93,'column4>clubs*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,94,'column2>clubs*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,95,'column1>spades*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,96,'column4>diamonds*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,97,'stock>waste*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,98,'waste>hearts*1',1797662221255651,0);
INSERT INTO "events" VALUES(4,99,'waste>hearts*1',1797662221255651,0);
INSERT INTO "events" VALUES(6,1,'column3>spades*1',1797662221461203,0);
INSERT INTO "events" VALUES(6,2,'column3>diamonds*1',1797662221487399,0);
INSERT INTO "events" VALUES(6,3,'column4>column5*1',1797662221487399,0);
INSERT INTO "events" VALUES(6,4,'column4>column5*1',1797662221501954,0);
INSERT INTO "events" VALUES(6,5,'column5>column4*3',1797662221521880,0);
INSERT INTO "events" VALUES(6,6,'stock>waste*3',1797662221521880,0);
INSERT INTO "events" VALUES(6,7,'stock>waste*3',1797662221521880,0);
INSERT INTO "events" VALUES(6,8,'waste>column3*1',1797662221548931,0);
INSERT INTO "events" VALUES(6,9,'waste>column5*1',1797662221548931,0);
INSERT INTO "events" VALUES(6,10,'column7>column5*1',1797662221548931,0);
INSERT INTO "events" VALUES(6,11,'column4>column7*4',1797662221568274,0);
INSERT INTO "events" VALUES(6,12,'column3>column4*2',1797662221585405,0);
INSERT INTO "events" VALUES(6,13,'waste>column3*1',1797662221585405,0);
INSERT INTO "events" VALUES(6,14,'column7>column3*5',1797662221585405,0);
INSERT INTO "events" VALUES(6,15,'column7>clubs*1',1797662221601250,0);
INSERT INTO "events" VALUES(6,16,'column7>column4*1',1797662221624780,0);
INSERT INTO "events" VALUES(6,17,'column7>clubs*1',1797662221640656,0);
INSERT INTO "events" VALUES(6,18,'column7>hearts*1',1797662221661817,0);
INSERT INTO "events" VALUES(6,19,'column7>clubs*1',1797662221690986,0);
INSERT INTO "events" VALUES(6,20,'waste>column5*1',1797662221690986,0);
INSERT INTO "events" VALUES(6,21,'stock>waste*3',1797662221690986,0);
INSERT INTO "events" VALUES(6,22,'waste>spades*1',1797662221709738,0);
INSERT INTO "events" VALUES(6,23,'stock>waste*3',1797662221709738,0);
INSERT INTO "events" VALUES(6,24,'waste>column7*1',1797662221737601,0);
INSERT INTO "events" VALUES(6,25,'column2>column7*1',1797662221737601,0);
INSERT INTO "events" VALUES(6,26,'stock>waste*3',1797662221737601,0);
INSERT INTO "events" VALUES(6,27,'waste>clubs*1',1797662221761608,0);
INSERT INTO "events" VALUES(6,28,'stock>waste*3',1797662221761608,0);
INSERT INTO "events" VALUES(6,29,'stock>waste*3',1797662221761608,0);
INSERT INTO "events" VALUES(6,30,'stock>waste*3',1797662221761608,0);
INSERT INTO "events" VALUES(6,31,'waste>hearts*1',1797662221778654,0);
INSERT INTO "events" VALUES(6,32,'waste>column2*1',1797662221778654,0);
INSERT INTO "events" VALUES(6,33,'waste>column7*1',1797662221778654,0);
INSERT INTO "events" VALUES(6,34,'waste>stock*14',1797662221778654,0);
INSERT INTO "events" VALUES(6,35,'stock>waste*3',1797662221778654,0);
INSERT INTO "events" VALUES(6,36,'waste>diamonds*1',1797662221778654,0);
INSERT INTO "events" VALUES(6,37,'stock>waste*3',1797662221778654,0);
INSERT INTO "events" VALUES(6,38,'waste>diamonds*1',1797662221778654,0);
INSERT INTO "events" VALUES(6,39,'column6>diamonds*1',1797662221778654,0);
INSERT INTO "events" VALUES(6,40,'waste>clubs*1',1797662221778654,0);
INSERT INTO "events" VALUES(6,41,'column6>column4*1',1797662221799902,0);
INSERT INTO "events" VALUES(6,42,'column6>column1*1',1797662221813817,0);
INSERT INTO "events" VALUES(6,43,'column6>hearts*1',1797662221830080,0);
INSERT INTO "events" VALUES(6,44,'column5>column7*4',1797662221830080,0);
INSERT INTO "events" VALUES(6,45,'column5>hearts*1',1797662221850876,0);
INSERT INTO "events" VALUES(6,46,'column5>spades*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,47,'column2>spades*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,48,'column1>spades*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,49,'column2>diamonds*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,50,'column4>hearts*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,51,'column4>spades*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,52,'column1>diamonds*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,53,'column4>diamonds*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,54,'waste>hearts*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,55,'column7>hearts*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,56,'waste>clubs*1',1797662221870927,0);
INSERT INTO "events" VALUES(6,57,'column5>clubs*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,58,'column4>clubs*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,59,'column3>diamonds*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,60,'column6>clubs*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,61,'column7>column4*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,62,'column7>diamonds*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,63,'stock>waste*3',1797662221878640,0);
INSERT INTO "events" VALUES(6,64,'stock>waste*3',1797662221878640,0);
INSERT INTO "events" VALUES(6,65,'waste>spades*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,66,'column4>spades*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,67,'column3>spades*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,68,'waste>hearts*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,69,'column4>hearts*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,70,'column6>clubs*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,71,'column7>spades*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,72,'column3>hearts*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,73,'column3>spades*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,74,'column7>hearts*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,75,'waste>hearts*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,76,'stock>waste*2',1797662221878640,0);
INSERT INTO "events" VALUES(6,77,'waste>clubs*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,78,'waste>column7*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,79,'waste>clubs*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,80,'waste>diamonds*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,81,'column7>diamonds*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,82,'column7>spades*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,83,'column3>diamonds*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,84,'column3>spades*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,85,'column7>diamonds*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,86,'waste>clubs*1',1797662221878640,0);
INSERT INTO "events" VALUES(6,87,'waste>hearts*1',1797662221878640,0);
INSERT INTO "events" VALUES(8,1,'hand>column1*1',1797662221912407,0);
INSERT INTO "events" VALUES(8,2,'hand>column2*1',1797662221929766,0);
INSERT INTO "events" VALUES(8,3,'hand>column3*1',1797662221945226,0);
INSERT INTO "events" VALUES(8,4,'undo*1',1797662221949743,0);
INSERT INTO "events" VALUES(10,1,'resign',1797662222037196,1);
INSERT INTO "events" VALUES(11,1,'hand>column1*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,2,'column4>column1*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,3,'column4>column3*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,4,'column2>column4*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,5,'column2>column5*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,6,'column2>column1*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,7,'column4>column2*2',1797662222144555,0);
INSERT INTO "events" VALUES(11,8,'hand>column2*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,9,'column3>column2*2',1797662222144555,0);
INSERT INTO "events" VALUES(11,10,'column3>column1*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,11,'column5>column3*2',1797662222144555,0);
INSERT INTO "events" VALUES(11,12,'hand>column3*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,13,'column5>column3*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,14,'column5>column2*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,15,'column5>column4*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,16,'column1>column5*3',1797662222144555,0);
INSERT INTO "events" VALUES(11,17,'column1>column4*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,18,'column5>column4*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,19,'column1>column5*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,20,'column3>column1*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,21,'column3>column4*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,22,'column1>column4*2',1797662222144555,0);
INSERT INTO "events" VALUES(11,23,'hand>column5*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,24,'column1>column5*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,25,'column1>column4*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,26,'column1>column3*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,27,'column1>column5*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,28,'column2>column1*3',1797662222144555,0);
INSERT INTO "events" VALUES(11,29,'column5>column2*2',1797662222144555,0);
INSERT INTO "events" VALUES(11,30,'column5>column1*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,31,'column3>column1*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,32,'column3>column2*2',1797662222144555,0);
INSERT INTO "events" VALUES(11,33,'column3>column5*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,34,'column2>column3*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,35,'column2>column3*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,36,'column2>column3*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,37,'column5>column2*3',1797662222144555,0);
INSERT INTO "events" VALUES(11,38,'column4>column5*3',1797662222144555,0);
INSERT INTO "events" VALUES(11,39,'column4>column2*1',1797662222144555,0);
INSERT INTO "events" VALUES(11,40,'column5>column2*1',1797662222144555,0);
INSERT INTO "events" VALUES(13,1,'column2>column4*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,2,'column4>column3*2',1797662222355770,0);
INSERT INTO "events" VALUES(13,3,'hand>column3*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,4,'column1>column3*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,5,'column2>column1*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,6,'column5>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,7,'hand>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,8,'column1>column2*2',1797662222355770,0);
INSERT INTO "events" VALUES(13,9,'column1>column5*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,10,'column1>column3*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,11,'column1>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,12,'column1>column4*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,13,'column2>column1*3',1797662222355770,0);
INSERT INTO "events" VALUES(13,14,'column2>column4*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,15,'column3>column4*2',1797662222355770,0);
INSERT INTO "events" VALUES(13,16,'column3>column1*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,17,'column2>column1*2',1797662222355770,0);
INSERT INTO "events" VALUES(13,18,'column2>column5*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,19,'hand>column5*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,20,'column3>column5*3',1797662222355770,0);
INSERT INTO "events" VALUES(13,21,'column3>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,22,'hand>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,23,'column3>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,24,'column3>column4*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,25,'column3>column5*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,26,'column3>column1*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,27,'column5>column3*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,28,'column2>column5*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,29,'column2>column3*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,30,'column2>column3*2',1797662222355770,0);
INSERT INTO "events" VALUES(13,31,'column4>column2*3',1797662222355770,0);
INSERT INTO "events" VALUES(13,32,'column4>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,33,'column4>column2*3',1797662222355770,0);
INSERT INTO "events" VALUES(13,34,'column4>column5*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,35,'column4>column3*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,36,'column1>column4*3',1797662222355770,0);
INSERT INTO "events" VALUES(13,37,'column5>column1*2',1797662222355770,0);
INSERT INTO "events" VALUES(13,38,'column5>column4*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,39,'column5>column4*3',1797662222355770,0);
INSERT INTO "events" VALUES(13,40,'column5>column1*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,41,'column5>column3*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,42,'column5>column2*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,43,'column5>column1*1',1797662222355770,0);
INSERT INTO "events" VALUES(13,44,'column5>column4*1',1797662222355770,0);
INSERT INTO "events" VALUES(15,1,'column1>cell1*1',1797662222396904,0);
INSERT INTO "events" VALUES(15,2,'cell1>cell2*1',1797662222437482,0);
INSERT INTO "events" VALUES(15,3,'cell2>cell1*1',1797662222467716,0);
INSERT INTO "events" VALUES(15,4,'undo*1',1797662222486495,0);
INSERT INTO "events" VALUES(17,1,'resign',1797662222621527,1);
INSERT INTO "events" VALUES(18,1,'column1>column2*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,2,'column5>cell1*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,3,'column5>column3*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,4,'column5>cell2*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,5,'column5>cell3*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,6,'column5>column1*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,7,'column5>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,8,'column6>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,9,'column6>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,10,'cell2>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,11,'column4>column6*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,12,'column4>column2*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,13,'column2>column4*3',1797662223154097,0);
INSERT INTO "events" VALUES(18,14,'column3>column2*2',1797662223154097,0);
INSERT INTO "events" VALUES(18,15,'column3>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,16,'column3>column7*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,17,'column3>column1*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,18,'column3>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,19,'column7>column5*2',1797662223154097,0);
INSERT INTO "events" VALUES(18,20,'column7>cell2*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,21,'column7>cell4*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,22,'column7>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,23,'column8>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,24,'column7>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,25,'column7>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,26,'column1>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,27,'column1>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,28,'column2>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,29,'column3>column8*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,30,'column3>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,31,'cell4>column3*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,32,'column4>column3*4',1797662223154097,0);
INSERT INTO "events" VALUES(18,33,'column4>column3*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,34,'column4>column7*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,35,'column4>column8*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,36,'column4>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,37,'column1>cell4*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,38,'column1>column7*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,39,'column1>column4*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,40,'column1>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,41,'column1>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,42,'cell4>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,43,'column2>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,44,'column2>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,45,'column2>column3*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,46,'column2>column6*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,47,'column2>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,48,'column8>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,49,'cell3>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,50,'column8>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,51,'column8>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,52,'column1>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,53,'column6>column1*3',1797662223154097,0);
INSERT INTO "events" VALUES(18,54,'column6>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,55,'column8>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,56,'column8>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,57,'cell2>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,58,'column2>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,59,'column2>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,60,'column6>column5*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,61,'column6>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,62,'column3>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,63,'column1>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,64,'column8>column4*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,65,'column8>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,66,'column3>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,67,'column1>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,68,'column3>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,69,'column1>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,70,'column3>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,71,'column3>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,72,'column3>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,73,'column4>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,74,'column5>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,75,'column4>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,76,'column5>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,77,'column3>diamonds*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,78,'column5>spades*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,79,'column7>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,80,'cell1>hearts*1',1797662223154097,0);
INSERT INTO "events" VALUES(18,81,'column7>clubs*1',1797662223154097,0);
INSERT INTO "events" VALUES(20,1,'column8>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,2,'column3>cell1*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,3,'column3>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,4,'column8>cell2*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,5,'column3>column8*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,6,'column3>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,7,'column5>column1*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,8,'column5>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,9,'column4>column5*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,10,'column4>column1*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,11,'column6>column4*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,12,'column6>column8*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,13,'column6>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,14,'column7>cell3*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,15,'column7>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,16,'column7>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,17,'column7>column3*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,18,'column4>column7*2',1797662223461362,0);
INSERT INTO "events" VALUES(20,19,'column4>column1*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,20,'column4>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,21,'column4>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,22,'column3>column5*2',1797662223461362,0);
INSERT INTO "events" VALUES(20,23,'column3>column2*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,24,'column3>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,25,'column1>column4*4',1797662223461362,0);
INSERT INTO "events" VALUES(20,26,'column1>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,27,'column1>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,28,'cell2>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,29,'column7>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,30,'column7>column1*2',1797662223461362,0);
INSERT INTO "events" VALUES(20,31,'column7>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,32,'column1>column3*3',1797662223461362,0);
INSERT INTO "events" VALUES(20,33,'column1>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,34,'column6>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,35,'column5>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,36,'column2>column7*2',1797662223461362,0);
INSERT INTO "events" VALUES(20,37,'column2>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,38,'column2>cell2*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,39,'column2>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,40,'column5>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,41,'column5>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,42,'column1>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,43,'column5>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,44,'column5>cell4*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,45,'column5>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,46,'cell1>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,47,'column6>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,48,'column6>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,49,'column8>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,50,'column2>column1*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,51,'column2>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,52,'column8>column6*2',1797662223461362,0);
INSERT INTO "events" VALUES(20,53,'column8>column2*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,54,'column8>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,55,'column4>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,56,'column3>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,57,'column3>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,58,'column4>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,59,'column4>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,60,'column3>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,61,'column4>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,62,'column6>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,63,'column8>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,64,'column2>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,65,'column1>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,66,'column2>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,67,'column1>hearts*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,68,'column4>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,69,'column5>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,70,'cell2>spades*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,71,'column6>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,72,'cell3>diamonds*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,73,'column7>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,74,'cell4>clubs*1',1797662223461362,0);
INSERT INTO "events" VALUES(20,75,'column7>hearts*1',1797662223461362,0);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, best TEXT, best_at INTEGER DEFAULT '0' NOT NULL, hints TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES(3,'column7>spades*1 column3>column5*1 column3>hearts*1 column2>column3*1 column2>column3*1 stock>waste*3 waste>column1*1 waste>column2*1 column4>column2*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>spades*1 waste>column4*1 stock>waste*3 waste>column4*1 column1>column4*2 stock>waste*3 waste>column1*1 waste>spades*1 stock>waste*3 stock>waste*3 waste>hearts*1 waste>stock*16 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 column6>column1*1 stock>waste*3 stock>waste*3 waste>hearts*1 stock>waste*1 waste>stock*14 stock>waste*3 waste>hearts*1 column6>hearts*1 column5>column6*2 waste>column5*1 waste>column4*1 column7>column6*1 stock>waste*3 stock>waste*3 waste>hearts*1 column7>hearts*1 column5>column7*2 column4>column7*6 column7>column4*9 column7>column5*1 column7>column6*1 column4>column7*10 column4>clubs*1 column5>clubs*1 stock>waste*3 waste>spades*1 waste>column4*1 waste>diamonds*1 column7>diamonds*1 column7>clubs*1 column5>diamonds*1 column7>diamonds*1 column6>diamonds*1 stock>waste*2 waste>column4*1 waste>stock*6 stock>waste*3 waste>hearts*1 waste>clubs*1 column7>clubs*1 column5>clubs*1 column7>diamonds*1 waste>clubs*1 column6>column3*2 column6>clubs*1 column3>column6*3 column3>hearts*1 column6>column3*4 column6>spades*1 column3>spades*1 column7>spades*1 column3>diamonds*1 column3>spades*1 column7>diamonds*1 column7>clubs*1 column3>diamonds*1 column3>clubs*1 column7>hearts*1 column7>clubs*1 column4>clubs*1 stock>waste*3 waste>clubs*1 waste>spades*1 column5>hearts*1 column6>column2*1 column6>diamonds*1 column2>diamonds*1 column7>diamonds*1 waste>spades*1 column1>spades*1 column2>spades*1 column1>hearts*1 column1>spades*1 column4>diamonds*1 column2>hearts*1',0,NULL,NULL,0,' 0:column7>spades*1;');
INSERT INTO "findings" VALUES(4,'column7>column2*1 column7>column1*1 column7>clubs*1 stock>waste*3 waste>column7*1 column5>column7*1 stock>waste*3 stock>waste*3 waste>column5*1 column7>column5*3 column4>column7*1 column4>diamonds*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>clubs*1 waste>column4*1 stock>waste*3 waste>stock*20 stock>waste*3 waste>diamonds*1 waste>column6*1 waste>column1*1 stock>waste*3 stock>waste*3 waste>diamonds*1 stock>waste*3 waste>column6*1 stock>waste*3 waste>hearts*1 column1>hearts*1 column1>clubs*1 column2>clubs*1 column1>diamonds*1 column6>diamonds*1 column3>diamonds*1 column6>column3*2 column6>spades*1 column4>spades*1 column4>hearts*1 stock>waste*3 waste>column6*1 column3>column6*3 column6>column3*5 stock>waste*2 waste>stock*13 stock>waste*3 waste>hearts*1 column2>hearts*1 column6>column2*1 column6>spades*1 stock>waste*3 stock>waste*3 waste>column6*1 waste>column1*1 column5>column1*5 column5>spades*1 column5>spades*1 column5>clubs*1 column3>clubs*1 column3>diamonds*1 waste>spades*1 column1>diamonds*1 stock>waste*3 waste>spades*1 column3>spades*1 column1>spades*1 column3>diamonds*1 column3>spades*1 column1>diamonds*1 column1>spades*1 waste>column1*1 waste>hearts*1 column3>diamonds*1 waste>column4*1 waste>hearts*1 column2>hearts*1 column7>column4*2 column4>column7*2 column4>spades*1 column7>column4*3 column7>clubs*1 column6>clubs*1 column2>clubs*1 column6>hearts*1 column4>clubs*1 column1>clubs*1 column1>diamonds*1 waste>column2*1 waste>hearts*1 column4>hearts*1 column4>clubs*1 column2>clubs*1 column1>spades*1 column4>diamonds*1 stock>waste*1 waste>hearts*1 waste>hearts*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(10,'column4>column1*1 hand>column1*1 column5>column1*1 hand>column3*1 column2>column3*1 column5>column2*1 column5>column1*1 column5>column2*1 column5>column4*1 column5>column3*1 column5>column4*1 column2>column5*3 column1>column2*2 column1>column2*1 column1>column2*2 column4>column1*3 hand>column1*1 column3>column1*2 column3>column5*1 column3>column5*1 column3>column4*1 column3>column2*1 column1>column3*2 column4>column1*2 hand>column3*1 column4>column3*1 column4>column2*1 column4>column5*1 column2>column4*1 column2>column4*1 column2>column4*3 column2>column1*1 column2>column3*1 column1>column2*3 column1>column2*1 column1>column2*1 column3>column1*2 column3>column2*1 column1>column2*3 column1>column5*1 column1>column4*1 column3>column1*3 column3>column2*1 column5>column3*3 column5>column3*1 column1>column3*1 column1>column5*1 column2>column1*1 column2>column1*1 column5>column1*1',0,NULL,NULL,0,' 0:column4>column1*1;');
INSERT INTO "findings" VALUES(11,'hand>column1*1 column4>column1*1 column4>column3*1 column2>column4*1 column2>column5*1 column2>column1*1 column4>column2*2 hand>column2*1 column3>column2*2 column3>column1*1 column5>column3*2 hand>column3*1 column5>column3*1 column5>column2*1 column5>column4*1 column1>column5*3 column1>column4*1 column5>column4*1 column1>column5*1 column3>column1*1 column3>column4*1 column1>column4*2 hand>column5*1 column1>column5*1 column1>column4*1 column1>column3*1 column1>column5*1 column2>column1*3 column5>column2*2 column5>column1*1 column3>column1*1 column3>column2*2 column3>column5*1 column2>column3*1 column2>column3*1 column2>column3*1 column5>column2*3 column4>column5*3 column4>column2*1 column5>column2*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(17,'column4>cell1*1 column4>diamonds*1 column4>cell2*1 column4>spades*1 column8>cell3*1 column8>spades*1 column5>spades*1 cell3>spades*1 column1>cell3*1 column1>column6*1 column3>column7*1 column1>column3*1 column1>cell4*1 column1>spades*1 column1>hearts*1 cell1>hearts*1 column2>hearts*1 column3>hearts*1 column8>cell1*1 column8>hearts*1 column2>hearts*1 cell4>hearts*1 cell2>hearts*1 column4>cell2*1 column5>column4*1 column5>diamonds*1 column8>diamonds*1 column1>diamonds*1 column8>hearts*1 column5>column4*1 column5>diamonds*1 column4>column1*3 column4>clubs*1 column7>column4*2 column7>diamonds*1 column2>cell4*1 column2>column6*1 column2>clubs*1 column7>clubs*1 column3>column8*1 column3>clubs*1 column3>spades*1 column8>clubs*1 column3>column8*1 column3>clubs*1 cell4>clubs*1 column7>clubs*1 column7>spades*1 cell2>clubs*1 column3>clubs*1 column2>clubs*1 column2>spades*1 column4>clubs*1 cell3>clubs*1 column6>column2*3 column6>spades*1 column6>cell2*1 column6>hearts*1 column6>diamonds*1 cell1>diamonds*1 column1>diamonds*1 column1>spades*1 column2>spades*1 column5>hearts*1 column2>hearts*1 column6>diamonds*1 cell2>hearts*1 column1>diamonds*1 column7>diamonds*1 column4>diamonds*1 column8>spades*1 column2>spades*1',0,NULL,NULL,0,' 0:column4>cell1*1;');
INSERT INTO "findings" VALUES(18,'column1>column2*1 column5>cell1*1 column5>column3*1 column5>cell2*1 column5>cell3*1 column5>column1*1 column5>spades*1 column6>spades*1 column6>diamonds*1 cell2>spades*1 column4>column6*1 column4>column2*1 column2>column4*3 column3>column2*2 column3>spades*1 column3>column7*1 column3>column1*1 column3>clubs*1 column7>column5*2 column7>cell2*1 column7>cell4*1 column7>hearts*1 column8>hearts*1 column7>hearts*1 column7>clubs*1 column1>clubs*1 column1>hearts*1 column2>hearts*1 column3>column8*1 column3>hearts*1 cell4>column3*1 column4>column3*4 column4>column3*1 column4>column7*1 column4>column8*1 column4>spades*1 column1>cell4*1 column1>column7*1 column1>column4*1 column1>diamonds*1 column1>clubs*1 cell4>clubs*1 column2>clubs*1 column2>hearts*1 column2>column3*1 column2>column6*1 column2>spades*1 column8>spades*1 cell3>spades*1 column8>hearts*1 column8>spades*1 column1>spades*1 column6>column1*3 column6>hearts*1 column8>hearts*1 column8>diamonds*1 cell2>diamonds*1 column2>diamonds*1 column2>spades*1 column6>column5*1 column6>diamonds*1 column3>diamonds*1 column1>diamonds*1 column8>column4*1 column8>clubs*1 column3>clubs*1 column1>clubs*1 column3>diamonds*1 column1>diamonds*1 column3>clubs*1 column3>hearts*1 column3>spades*1 column4>diamonds*1 column5>clubs*1 column4>clubs*1 column5>diamonds*1 column3>diamonds*1 column5>spades*1 column7>hearts*1 cell1>hearts*1 column7>clubs*1',0,NULL,NULL,0,'');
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
INSERT INTO "games" VALUES(1,'8553f166957638088dca3b19','cab78be75b4c42ef04146314','klondike',1,'{"draw":1,"passes":99,"scoring":"vegas"}','TC 8S 8H QS 4H TH 6D 5C QH 2S 8D 4S 5S 9S KD 8C 3C 6C 2C TS 2D AD KC 7D 9D AC 5D 7H JC 7C QC 3D KS 2H AS QD AH TD JH 7S JD 5H 9C KH 6H 6S 4D 3H 3S JS 4C 9H','55805a72a150e2ecf295066425eee477','server',1797662220488206,1797662220615408,'playing',4,2,-52,98,1,'all',0,0,1,88790,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'09b0ed1dde175e4210bbdc70','cab78be75b4c42ef04146314','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797662220675451,1797662220746213,'resigned',1,0,0,NULL,1,'all',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'edcfe60a240d0dd8c790ad49','cab78be75b4c42ef04146314','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','4D 9C JD KD 5C 9H 7C 5H 8S 3H 5S 3S QC 6D AD 4S 8H JH TC QD TS TD 8D AS AC 7D 3C 4C 2H 6C 9S 2D KH TH 4H KC JS 7H 3D QS 6S 5D KS 8C AH 6H JC 2S 2C 9D 7S QH','a79b2790065547083e456005d50c55cd','server',1797662220791056,1797662221255651,'won',99,99,685,NULL,1,'all',0,0,0,382075,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'801ff8863e9d576a15be7a22','cab78be75b4c42ef04146314','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','6D 5D 8C 9H 7C TC 3C QS AD JS 3S 9C AH AS 8D 4H 3H 2C 9S TS 5S 6S TH 5H AC 4D QD 8S KH 6C 7H KS 9D 7D 2D 6H 2S 5C 3D KD KC TD 4C QC QH 8H 7S JD JC JH 4S 2H','03b079c424fd8d2454c34d439c133395','server',1797662221385490,1797662221878640,'won',87,87,665,NULL,1,'none',0,0,0,417437,'medium','415fa9c61e90bed58b7e606c',1797724800000000);
INSERT INTO "games" VALUES(8,'b47908e8c1f991d20234ddac','cab78be75b4c42ef04146314','sleeping-jacks',1,'{"hard":true}','3H 4D 6H 3S 5S 2D 4S 7C 8S 4H 6D 6C 5C 2C 2S 5D 7S AC 3C 4C 3D 8D 7D AS 7H 5H 8C 8H AH 6S 2H AD','096de447b47e770ad89ce1d9d466387f','server',1797662221899137,1797662221949743,'playing',4,2,NULL,NULL,1,'all',0,0,1,37336,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'bfdb356eb0008e76db3c4586','cab78be75b4c42ef04146314','sleeping-jacks',1,'{"hard":false}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H','1','player',1797662221992428,1797662222037196,'resigned',1,0,NULL,NULL,1,'all',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(11,'1d3c5a48abebd8ddaf713e33','cab78be75b4c42ef04146314','sleeping-jacks',1,'{"hard":false}','5C 8C 8S 6C 3D 7D 4H 7C 6D 8D 2H 4C 7H 6S AH 3H AD 2D 4D 6H 7S 2S AC 5S 5H 3C 4S 5D AS 3S 8H 2C','45313f7d46a622a2e9f1c45e8982887c','server',1797662222082955,1797662222144555,'won',40,40,NULL,NULL,1,'all',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'81d3dc49c09ae3ecf032c02e','cab78be75b4c42ef04146314','sleeping-jacks',1,'{"hard":false}','3H 2H 5S 5H 7H 4C AC 6S AS 8H 3S 7C 2D 8C 4S 2S 5D 8S 4H AD 7S 3D AH 4D 8D 3C 6D 6C 6H 7D 2C 5C','c68053fc64ffadb764622094a770e464','server',1797662222269387,1797662222355770,'won',44,44,NULL,NULL,1,'none',0,0,0,0,'medium','822d5b2780f8abc675fc501a',1797724800000000);
INSERT INTO "games" VALUES(15,'9deaeeddf8c5dfb9ea6feab0','cab78be75b4c42ef04146314','freecell',1,'{}','4D AC 9H TH KS TS QD 5C 2D 8D 9D 4S 5H 5S JH 6H 7C TC 6D 4C 2S KD 4H KC JC JD 3D AS 7S 6S QS 2C 8H 9C 3C QH 7D AH 6C 3H QC 2H TD JS 7H 3S AD 9S 8S 5D 8C KH','9093970a6b3d793e02672532305d4838','server',1797662222379362,1797662222486495,'playing',4,2,NULL,NULL,1,'all',0,0,1,89591,NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'08dbf7997953c06d61c0517f','cab78be75b4c42ef04146314','freecell',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797662222565407,1797662222621527,'resigned',1,0,NULL,NULL,1,'all',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'04675f839f9ad8c469d37cdf','cab78be75b4c42ef04146314','freecell',1,'{}','TS JS 6H 5S AS 6D 2C 7C 4C 5D 8H 7S 4H JC 3H JD 2D 6S AC KC 8S 9H AH 3D QC 8D 3C 8C 3S TD KD TH QH 7D QD QS 5H AD 4D 9S 5C 7H 4S 9D KH 2S KS 2H TC JH 6C 9C','f9cef24fa4aef908c7fc458e294f320a','server',1797662223041487,1797662223154097,'won',81,81,NULL,NULL,1,'all',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'4add6d5162c37be9ef592370','cab78be75b4c42ef04146314','freecell',1,'{}','QH JH 3H JD QS 4H 8C 9S 6S 5H QC 3S 7D 9D 9C 6H 2D JS 5S 2H KC 3D 4D TS TH 4S AC 7H 7S 3C AH QD AD KS JC 8H 2C TD 4C 6C 5C 5D 2S 8S 9H 7C KD AS TC KH 8D 6D','6ac009744633917a313b435fecea1ba7','server',1797662223347922,1797662223461362,'won',75,75,NULL,NULL,1,'none',0,0,0,0,'medium','6632a66086ecbc775de805b8',1797724800000000);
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
INSERT INTO "players" VALUES('cab78be75b4c42ef04146314',1797662219713178,'Red Queen ♥',NULL,NULL,NULL);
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
INSERT INTO "receipts" VALUES('8553f166957638088dca3b19','last',1,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('9deaeeddf8c5dfb9ea6feab0','last',15,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('b47908e8c1f991d20234ddac','last',8,'bbd77c9e1e86321d997af67199e7d989',3,4);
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
INSERT INTO "records" VALUES('cab78be75b4c42ef04146314','freecell','{}',3,1,1,1,1,NULL,81,NULL);
INSERT INTO "records" VALUES('cab78be75b4c42ef04146314','klondike','{"draw":1,"passes":99,"scoring":"vegas"}',1,0,0,0,0,NULL,NULL,NULL);
INSERT INTO "records" VALUES('cab78be75b4c42ef04146314','klondike','{"draw":3,"passes":null,"scoring":"standard"}',2,1,1,1,1,685,99,NULL);
INSERT INTO "records" VALUES('cab78be75b4c42ef04146314','sleeping-jacks','{"hard":false}',2,1,1,1,1,NULL,40,NULL);
INSERT INTO "records" VALUES('cab78be75b4c42ef04146314','sleeping-jacks','{"hard":true}',1,0,0,0,0,NULL,NULL,NULL);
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
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','freecell','{}',1797662222379362,'9deaeeddf8c5dfb9ea6feab0','playing',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','freecell','{}',1797662222503409,'8d3409f436e16822299c1eda','playing',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','freecell','{}',1797662223041487,'04675f839f9ad8c469d37cdf','won',0,0,NULL,81,0);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','klondike','{"draw":1,"passes":99,"scoring":"vegas"}',1797662220488206,'8553f166957638088dca3b19','playing',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','klondike','{"draw":3,"passes":null,"scoring":"standard"}',1797662220626540,'d44b0973553ed5d3a5321570','playing',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','klondike','{"draw":3,"passes":null,"scoring":"standard"}',1797662220791056,'edcfe60a240d0dd8c790ad49','won',0,0,685,99,0);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','sleeping-jacks','{"hard":false}',1797662221958095,'4bd79dce4acfa6f142de3261','playing',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','sleeping-jacks','{"hard":false}',1797662222082955,'1d3c5a48abebd8ddaf713e33','won',0,0,NULL,40,0);
INSERT INTO "results" VALUES('cab78be75b4c42ef04146314','sleeping-jacks','{"hard":true}',1797662221899137,'b47908e8c1f991d20234ddac','playing',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "tokens" VALUES('5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f','982b325e0a0b574351101047','cab78be75b4c42ef04146314',1797662219720496);
INSERT INTO "tokens" VALUES('682ffe824dacdc3aed67f1558e1e5f971f46ce49d6097b81af170478bbf283a8','d6e9294dae97d7a0e789beaf','cab78be75b4c42ef04146314',1797662220468192);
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
INSERT INTO "sqlite_sequence" VALUES('games',21);
COMMIT;
