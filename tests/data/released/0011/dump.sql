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
INSERT INTO "alembic_version" VALUES('0011');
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
INSERT INTO "board_blocks" VALUES('0a752cddc1069d167e46dbd8',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('108b3abf089c4aa801f2f892',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('1a7ac2692fa40f84cd59d24d',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('2d09c333f64d874fa666c5a5',-2147483648,0,0);
INSERT INTO "board_blocks" VALUES('4ca1bd93b63204c915b249da',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('56c569d185dc1c69e0a25598',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('6eaf2b5252b8a74627e4134d',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('722b7945c9361dccb80d24d0',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('72ae3c38bdf1587841df273c',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('92577783d2e62156a46df583',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('cef9d76ca48922b916230b01',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('e073b07223dbc40fadce7bb3',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('e50f2e3a90c9682276d36bfa',-2147483648,0,1);
INSERT INTO "board_blocks" VALUES('f1044480eec7eb5d2c52962d',-2147483648,0,0);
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
	maker_id TEXT, title TEXT, opens_at BIGINT, has_opened BOOLEAN DEFAULT 0 NOT NULL CONSTRAINT ck_has_opened CHECK (opens_at IS NULL OR has_opened OR entrants = 0), 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_maker_id FOREIGN KEY(maker_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "challenges" VALUES('e073b07223dbc40fadce7bb3','klondike','{"draw":3,"passes":null,"scoring":"standard"}','AC QS JD 5D QC 9H 6S 5C KH TC AD 4H AH 6D 2H TH 4D 8D JS 9D TD 6H 4C JH 7H KD 7S AS QH 8H 3S 8C KS 2S 2C 7D KC 5S 8S 6C 3H 7C JC 2D 3C TS 9C 4S 5H 3D QD 9S','dc899cf6d98480784a674f7f1732637f','column1>clubs*1 column7>spades*1 column6>column1*1 column2>column3*1 column6>column2*1 column2>column1*2 stock>waste*3 stock>waste*3 waste>spades*1 stock>waste*3 waste>column2*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 stock>waste*3 stock>waste*3 waste>column6*1 waste>column2*1 waste>stock*19 stock>waste*3 waste>spades*1 waste>column6*1 stock>waste*3 waste>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>clubs*1 column5>clubs*1 column5>column1*1 column5>column4*1 column5>diamonds*1 waste>diamonds*1 column7>column6*1 stock>waste*3 stock>waste*1 waste>diamonds*1 waste>stock*13 stock>waste*3 stock>waste*3 waste>column1*1 column7>column1*1 column7>column6*1 waste>column6*1 stock>waste*3 stock>waste*3 waste>spades*1 column6>spades*1 waste>column4*1 waste>column2*1 column6>column2*5 column6>diamonds*1 column7>column4*1 column7>hearts*1 column7>spades*1 column6>column3*1 stock>waste*1 waste>stock*8 stock>waste*3 waste>column7*1 waste>column6*1 waste>column7*1 column4>column7*4 column4>hearts*1 stock>waste*3 waste>hearts*1 column3>hearts*1 column3>clubs*1 waste>clubs*1 stock>waste*2 waste>hearts*1 column2>hearts*1 column1>hearts*1 waste>clubs*1 column2>spades*1 column6>clubs*1 column2>hearts*1 column6>hearts*1 column7>column2*1 column7>clubs*1 column4>clubs*1 column4>diamonds*1 column3>diamonds*1 column1>spades*1 column7>hearts*1 column2>column7*3 column2>clubs*1 column5>clubs*1 waste>diamonds*1 column7>diamonds*1 column7>spades*1 column1>diamonds*1 column1>spades*1 column7>diamonds*1 column7>spades*1 column1>hearts*1 column1>spades*1 column7>hearts*1 column3>hearts*1 column3>diamonds*1 column2>diamonds*1 column2>clubs*1 column7>spades*1 column1>diamonds*1','5a2a5a1e69aa23b27808e160','none','moves',1,0,1,1,1797665978767090,1798270778000000,NULL,NULL,NULL,NULL,'fb9d16eee587b04cbceda9da',NULL,NULL,1);
INSERT INTO "challenges" VALUES('108b3abf089c4aa801f2f892','klondike','{"draw":3,"passes":null,"scoring":"standard"}','5C JD TS JC AD 2C QD AC JH 3H 8H 6C 9H 3C 4C AH JS KC 2D 3D KH TC 7C 4D 4S 8C 6S 2H QH 7S 9D QC 7H 3S 8D 5D 9C 6H KS 7D 8S QS 6D KD TD 5H TH AS 2S 9S 5S 4H','22ba5865d5909bb5903f117e9b64030e','column2>clubs*1 column7>column3*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>column6*1 column7>column6*1 stock>waste*3 waste>column5*1 stock>waste*3 waste>column6*1 column7>column6*1 column7>column2*1 column1>column5*1 column7>column1*1 column6>column7*5 column6>column5*1 column7>column2*6 column7>column1*1 column6>column7*1 waste>column6*1 column6>column1*2 stock>waste*3 stock>waste*3 waste>stock*20 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 waste>column6*1 waste>column1*1 column5>column1*4 column5>column2*1 column5>hearts*1 column3>hearts*1 column4>column3*1 column4>column6*1 column4>hearts*1 waste>column1*1 stock>waste*3 stock>waste*3 waste>column4*1 stock>waste*3 waste>column4*1 waste>column2*1 waste>spades*1 column2>spades*1 column5>column4*1 column5>diamonds*1 column3>diamonds*1 column1>spades*1 column2>diamonds*1 column2>spades*1 stock>waste*2 waste>hearts*1 waste>spades*1 column2>hearts*1 column2>spades*1 column6>column2*3 column6>clubs*1 column3>clubs*1 column2>clubs*1 column1>diamonds*1 column1>clubs*1 column2>diamonds*1 column2>clubs*1 column1>diamonds*1 column1>clubs*1 column2>diamonds*1 column1>diamonds*1 column2>clubs*1 waste>column5*1 waste>column5*1 waste>column2*1 waste>column6*1 waste>hearts*1 waste>hearts*1 column4>hearts*1 column1>clubs*1 waste>column7*1 waste>diamonds*1 waste>spades*1 column2>spades*1 column4>spades*1 column2>hearts*1 column2>clubs*1 column1>diamonds*1 column4>hearts*1 column4>clubs*1 column2>diamonds*1 column3>hearts*1 column3>spades*1 column1>spades*1 column7>clubs*1 column5>spades*1 column1>diamonds*1 column1>clubs*1 column6>spades*1 column5>diamonds*1 waste>hearts*1 column7>hearts*1','285cc9bb61e337b243a28168','none','moves',1,0,1,1,1797665978922370,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "challenges" VALUES('56c569d185dc1c69e0a25598','sleeping-jacks','{"hard":false}','AH 8C AS AD 5D 2H 5S 3D 7C 6D 4H 3C 7S 5H 4D 2S 8H 3H 3S 2D 8D 5C 8S 6S 7H 2C 6H 4C 4S 7D 6C AC','96973ac6e3f4f33055fb2311a71837f1','column1>column2*1 hand>column2*1 column1>column2*1 column3>column4*1 column1>column3*1 column1>column2*1 column1>column4*1 column1>column2*1 column5>column1*1 hand>column1*1 column5>column1*2 column5>column2*1 column4>column5*3 hand>column5*1 column2>column5*1 column2>column5*1 column2>column4*2 column2>column5*1 column2>column3*1 hand>column4*1 column2>column4*1 column2>column5*1 column3>column2*3 column4>column3*1 column4>column2*1 column4>column2*3 column3>column4*2 column3>column1*1 column4>column3*3 column4>column5*1 column1>column4*3 column1>column3*1 column5>column3*3 column1>column5*2 column4>column1*1 column5>column4*2 column5>column1*1 column4>column1*3 column5>column4*1 column5>column4*1 column5>column4*1 column5>column2*1 column3>column5*3 column3>column5*1 column3>column5*1 column3>column1*1','eb9aeaf5a4f9c1939943b065','none','moves',1,0,1,1,1797665982343184,1798270782000000,NULL,NULL,NULL,NULL,'fb9d16eee587b04cbceda9da',NULL,NULL,1);
INSERT INTO "challenges" VALUES('72ae3c38bdf1587841df273c','sleeping-jacks','{"hard":false}','2H 5H 7C AD 5D 2D 3H 6H 6C 3D 2S 4D 8H 4H 7H 3C 4S 4C 3S AH 6S AC 8D AS 7D 2C 6D 5S 8S 5C 8C 7S','c8db6b5d82f887d09e3eae3efbf41f99','hand>column2*1 column5>column2*1 column5>column3*1 column5>column2*1 column4>column1*1 column5>column4*1 column2>column5*2 column2>column5*1 column2>column5*1 column2>column4*1 hand>column4*1 column3>column4*2 column3>column1*1 column3>column2*1 column3>column1*1 column5>column3*1 column5>column1*1 column3>column1*2 column5>column3*3 hand>column3*1 column5>column3*1 column5>column4*1 column2>column5*3 column2>column3*1 column4>column2*3 column4>column2*1 column4>column2*3 column4>column3*1 column4>column5*1 column4>column1*1 column2>column4*3 column1>column2*3 column1>column4*1 column1>column4*1 hand>column5*1 column1>column5*1 column1>column2*1 column1>column3*1 column1>column5*3','0ff876e862736671e3dfdd1b','none','moves',1,0,1,1,1797665982558405,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "challenges" VALUES('1a7ac2692fa40f84cd59d24d','freecell','{}','7C 2C 6D 4S KC TD 7S 7D 6H 2H AC 4D 9D QD KD 5D AD 8S JC 4H TS JS 9H 5H 3C 8H 6S 5S 2S 5C AS AH TH KH QC JH 4C KS 3D 8C 3H 9C 3S QS 9S 6C JD QH TC 7H 8D 2D','5612e90fd5a0a7009b0b9e5431c08e1c','column1>column7*1 column5>cell1*1 column1>column5*1 column1>cell2*1 column1>cell3*1 column1>diamonds*1 column4>diamonds*1 column7>column4*2 column7>diamonds*1 column7>spades*1 column6>column2*1 column8>column6*1 column8>column7*1 column8>hearts*1 column2>column7*2 column1>column3*2 cell2>column1*1 column2>column1*1 column3>column1*3 column5>column8*2 column5>spades*1 column3>spades*1 column4>column2*3 column4>column3*1 column4>column1*1 column4>cell2*1 column4>diamonds*1 column4>spades*1 column8>column7*3 column8>diamonds*1 column1>spades*1 column3>column4*2 column3>spades*1 column3>column6*1 column3>clubs*1 column3>diamonds*1 column8>diamonds*1 column2>column3*4 column2>column8*1 column2>cell4*1 column2>hearts*1 column2>clubs*1 cell3>clubs*1 column7>hearts*1 cell2>hearts*1 column7>clubs*1 column7>hearts*1 column1>hearts*1 column6>column2*3 column6>clubs*1 column7>clubs*1 column1>clubs*1 column1>diamonds*1 column7>hearts*1 column7>clubs*1 column1>clubs*1 column8>hearts*1 column7>hearts*1 column1>hearts*1 column3>clubs*1 column4>hearts*1 column2>clubs*1 column4>clubs*1 column7>column1*1 column7>spades*1 cell4>spades*1 cell1>spades*1 column5>spades*1 column5>diamonds*1 column2>hearts*1 column6>spades*1 column6>column5*1 column6>diamonds*1 column3>diamonds*1 column3>spades*1 column2>spades*1 column3>hearts*1 column5>diamonds*1 column1>diamonds*1 column5>clubs*1','083234301313afee4dac2fdd','none','moves',1,0,1,1,1797665984104148,1798270784000000,NULL,NULL,NULL,NULL,'fb9d16eee587b04cbceda9da',NULL,NULL,1);
INSERT INTO "challenges" VALUES('4ca1bd93b63204c915b249da','freecell','{}','4C 5H 9D 7H 9H 2C QD 8S 5D 5C KC 4D TH 6H TS 3D 2S 6S 3C QS TC 9S JD AC AD JH 8C TD 4S 6D 8D KD 7D AH JS 6C QC 8H KS 2D 9C 3H 2H 7S QH JC KH 5S AS 3S 4H 7C','922e4dee797ddda141be9a2f3018adac','column1>spades*1 column1>cell1*1 column1>cell2*1 column1>diamonds*1 column1>spades*1 column2>spades*1 column5>cell3*1 column5>column7*1 column5>spades*1 column8>spades*1 column8>diamonds*1 column2>cell4*1 column2>hearts*1 column2>column7*1 column2>spades*1 column3>column2*1 column3>hearts*1 cell4>hearts*1 column6>cell4*1 column4>column6*1 column4>spades*1 column2>hearts*1 column5>column7*1 cell1>column5*1 column6>column5*2 column2>column6*1 column2>hearts*1 column8>column2*1 column8>clubs*1 column8>diamonds*1 column8>spades*1 column6>column5*2 column6>spades*1 column6>hearts*1 column6>clubs*1 column4>column6*1 column4>column3*1 column4>column2*1 column4>diamonds*1 column1>diamonds*1 column4>hearts*1 column3>column4*2 column3>cell1*1 column3>clubs*1 column1>clubs*1 column5>clubs*1 column5>diamonds*1 cell2>diamonds*1 column6>clubs*1 column5>clubs*1 cell1>clubs*1 column5>hearts*1 column5>clubs*1 column7>clubs*1 cell4>clubs*1 column5>cell1*1 column5>hearts*1 cell1>hearts*1 column7>hearts*1 column7>clubs*1 column3>clubs*1 cell3>hearts*1 column7>hearts*1 column7>cell1*1 column7>diamonds*1 column3>diamonds*1 column4>diamonds*1 column7>diamonds*1 column7>spades*1 column4>spades*1 column2>spades*1 cell1>spades*1 column7>diamonds*1 column2>diamonds*1','f396cedea6eb8c261c1253d7','none','moves',1,0,1,1,1797665984308667,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "challenges" VALUES('6eaf2b5252b8a74627e4134d','spider','{}','7S 2S 9S KS 9S TS QS AS JS QS 5S KS QS 5S KS 9S 3S 4S JS 9S 2S 6S JS 5S AS QS 8S TS 3S 7S 2S 8S 6S 9S KS 2S AS 7S 7S 8S TS KS 3S 4S TS 5S TS 3S 3S TS 7S 3S AS KS 4S JS 4S 9S 6S 6S 3S QS TS 8S 8S 4S 6S 3S 9S 4S JS KS 2S QS QS 7S JS 8S 7S 7S 5S 4S 5S AS AS 2S 9S JS 5S AS AS TS QS 4S 2S 8S 5S 2S 6S 6S 6S 8S KS JS','72bc46039c1828304a6cb02dc8e6c4c7','stock>columns*10 column9>column2*1 column9>column3*1 column6>column9*1 column6>column9*1 column3>column9*2 column4>column2*1 column10>column2*1 column9>column2*5 column6>column2*1 column6>column4*1 column2>column4*10 column3>column4*1 column9>column1*1 column10>column9*1 column10>column6*1 column9>column8*2 column6>column8*2 column10>column8*1 column10>column6*1 column5>column8*1 column9>column10*1 column5>column10*1 column10>column5*3 column3>column4*1 column4>column9*2 column4>column5*1 column4>column8*1 column1>column8*2 column4>column3*1 column3>column1*2 column9>column1*2 column1>column9*5 column1>column3*1 column1>column8*1 column5>column10*5 column5>column8*1 column8>column4*12 column3>column4*2 column3>column5*1 column4>column5*2 column1>column2*1 column2>column4*2 column3>column5*1 column2>column3*1 column2>column10*1 column1>column2*1 column1>column10*1 column5>column1*5 stock>columns*10 column7>column10*1 column7>column2*1 column9>column1*6 column7>column10*1 column7>column1*1 column10>column8*3 column2>column10*4 column7>column5*1 column7>column6*1 column2>column1*1 column2>column10*1 column8>column2*4 column8>column9*1 column3>column8*1 column7>column3*1 column5>column2*2 column8>column7*2 stock>columns*10 column8>column7*1 column8>column3*1 column5>column4*1 column4>column5*2 column4>column7*1 column7>column2*4 column5>column3*3 column6>column5*1 column4>column8*2 column8>column9*3 column8>column9*1 column6>column4*2 column9>column8*5 column1>column10*1 stock>columns*10 column1>column2*1 column9>column1*1 column9>column10*1 column3>column8*1 column4>column1*1 column10>column5*2 column7>column2*1 column5>column9*3 stock>columns*10 column5>column8*2 column3>column6*1 column6>column3*2 column4>column3*3 column8>column10*5 column8>column10*5 column10>column9*12 column6>column3*1 column1>column9*1 column2>column6*1 column9>column7*4 column7>column6*6 column6>column1*9 column2>column1*1','4235d32215e775db0bf82ce0','none','moves',1,0,1,1,1797665987035512,1798270786000000,NULL,NULL,NULL,NULL,'fb9d16eee587b04cbceda9da',NULL,NULL,1);
INSERT INTO "challenges" VALUES('e50f2e3a90c9682276d36bfa','spider','{}','AS JS JS 3S 5S 7S KS AS 9S 7S 3S 5S 3S 9S 6S 4S AS JS 7S QS TS 2S 5S 8S 4S 3S KS JS 3S 7S KS JS KS KS 2S TS 7S 2S KS 4S 5S 9S 7S 8S 8S 8S KS JS TS 4S 5S TS KS 2S TS 4S 2S 8S 6S QS 7S AS 7S 4S 2S 8S 5S 9S QS 3S TS 4S QS QS AS 8S 2S QS 6S 9S 6S QS 6S AS AS 8S 3S TS JS 5S TS 5S AS 6S 3S JS 6S 9S 9S 9S QS 2S 6S 4S','0a4bab45a3d9a3ae388efcb9f76ed7e6','column2>column8*1 column2>column9*1 column6>column9*1 column6>column2*1 column6>column10*1 column6>column1*1 column6>column5*1 column2>column6*2 column2>column10*1 stock>columns*10 column2>column5*2 column9>column2*4 column2>column6*5 column9>column2*1 column9>column5*1 column9>column4*1 column5>column9*6 column8>column5*1 column9>column8*7 column5>column8*2 column5>column9*1 column5>column6*1 column9>column5*1 column8>column9*11 column5>column6*2 column8>column5*1 column6>column2*9 column9>column2*3 column1>column8*1 column1>column2*2 column10>column1*1 column10>column9*2 stock>columns*10 column8>column3*1 column8>column9*2 column7>column8*1 column7>column2*1 column4>column9*1 column4>column9*2 column8>column5*2 column6>column3*1 column8>column4*1 column10>column7*1 column6>column7*2 column7>column6*4 column4>column3*2 column7>column4*1 column7>column8*1 column5>column8*3 column7>column5*1 column9>column7*6 column9>column7*5 column5>column7*1 column4>column7*2 stock>columns*10 column7>column6*3 column9>column8*6 column10>column3*1 column3>column7*2 column3>column8*5 column3>column9*1 column8>column3*12 column3>column2*1 column5>column2*1 stock>columns*10 column9>column3*2 column10>column9*1 column10>column6*1 column3>column6*3 column10>column8*1 column10>column2*1 column3>column6*1 column3>column9*1 column3>column8*1 column4>column5*1 column5>column10*2 column10>column6*3 column9>column10*2 column4>column9*2 column10>column4*3 column4>column10*4 column4>column7*1 column1>column5*1 column1>column4*2 column2>column7*2 column4>column1*3 column1>column2*5 column7>column3*4 column3>column9*5 column2>column9*6 column2>column3*2 column5>column8*2 column1>column4*1 column1>column5*1 column2>column9*2 column7>column1*2 column1>column2*3 column8>column7*5 stock>columns*10 column10>column6*5 column3>column4*3 column8>column1*1 column4>column8*4 column1>column6*2 column2>column7*1 column2>column8*5 column7>column4*2 column7>column9*5 column9>column5*8 column5>column4*10 column1>column6*1','91f0e756bf4d687d2a21b22b','none','moves',1,0,1,1,1797665987705378,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "challenges" VALUES('cef9d76ca48922b916230b01','pyramid','{}','JH 7H 7C 6C KH TS JS AH 8H 2C TC 3H 8C 4D 8D QC 2S 3S JC 5D KD 7S QS 3C 5H 4S TD JD 7D QD 3D 8S AS KC 9H 5C AC TH 5S 6H QH 4H 2D 6D 9C 4C 6S AD KS 2H 9S 9D','cd9c1de2d0a9afcda7ed48da78cdcebb','stock>hand*1 stock>hand*1 stock>hand*1 hand>pyramid25*1 hand>pyramid23*1 hand>foundation*1 hand>pyramid26*1 stock>hand*1 stock>hand*1 hand>pyramid24*1 pyramid19>pyramid17*1 stock>hand*1 hand>pyramid22*1 stock>hand*1 stock>hand*1 hand>pyramid28*1 stock>hand*1 stock>hand*1 hand>waste*1 stock>hand*1 hand>pyramid16*1 pyramid18>pyramid11*1 pyramid27>pyramid12*1 pyramid21>foundation*1 pyramid20>pyramid13*1 hand>foundation*1 stock>hand*1 hand>pyramid14*1 waste>stock*11 stock>hand*1 hand>pyramid8*1 stock>hand*1 hand>pyramid9*1 pyramid5>foundation*1 stock>hand*1 hand>pyramid15*1 hand>waste*1 pyramid10>pyramid7*1 waste>pyramid6*1 waste>pyramid4*1 stock>hand*1 hand>pyramid2*1 hand>pyramid3*1 hand>pyramid1*1','e1d4513f53591ade6aa7e650','none','moves',1,0,1,1,1797665990089191,1798270790000000,NULL,NULL,NULL,NULL,'fb9d16eee587b04cbceda9da',NULL,NULL,1);
INSERT INTO "challenges" VALUES('92577783d2e62156a46df583','pyramid','{}','JD 7C 5D AC KS 9C 9D TD 7S JS AH 2D 4C KH QC 4D 2H 6S TS 3H 4S 2S KD JC QS 8D 3C TC 8H 6H 7H 5C 3D 3S 6D AS TH 8C 5H 8S 2C QD QH AD JH 9S KC 9H 5S 4H 7D 6C','9f9cb5fe7a62aec465707d15998a65cd','pyramid23>foundation*1 stock>hand*1 stock>hand*1 hand>waste*1 hand>waste*1 hand>pyramid28*1 stock>hand*1 stock>hand*1 hand>pyramid25*1 hand>pyramid27*1 pyramid24>pyramid22*1 stock>hand*1 hand>waste*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 hand>waste*1 hand>pyramid17*1 hand>pyramid21*1 hand>foundation*1 hand>pyramid16*1 hand>pyramid26*1 pyramid20>pyramid19*1 pyramid14>foundation*1 pyramid15>pyramid11*1 stock>hand*1 hand>pyramid18*1 pyramid12>pyramid10*1 pyramid13>pyramid7*1 hand>pyramid9*1 waste>pyramid6*1 waste>stock*5 hand>pyramid8*1 pyramid5>foundation*1 stock>hand*1 hand>pyramid3*1 stock>hand*1 hand>pyramid4*1 waste>stock*2 hand>pyramid2*1 hand>pyramid1*1','8f2308b91be47e9912bd79a7','none','moves',1,0,1,1,1797665990231312,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "challenges" VALUES('722b7945c9361dccb80d24d0','tripeaks','{}','6S 8H KS 3C 4D TC 5H 5D 3S KH 6H 9S 7C JS 3H 7S QC 6C QH 2C 2D TH 2S 8S 8D 9H 7D TD JD AC 2H 9D 6D 4S KD AS 7H KC 3D 9C JH 4C AH AD QD 8C TS 5S 4H JC 5C QS','bda78061cf102863b3ac23a7a45198dc','stock>waste*1 peak20>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak27>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak21>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak23>waste*1 stock>waste*1 peak22>waste*1 peak26>waste*1 peak24>waste*1 peak13>waste*1 peak25>waste*1 peak12>waste*1 peak28>waste*1 peak14>waste*1 peak19>waste*1 peak10>waste*1 peak17>waste*1 stock>waste*1 peak6>waste*1 stock>waste*1 peak15>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak11>waste*1 peak7>waste*1 peak18>waste*1 peak16>waste*1 peak2>waste*1 stock>waste*1 peak4>waste*1 peak5>waste*1 peak9>waste*1 stock>waste*1 stock>waste*1 peak1>waste*1 peak8>waste*1 stock>waste*1 peak3>waste*1','4b10df94986c3c908c0c2c33','none','moves',1,0,1,1,1797665991897563,1798270791000000,NULL,NULL,NULL,NULL,'fb9d16eee587b04cbceda9da',NULL,NULL,1);
INSERT INTO "challenges" VALUES('0a752cddc1069d167e46dbd8','tripeaks','{}','8D QH 6S 6H TC 9S AH KC AC JC 9H 8S 7C QS 4D 4S 7D 6D 8C 4C KD 6C 9C 5S JS QD AD 8H 3D 5H KS 7S 5D 3H 2S 3S TS 9D AS KH 2D QC 3C JH JD 5C 4H 2H 7H 2C TD TH','cf818f0849ba0b5e8f719a842adec172','peak20>waste*1 stock>waste*1 stock>waste*1 peak26>waste*1 peak21>waste*1 peak27>waste*1 stock>waste*1 peak19>waste*1 peak23>waste*1 peak28>waste*1 peak17>waste*1 peak22>waste*1 peak24>waste*1 peak18>waste*1 peak13>waste*1 peak12>waste*1 peak11>waste*1 peak5>waste*1 peak25>waste*1 peak14>waste*1 peak10>waste*1 stock>waste*1 peak4>waste*1 stock>waste*1 peak15>waste*1 stock>waste*1 peak7>waste*1 stock>waste*1 peak16>waste*1 stock>waste*1 peak6>waste*1 peak1>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak9>waste*1 peak8>waste*1 peak2>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak3>waste*1','2b125405fcacc3cd567a4206','none','moves',1,0,1,1,1797665992021461,1797724800000000,'medium','2026-12-19',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "challenges" VALUES('f1044480eec7eb5d2c52962d','sleeping-jacks','{"hard":false}','7H 8S 6H 3S 7S AH 3H 2S 7D 8H 6D 4H 2H 3C 6S 5H 5D AS 6C 4D 4S 4C 8D 2C 7C AD 5C 3D 5S 8C 2D AC','7c6f1389fa873e1b3ba4b4e554bbea3e','column4>column2*1 column1>column4*1 column1>column5*1 hand>column4*1 column1>column4*1 column2>column1*2 column2>column4*1 column2>column1*1 column2>column4*1 column3>column2*1 hand>column1*1 column2>column1*2 column3>column2*1 column5>column3*2 column5>column2*1 hand>column3*1 column5>column3*1 column4>column5*3 column2>column4*3 column5>column2*1 hand>column2*1 column5>column2*1 column5>column4*1 column5>column3*1 column4>column5*1 column4>column5*1 column4>column5*2 column4>column2*1 column4>column1*1 column4>column3*1 column1>column4*3 column1>column4*1 column1>column4*1 column2>column1*2 column3>column2*3 column3>column4*1 column3>column4*3 column3>column5*2 column1>column3*3 column4>column1*3 column4>column3*1 column1>column3*1 column1>column2*1','f62576d99ee3a3f774565bca','none','moves',1,0,1,2,1797665992679394,1798270792000000,NULL,NULL,'cup','3b20f82871010c86dd8762bde4225e63',NULL,'Winter Cup',1797665992000000,1);
INSERT INTO "challenges" VALUES('2d09c333f64d874fa666c5a5','sleeping-jacks','{"hard":true}','AC 4S 8H 4H 6S 4C 6C 8D 8S 2C 7C 2H AH 3H 3C 5H 7S AD 6H 2D 8C AS 5D 6D 7H 4D 7D 5C 2S 5S 3S 3D','e252dae56a520bd84286a137c538f84f','column5>column1*1 column5>column3*1 column5>column2*1 column5>column4*1 column5>column1*1 column4>column5*2 hand>column3*1 column5>column3*3 column4>column5*2 column1>column4*3 hand>column4*1 column2>column4*2 hand>column1*1 column2>column1*1 column2>column4*1 column2>column3*1 column2>column5*1 hand>column5*1 column2>column5*1 column3>column2*1 column3>column2*1 column3>column2*3 column1>column3*1 column1>column3*1 column1>column5*1 column1>column3*1 column1>column2*1 column4>column1*3 column4>column1*1 column4>column1*1 column4>column3*1 column4>column5*1 column1>column4*1 column3>column1*2 column3>column4*1 column3>column4*3 column1>column3*2 column1>column3*1 column1>column3*1 column1>column5*1 column1>column4*1','727c096988b489dd77904c1b','none','seconds',1,0,1,0,1797665992832744,1797638400000000,'medium','2026-12-18',NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE compatibility (
	revision TEXT NOT NULL, 
	compatible_with TEXT NOT NULL, 
	CONSTRAINT pk_compatibility PRIMARY KEY (revision)
);
INSERT INTO "compatibility" VALUES('0010','0007');
INSERT INTO "compatibility" VALUES('0011','0007');
CREATE TABLE daily_rules (
	variant TEXT NOT NULL, 
	options TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	allow_undo BOOLEAN NOT NULL, 
	allow_hints TEXT NOT NULL, 
	rank_by TEXT NOT NULL, 
	CONSTRAINT pk_daily_rules PRIMARY KEY (variant)
);
INSERT INTO "daily_rules" VALUES('sleeping-jacks','{"hard":true}','medium',1,'none','seconds');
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
	line TEXT, for_ban BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (player_id, challenge_id), 
	CONSTRAINT fk_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_entries_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','e073b07223dbc40fadce7bb3','a98e7bfe6cb924443081f4ee',105,1797665977769322,1797665978643877,0,105,685,0,0,0,'5a2a5a1e69aa23b27808e160','column1>clubs*1 column7>spades*1 column6>column1*1 column2>column3*1 column6>column2*1 column2>column1*2 stock>waste*3 stock>waste*3 waste>spades*1 stock>waste*3 waste>column2*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 stock>waste*3 stock>waste*3 waste>column6*1 waste>column2*1 waste>stock*19 stock>waste*3 waste>spades*1 waste>column6*1 stock>waste*3 waste>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>clubs*1 column5>clubs*1 column5>column1*1 column5>column4*1 column5>diamonds*1 waste>diamonds*1 column7>column6*1 stock>waste*3 stock>waste*1 waste>diamonds*1 waste>stock*13 stock>waste*3 stock>waste*3 waste>column1*1 column7>column1*1 column7>column6*1 waste>column6*1 stock>waste*3 stock>waste*3 waste>spades*1 column6>spades*1 waste>column4*1 waste>column2*1 column6>column2*5 column6>diamonds*1 column7>column4*1 column7>hearts*1 column7>spades*1 column6>column3*1 stock>waste*1 waste>stock*8 stock>waste*3 waste>column7*1 waste>column6*1 waste>column7*1 column4>column7*4 column4>hearts*1 stock>waste*3 waste>hearts*1 column3>hearts*1 column3>clubs*1 waste>clubs*1 stock>waste*2 waste>hearts*1 column2>hearts*1 column1>hearts*1 waste>clubs*1 column2>spades*1 column6>clubs*1 column2>hearts*1 column6>hearts*1 column7>column2*1 column7>clubs*1 column4>clubs*1 column4>diamonds*1 column3>diamonds*1 column1>spades*1 column7>hearts*1 column2>column7*3 column2>clubs*1 column5>clubs*1 waste>diamonds*1 column7>diamonds*1 column7>spades*1 column1>diamonds*1 column1>spades*1 column7>diamonds*1 column7>spades*1 column1>hearts*1 column1>spades*1 column7>hearts*1 column3>hearts*1 column3>diamonds*1 column2>diamonds*1 column2>clubs*1 column7>spades*1 column1>diamonds*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','108b3abf089c4aa801f2f892','5525d797fba6d50469acbb0c',102,1797665978942158,1797665980623182,0,102,705,0,0,1,'285cc9bb61e337b243a28168','column2>clubs*1 column7>column3*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>column6*1 column7>column6*1 stock>waste*3 waste>column5*1 stock>waste*3 waste>column6*1 column7>column6*1 column7>column2*1 column1>column5*1 column7>column1*1 column6>column7*5 column6>column5*1 column7>column2*6 column7>column1*1 column6>column7*1 waste>column6*1 column6>column1*2 stock>waste*3 stock>waste*3 waste>stock*20 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 waste>column6*1 waste>column1*1 column5>column1*4 column5>column2*1 column5>hearts*1 column3>hearts*1 column4>column3*1 column4>column6*1 column4>hearts*1 waste>column1*1 stock>waste*3 stock>waste*3 waste>column4*1 stock>waste*3 waste>column4*1 waste>column2*1 waste>spades*1 column2>spades*1 column5>column4*1 column5>diamonds*1 column3>diamonds*1 column1>spades*1 column2>diamonds*1 column2>spades*1 stock>waste*2 waste>hearts*1 waste>spades*1 column2>hearts*1 column2>spades*1 column6>column2*3 column6>clubs*1 column3>clubs*1 column2>clubs*1 column1>diamonds*1 column1>clubs*1 column2>diamonds*1 column2>clubs*1 column1>diamonds*1 column1>clubs*1 column2>diamonds*1 column1>diamonds*1 column2>clubs*1 waste>column5*1 waste>column5*1 waste>column2*1 waste>column6*1 waste>hearts*1 waste>hearts*1 column4>hearts*1 column1>clubs*1 waste>column7*1 waste>diamonds*1 waste>spades*1 column2>spades*1 column4>spades*1 column2>hearts*1 column2>clubs*1 column1>diamonds*1 column4>hearts*1 column4>clubs*1 column2>diamonds*1 column3>hearts*1 column3>spades*1 column1>spades*1 column7>clubs*1 column5>spades*1 column1>diamonds*1 column1>clubs*1 column6>spades*1 column5>diamonds*1 waste>hearts*1 column7>hearts*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','56c569d185dc1c69e0a25598','8f9c222498537de43b64943f',46,1797665981638536,1797665982113040,0,46,NULL,0,0,0,'eb9aeaf5a4f9c1939943b065','column1>column2*1 hand>column2*1 column1>column2*1 column3>column4*1 column1>column3*1 column1>column2*1 column1>column4*1 column1>column2*1 column5>column1*1 hand>column1*1 column5>column1*2 column5>column2*1 column4>column5*3 hand>column5*1 column2>column5*1 column2>column5*1 column2>column4*2 column2>column5*1 column2>column3*1 hand>column4*1 column2>column4*1 column2>column5*1 column3>column2*3 column4>column3*1 column4>column2*1 column4>column2*3 column3>column4*2 column3>column1*1 column4>column3*3 column4>column5*1 column1>column4*3 column1>column3*1 column5>column3*3 column1>column5*2 column4>column1*1 column5>column4*2 column5>column1*1 column4>column1*3 column5>column4*1 column5>column4*1 column5>column4*1 column5>column2*1 column3>column5*3 column3>column5*1 column3>column5*1 column3>column1*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','72ae3c38bdf1587841df273c','3abbb9f5dd3359bfa10bde9d',39,1797665982625182,1797665982814481,0,39,NULL,0,0,0,'0ff876e862736671e3dfdd1b','hand>column2*1 column5>column2*1 column5>column3*1 column5>column2*1 column4>column1*1 column5>column4*1 column2>column5*2 column2>column5*1 column2>column5*1 column2>column4*1 hand>column4*1 column3>column4*2 column3>column1*1 column3>column2*1 column3>column1*1 column5>column3*1 column5>column1*1 column3>column1*2 column5>column3*3 hand>column3*1 column5>column3*1 column5>column4*1 column2>column5*3 column2>column3*1 column4>column2*3 column4>column2*1 column4>column2*3 column4>column3*1 column4>column5*1 column4>column1*1 column2>column4*3 column1>column2*3 column1>column4*1 column1>column4*1 hand>column5*1 column1>column5*1 column1>column2*1 column1>column3*1 column1>column5*3',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','1a7ac2692fa40f84cd59d24d','9e087514c64645d54127cad8',80,1797665983591619,1797665983940603,0,80,NULL,0,0,0,'083234301313afee4dac2fdd','column1>column7*1 column5>cell1*1 column1>column5*1 column1>cell2*1 column1>cell3*1 column1>diamonds*1 column4>diamonds*1 column7>column4*2 column7>diamonds*1 column7>spades*1 column6>column2*1 column8>column6*1 column8>column7*1 column8>hearts*1 column2>column7*2 column1>column3*2 cell2>column1*1 column2>column1*1 column3>column1*3 column5>column8*2 column5>spades*1 column3>spades*1 column4>column2*3 column4>column3*1 column4>column1*1 column4>cell2*1 column4>diamonds*1 column4>spades*1 column8>column7*3 column8>diamonds*1 column1>spades*1 column3>column4*2 column3>spades*1 column3>column6*1 column3>clubs*1 column3>diamonds*1 column8>diamonds*1 column2>column3*4 column2>column8*1 column2>cell4*1 column2>hearts*1 column2>clubs*1 cell3>clubs*1 column7>hearts*1 cell2>hearts*1 column7>clubs*1 column7>hearts*1 column1>hearts*1 column6>column2*3 column6>clubs*1 column7>clubs*1 column1>clubs*1 column1>diamonds*1 column7>hearts*1 column7>clubs*1 column1>clubs*1 column8>hearts*1 column7>hearts*1 column1>hearts*1 column3>clubs*1 column4>hearts*1 column2>clubs*1 column4>clubs*1 column7>column1*1 column7>spades*1 cell4>spades*1 cell1>spades*1 column5>spades*1 column5>diamonds*1 column2>hearts*1 column6>spades*1 column6>column5*1 column6>diamonds*1 column3>diamonds*1 column3>spades*1 column2>spades*1 column3>hearts*1 column5>diamonds*1 column1>diamonds*1 column5>clubs*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','4ca1bd93b63204c915b249da','a8f9498d14da58f0f4804c1e',74,1797665984368494,1797665984570438,0,74,NULL,0,0,0,'f396cedea6eb8c261c1253d7','column1>spades*1 column1>cell1*1 column1>cell2*1 column1>diamonds*1 column1>spades*1 column2>spades*1 column5>cell3*1 column5>column7*1 column5>spades*1 column8>spades*1 column8>diamonds*1 column2>cell4*1 column2>hearts*1 column2>column7*1 column2>spades*1 column3>column2*1 column3>hearts*1 cell4>hearts*1 column6>cell4*1 column4>column6*1 column4>spades*1 column2>hearts*1 column5>column7*1 cell1>column5*1 column6>column5*2 column2>column6*1 column2>hearts*1 column8>column2*1 column8>clubs*1 column8>diamonds*1 column8>spades*1 column6>column5*2 column6>spades*1 column6>hearts*1 column6>clubs*1 column4>column6*1 column4>column3*1 column4>column2*1 column4>diamonds*1 column1>diamonds*1 column4>hearts*1 column3>column4*2 column3>cell1*1 column3>clubs*1 column1>clubs*1 column5>clubs*1 column5>diamonds*1 cell2>diamonds*1 column6>clubs*1 column5>clubs*1 cell1>clubs*1 column5>hearts*1 column5>clubs*1 column7>clubs*1 cell4>clubs*1 column5>cell1*1 column5>hearts*1 cell1>hearts*1 column7>hearts*1 column7>clubs*1 column3>clubs*1 cell3>hearts*1 column7>hearts*1 column7>cell1*1 column7>diamonds*1 column3>diamonds*1 column4>diamonds*1 column7>diamonds*1 column7>spades*1 column4>spades*1 column2>spades*1 cell1>spades*1 column7>diamonds*1 column2>diamonds*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','6eaf2b5252b8a74627e4134d','e1c644c8f98e659bfeaf2fdc',106,1797665985244836,1797665986947563,0,106,1194,0,0,1,'4235d32215e775db0bf82ce0','stock>columns*10 column9>column2*1 column9>column3*1 column6>column9*1 column6>column9*1 column3>column9*2 column4>column2*1 column10>column2*1 column9>column2*5 column6>column2*1 column6>column4*1 column2>column4*10 column3>column4*1 column9>column1*1 column10>column9*1 column10>column6*1 column9>column8*2 column6>column8*2 column10>column8*1 column10>column6*1 column5>column8*1 column9>column10*1 column5>column10*1 column10>column5*3 column3>column4*1 column4>column9*2 column4>column5*1 column4>column8*1 column1>column8*2 column4>column3*1 column3>column1*2 column9>column1*2 column1>column9*5 column1>column3*1 column1>column8*1 column5>column10*5 column5>column8*1 column8>column4*12 column3>column4*2 column3>column5*1 column4>column5*2 column1>column2*1 column2>column4*2 column3>column5*1 column2>column3*1 column2>column10*1 column1>column2*1 column1>column10*1 column5>column1*5 stock>columns*10 column7>column10*1 column7>column2*1 column9>column1*6 column7>column10*1 column7>column1*1 column10>column8*3 column2>column10*4 column7>column5*1 column7>column6*1 column2>column1*1 column2>column10*1 column8>column2*4 column8>column9*1 column3>column8*1 column7>column3*1 column5>column2*2 column8>column7*2 stock>columns*10 column8>column7*1 column8>column3*1 column5>column4*1 column4>column5*2 column4>column7*1 column7>column2*4 column5>column3*3 column6>column5*1 column4>column8*2 column8>column9*3 column8>column9*1 column6>column4*2 column9>column8*5 column1>column10*1 stock>columns*10 column1>column2*1 column9>column1*1 column9>column10*1 column3>column8*1 column4>column1*1 column10>column5*2 column7>column2*1 column5>column9*3 stock>columns*10 column5>column8*2 column3>column6*1 column6>column3*2 column4>column3*3 column8>column10*5 column8>column10*5 column10>column9*12 column6>column3*1 column1>column9*1 column2>column6*1 column9>column7*4 column7>column6*6 column6>column1*9 column2>column1*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','e50f2e3a90c9682276d36bfa','f93496348efec597626b713b',111,1797665987732482,1797665989270539,0,111,1189,0,0,1,'91f0e756bf4d687d2a21b22b','column2>column8*1 column2>column9*1 column6>column9*1 column6>column2*1 column6>column10*1 column6>column1*1 column6>column5*1 column2>column6*2 column2>column10*1 stock>columns*10 column2>column5*2 column9>column2*4 column2>column6*5 column9>column2*1 column9>column5*1 column9>column4*1 column5>column9*6 column8>column5*1 column9>column8*7 column5>column8*2 column5>column9*1 column5>column6*1 column9>column5*1 column8>column9*11 column5>column6*2 column8>column5*1 column6>column2*9 column9>column2*3 column1>column8*1 column1>column2*2 column10>column1*1 column10>column9*2 stock>columns*10 column8>column3*1 column8>column9*2 column7>column8*1 column7>column2*1 column4>column9*1 column4>column9*2 column8>column5*2 column6>column3*1 column8>column4*1 column10>column7*1 column6>column7*2 column7>column6*4 column4>column3*2 column7>column4*1 column7>column8*1 column5>column8*3 column7>column5*1 column9>column7*6 column9>column7*5 column5>column7*1 column4>column7*2 stock>columns*10 column7>column6*3 column9>column8*6 column10>column3*1 column3>column7*2 column3>column8*5 column3>column9*1 column8>column3*12 column3>column2*1 column5>column2*1 stock>columns*10 column9>column3*2 column10>column9*1 column10>column6*1 column3>column6*3 column10>column8*1 column10>column2*1 column3>column6*1 column3>column9*1 column3>column8*1 column4>column5*1 column5>column10*2 column10>column6*3 column9>column10*2 column4>column9*2 column10>column4*3 column4>column10*4 column4>column7*1 column1>column5*1 column1>column4*2 column2>column7*2 column4>column1*3 column1>column2*5 column7>column3*4 column3>column9*5 column2>column9*6 column2>column3*2 column5>column8*2 column1>column4*1 column1>column5*1 column2>column9*2 column7>column1*2 column1>column2*3 column8>column7*5 stock>columns*10 column10>column6*5 column3>column4*3 column8>column1*1 column4>column8*4 column1>column6*2 column2>column7*1 column2>column8*5 column7>column4*2 column7>column9*5 column9>column5*8 column5>column4*10 column1>column6*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','cef9d76ca48922b916230b01','827d8a2e176be5b4c9a7f9fa',44,1797665989562258,1797665989985971,0,44,NULL,0,0,0,'e1d4513f53591ade6aa7e650','stock>hand*1 stock>hand*1 stock>hand*1 hand>pyramid25*1 hand>pyramid23*1 hand>foundation*1 hand>pyramid26*1 stock>hand*1 stock>hand*1 hand>pyramid24*1 pyramid19>pyramid17*1 stock>hand*1 hand>pyramid22*1 stock>hand*1 stock>hand*1 hand>pyramid28*1 stock>hand*1 stock>hand*1 hand>waste*1 stock>hand*1 hand>pyramid16*1 pyramid18>pyramid11*1 pyramid27>pyramid12*1 pyramid21>foundation*1 pyramid20>pyramid13*1 hand>foundation*1 stock>hand*1 hand>pyramid14*1 waste>stock*11 stock>hand*1 hand>pyramid8*1 stock>hand*1 hand>pyramid9*1 pyramid5>foundation*1 stock>hand*1 hand>pyramid15*1 hand>waste*1 pyramid10>pyramid7*1 waste>pyramid6*1 waste>pyramid4*1 stock>hand*1 hand>pyramid2*1 hand>pyramid3*1 hand>pyramid1*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','92577783d2e62156a46df583','2ce5e2fe7aa9d299cbef1807',42,1797665990252670,1797665990717353,0,42,NULL,0,0,0,'8f2308b91be47e9912bd79a7','pyramid23>foundation*1 stock>hand*1 stock>hand*1 hand>waste*1 hand>waste*1 hand>pyramid28*1 stock>hand*1 stock>hand*1 hand>pyramid25*1 hand>pyramid27*1 pyramid24>pyramid22*1 stock>hand*1 hand>waste*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 hand>waste*1 hand>pyramid17*1 hand>pyramid21*1 hand>foundation*1 hand>pyramid16*1 hand>pyramid26*1 pyramid20>pyramid19*1 pyramid14>foundation*1 pyramid15>pyramid11*1 stock>hand*1 hand>pyramid18*1 pyramid12>pyramid10*1 pyramid13>pyramid7*1 hand>pyramid9*1 waste>pyramid6*1 waste>stock*5 hand>pyramid8*1 pyramid5>foundation*1 stock>hand*1 hand>pyramid3*1 stock>hand*1 hand>pyramid4*1 waste>stock*2 hand>pyramid2*1 hand>pyramid1*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','722b7945c9361dccb80d24d0','d65469f1f13934e06110d2eb',51,1797665991100907,1797665991760727,0,51,142,0,0,0,'4b10df94986c3c908c0c2c33','stock>waste*1 peak20>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak27>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak21>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak23>waste*1 stock>waste*1 peak22>waste*1 peak26>waste*1 peak24>waste*1 peak13>waste*1 peak25>waste*1 peak12>waste*1 peak28>waste*1 peak14>waste*1 peak19>waste*1 peak10>waste*1 peak17>waste*1 stock>waste*1 peak6>waste*1 stock>waste*1 peak15>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak11>waste*1 peak7>waste*1 peak18>waste*1 peak16>waste*1 peak2>waste*1 stock>waste*1 peak4>waste*1 peak5>waste*1 peak9>waste*1 stock>waste*1 stock>waste*1 peak1>waste*1 peak8>waste*1 stock>waste*1 peak3>waste*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','0a752cddc1069d167e46dbd8','83a359fdf435c95929cc9826',45,1797665992069878,1797665992435187,0,45,171,0,0,0,'2b125405fcacc3cd567a4206','peak20>waste*1 stock>waste*1 stock>waste*1 peak26>waste*1 peak21>waste*1 peak27>waste*1 stock>waste*1 peak19>waste*1 peak23>waste*1 peak28>waste*1 peak17>waste*1 peak22>waste*1 peak24>waste*1 peak18>waste*1 peak13>waste*1 peak12>waste*1 peak11>waste*1 peak5>waste*1 peak25>waste*1 peak14>waste*1 peak10>waste*1 stock>waste*1 peak4>waste*1 stock>waste*1 peak15>waste*1 stock>waste*1 peak7>waste*1 stock>waste*1 peak16>waste*1 stock>waste*1 peak6>waste*1 peak1>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak9>waste*1 peak8>waste*1 peak2>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak3>waste*1',0);
INSERT INTO "entries" VALUES('fb9d16eee587b04cbceda9da','f1044480eec7eb5d2c52962d','ff081c35a915b4f352fe3aa5',2147483647,1797665993001964,1797665993001964,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "entries" VALUES('34f442eee4e80928884a9304','f1044480eec7eb5d2c52962d','2ca4473b8f0f1c8117c68d35',43,1797665993137309,1797665993200395,1,43,NULL,0,0,0,'f62576d99ee3a3f774565bca','column4>column2*1 column1>column4*1 column1>column5*1 hand>column4*1 column1>column4*1 column2>column1*2 column2>column4*1 column2>column1*1 column2>column4*1 column3>column2*1 hand>column1*1 column2>column1*2 column3>column2*1 column5>column3*2 column5>column2*1 hand>column3*1 column5>column3*1 column4>column5*3 column2>column4*3 column5>column2*1 hand>column2*1 column5>column2*1 column5>column4*1 column5>column3*1 column4>column5*1 column4>column5*1 column4>column5*2 column4>column2*1 column4>column1*1 column4>column3*1 column1>column4*3 column1>column4*1 column1>column4*1 column2>column1*2 column3>column2*3 column3>column4*1 column3>column4*3 column3>column5*2 column1>column3*3 column4>column1*3 column4>column3*1 column1>column3*1 column1>column2*1',1);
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
INSERT INTO "events" VALUES(1,1,'stock>waste*1',1797665976912700,0);
INSERT INTO "events" VALUES(1,2,'stock>waste*1',1797665977065523,0);
INSERT INTO "events" VALUES(1,3,'stock>waste*1',1797665977160661,0);
INSERT INTO "events" VALUES(1,4,'undo*1',1797665977201275,0);
INSERT INTO "events" VALUES(3,1,'resign',1797665977695255,1);
INSERT INTO "events" VALUES(4,1,'column1>clubs*1',1797665978042328,0);
INSERT INTO "events" VALUES(4,2,'column7>spades*1',1797665978042328,0);
INSERT INTO "events" VALUES(4,3,'column6>column1*1',1797665978042328,0);
INSERT INTO "events" VALUES(4,4,'column2>column3*1',1797665978042328,0);
INSERT INTO "events" VALUES(4,5,'column6>column2*1',1797665978163444,0);
INSERT INTO "events" VALUES(4,6,'column2>column1*2',1797665978163444,0);
INSERT INTO "events" VALUES(4,7,'stock>waste*3',1797665978163444,0);
INSERT INTO "events" VALUES(4,8,'stock>waste*3',1797665978163444,0);
INSERT INTO "events" VALUES(4,9,'waste>spades*1',1797665978215677,0);
INSERT INTO "events" VALUES(4,10,'stock>waste*3',1797665978215677,0);
INSERT INTO "events" VALUES(4,11,'waste>column2*1',1797665978251214,0);
INSERT INTO "events" VALUES(4,12,'stock>waste*3',1797665978251214,0);
INSERT INTO "events" VALUES(4,13,'stock>waste*3',1797665978251214,0);
INSERT INTO "events" VALUES(4,14,'stock>waste*3',1797665978251214,0);
INSERT INTO "events" VALUES(4,15,'waste>column1*1',1797665978279494,0);
INSERT INTO "events" VALUES(4,16,'stock>waste*3',1797665978279494,0);
INSERT INTO "events" VALUES(4,17,'stock>waste*3',1797665978279494,0);
INSERT INTO "events" VALUES(4,18,'waste>column6*1',1797665978297910,0);
INSERT INTO "events" VALUES(4,19,'waste>column2*1',1797665978297910,0);
INSERT INTO "events" VALUES(4,20,'waste>stock*19',1797665978297910,0);
INSERT INTO "events" VALUES(4,21,'stock>waste*3',1797665978297910,0);
INSERT INTO "events" VALUES(4,22,'waste>spades*1',1797665978297910,0);
INSERT INTO "events" VALUES(4,23,'waste>column6*1',1797665978297910,0);
INSERT INTO "events" VALUES(4,24,'stock>waste*3',1797665978297910,0);
INSERT INTO "events" VALUES(4,25,'waste>clubs*1',1797665978297910,0);
INSERT INTO "events" VALUES(4,26,'stock>waste*3',1797665978297910,0);
INSERT INTO "events" VALUES(4,27,'stock>waste*3',1797665978297910,0);
INSERT INTO "events" VALUES(4,28,'stock>waste*3',1797665978297910,0);
INSERT INTO "events" VALUES(4,29,'waste>clubs*1',1797665978297910,0);
INSERT INTO "events" VALUES(4,30,'column5>clubs*1',1797665978297910,0);
INSERT INTO "events" VALUES(4,31,'column5>column1*1',1797665978316062,0);
INSERT INTO "events" VALUES(4,32,'column5>column4*1',1797665978362040,0);
INSERT INTO "events" VALUES(4,33,'column5>diamonds*1',1797665978381188,0);
INSERT INTO "events" VALUES(4,34,'waste>diamonds*1',1797665978381188,0);
INSERT INTO "events" VALUES(4,35,'column7>column6*1',1797665978381188,0);
INSERT INTO "events" VALUES(4,36,'stock>waste*3',1797665978381188,0);
INSERT INTO "events" VALUES(4,37,'stock>waste*1',1797665978381188,0);
INSERT INTO "events" VALUES(4,38,'waste>diamonds*1',1797665978381188,0);
INSERT INTO "events" VALUES(4,39,'waste>stock*13',1797665978381188,0);
INSERT INTO "events" VALUES(4,40,'stock>waste*3',1797665978381188,0);
INSERT INTO "events" VALUES(4,41,'stock>waste*3',1797665978381188,0);
INSERT INTO "events" VALUES(4,42,'waste>column1*1',1797665978381188,0);
INSERT INTO "events" VALUES(4,43,'column7>column1*1',1797665978405474,0);
INSERT INTO "events" VALUES(4,44,'column7>column6*1',1797665978431274,0);
INSERT INTO "events" VALUES(4,45,'waste>column6*1',1797665978431274,0);
INSERT INTO "events" VALUES(4,46,'stock>waste*3',1797665978431274,0);
INSERT INTO "events" VALUES(4,47,'stock>waste*3',1797665978431274,0);
INSERT INTO "events" VALUES(4,48,'waste>spades*1',1797665978431274,0);
INSERT INTO "events" VALUES(4,49,'column6>spades*1',1797665978431274,0);
INSERT INTO "events" VALUES(4,50,'waste>column4*1',1797665978431274,0);
INSERT INTO "events" VALUES(4,51,'waste>column2*1',1797665978431274,0);
INSERT INTO "events" VALUES(4,52,'column6>column2*5',1797665978431274,0);
INSERT INTO "events" VALUES(4,53,'column6>diamonds*1',1797665978450289,0);
INSERT INTO "events" VALUES(4,54,'column7>column4*1',1797665978450289,0);
INSERT INTO "events" VALUES(4,55,'column7>hearts*1',1797665978477313,0);
INSERT INTO "events" VALUES(4,56,'column7>spades*1',1797665978511353,0);
INSERT INTO "events" VALUES(4,57,'column6>column3*1',1797665978511353,0);
INSERT INTO "events" VALUES(4,58,'stock>waste*1',1797665978511353,0);
INSERT INTO "events" VALUES(4,59,'waste>stock*8',1797665978511353,0);
INSERT INTO "events" VALUES(4,60,'stock>waste*3',1797665978511353,0);
INSERT INTO "events" VALUES(4,61,'waste>column7*1',1797665978511353,0);
INSERT INTO "events" VALUES(4,62,'waste>column6*1',1797665978551397,0);
INSERT INTO "events" VALUES(4,63,'waste>column7*1',1797665978551397,0);
INSERT INTO "events" VALUES(4,64,'column4>column7*4',1797665978551397,0);
INSERT INTO "events" VALUES(4,65,'column4>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,66,'stock>waste*3',1797665978585107,0);
INSERT INTO "events" VALUES(4,67,'waste>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,68,'column3>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,69,'column3>clubs*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,70,'waste>clubs*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,71,'stock>waste*2',1797665978585107,0);
INSERT INTO "events" VALUES(4,72,'waste>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,73,'column2>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,74,'column1>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,75,'waste>clubs*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,76,'column2>spades*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,77,'column6>clubs*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,78,'column2>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,79,'column6>hearts*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,80,'column7>column2*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,81,'column7>clubs*1',1797665978585107,0);
INSERT INTO "events" VALUES(4,82,'column4>clubs*1',1797665978609504,0);
INSERT INTO "events" VALUES(4,83,'column4>diamonds*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,84,'column3>diamonds*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,85,'column1>spades*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,86,'column7>hearts*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,87,'column2>column7*3',1797665978625768,0);
INSERT INTO "events" VALUES(4,88,'column2>clubs*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,89,'column5>clubs*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,90,'waste>diamonds*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,91,'column7>diamonds*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,92,'column7>spades*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,93,'column1>diamonds*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,94,'column1>spades*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,95,'column7>diamonds*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,96,'column7>spades*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,97,'column1>hearts*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,98,'column1>spades*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,99,'column7>hearts*1',1797665978625768,0);
INSERT INTO "events" VALUES(4,100,'column3>hearts*1',1797665978643877,0);
INSERT INTO "events" VALUES(4,101,'column3>diamonds*1',1797665978643877,0);
INSERT INTO "events" VALUES(4,102,'column2>diamonds*1',1797665978643877,0);
INSERT INTO "events" VALUES(4,103,'column2>clubs*1',1797665978643877,0);
INSERT INTO "events" VALUES(4,104,'column7>spades*1',1797665978643877,0);
INSERT INTO "events" VALUES(4,105,'column1>diamonds*1',1797665978643877,0);
INSERT INTO "events" VALUES(6,1,'column2>clubs*1',1797665979076110,0);
INSERT INTO "events" VALUES(6,2,'column7>column3*1',1797665979076110,0);
INSERT INTO "events" VALUES(6,3,'stock>waste*3',1797665979076110,0);
INSERT INTO "events" VALUES(6,4,'stock>waste*3',1797665979076110,0);
INSERT INTO "events" VALUES(6,5,'stock>waste*3',1797665979076110,0);
INSERT INTO "events" VALUES(6,6,'stock>waste*3',1797665979076110,0);
INSERT INTO "events" VALUES(6,7,'waste>column6*1',1797665979097683,0);
INSERT INTO "events" VALUES(6,8,'column7>column6*1',1797665979097683,0);
INSERT INTO "events" VALUES(6,9,'stock>waste*3',1797665979097683,0);
INSERT INTO "events" VALUES(6,10,'waste>column5*1',1797665979131649,0);
INSERT INTO "events" VALUES(6,11,'stock>waste*3',1797665979131649,0);
INSERT INTO "events" VALUES(6,12,'waste>column6*1',1797665979196846,0);
INSERT INTO "events" VALUES(6,13,'column7>column6*1',1797665979196846,0);
INSERT INTO "events" VALUES(6,14,'column7>column2*1',1797665979253949,0);
INSERT INTO "events" VALUES(6,15,'column1>column5*1',1797665979253949,0);
INSERT INTO "events" VALUES(6,16,'column7>column1*1',1797665979324327,0);
INSERT INTO "events" VALUES(6,17,'column6>column7*5',1797665979425450,0);
INSERT INTO "events" VALUES(6,18,'column6>column5*1',1797665979494310,0);
INSERT INTO "events" VALUES(6,19,'column7>column2*6',1797665979494310,0);
INSERT INTO "events" VALUES(6,20,'column7>column1*1',1797665979629436,0);
INSERT INTO "events" VALUES(6,21,'column6>column7*1',1797665979629436,0);
INSERT INTO "events" VALUES(6,22,'waste>column6*1',1797665979718450,0);
INSERT INTO "events" VALUES(6,23,'column6>column1*2',1797665979718450,0);
INSERT INTO "events" VALUES(6,24,'stock>waste*3',1797665979718450,0);
INSERT INTO "events" VALUES(6,25,'stock>waste*3',1797665979718450,0);
INSERT INTO "events" VALUES(6,26,'waste>stock*20',1797665979718450,0);
INSERT INTO "events" VALUES(6,27,'stock>waste*3',1797665979718450,0);
INSERT INTO "events" VALUES(6,28,'stock>waste*3',1797665979718450,0);
INSERT INTO "events" VALUES(6,29,'stock>waste*3',1797665979718450,0);
INSERT INTO "events" VALUES(6,30,'waste>column1*1',1797665979718450,0);
INSERT INTO "events" VALUES(6,31,'waste>column6*1',1797665979869714,0);
INSERT INTO "events" VALUES(6,32,'waste>column1*1',1797665979869714,0);
INSERT INTO "events" VALUES(6,33,'column5>column1*4',1797665979869714,0);
INSERT INTO "events" VALUES(6,34,'column5>column2*1',1797665980087146,0);
INSERT INTO "events" VALUES(6,35,'column5>hearts*1',1797665980131949,0);
INSERT INTO "events" VALUES(6,36,'column3>hearts*1',1797665980131949,0);
INSERT INTO "events" VALUES(6,37,'column4>column3*1',1797665980131949,0);
INSERT INTO "events" VALUES(6,38,'column4>column6*1',1797665980183173,0);
INSERT INTO "events" VALUES(6,39,'column4>hearts*1',1797665980241768,0);
INSERT INTO "events" VALUES(6,40,'waste>column1*1',1797665980241768,0);
INSERT INTO "events" VALUES(6,41,'stock>waste*3',1797665980241768,0);
INSERT INTO "events" VALUES(6,42,'stock>waste*3',1797665980241768,0);
INSERT INTO "events" VALUES(6,43,'waste>column4*1',1797665980302216,0);
INSERT INTO "events" VALUES(6,44,'stock>waste*3',1797665980302216,0);
INSERT INTO "events" VALUES(6,45,'waste>column4*1',1797665980302216,0);
INSERT INTO "events" VALUES(6,46,'waste>column2*1',1797665980302216,0);
INSERT INTO "events" VALUES(6,47,'waste>spades*1',1797665980302216,0);
INSERT INTO "events" VALUES(6,48,'column2>spades*1',1797665980302216,0);
INSERT INTO "events" VALUES(6,49,'column5>column4*1',1797665980302216,0);
INSERT INTO "events" VALUES(6,50,'column5>diamonds*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,51,'column3>diamonds*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,52,'column1>spades*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,53,'column2>diamonds*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,54,'column2>spades*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,55,'stock>waste*2',1797665980380945,0);
INSERT INTO "events" VALUES(6,56,'waste>hearts*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,57,'waste>spades*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,58,'column2>hearts*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,59,'column2>spades*1',1797665980380945,0);
INSERT INTO "events" VALUES(6,60,'column6>column2*3',1797665980380945,0);
INSERT INTO "events" VALUES(6,61,'column6>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,62,'column3>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,63,'column2>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,64,'column1>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,65,'column1>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,66,'column2>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,67,'column2>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,68,'column1>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,69,'column1>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,70,'column2>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,71,'column1>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,72,'column2>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,73,'waste>column5*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,74,'waste>column5*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,75,'waste>column2*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,76,'waste>column6*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,77,'waste>hearts*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,78,'waste>hearts*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,79,'column4>hearts*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,80,'column1>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,81,'waste>column7*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,82,'waste>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,83,'waste>spades*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,84,'column2>spades*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,85,'column4>spades*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,86,'column2>hearts*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,87,'column2>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,88,'column1>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,89,'column4>hearts*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,90,'column4>clubs*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,91,'column2>diamonds*1',1797665980516698,0);
INSERT INTO "events" VALUES(6,92,'column3>hearts*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,93,'column3>spades*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,94,'column1>spades*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,95,'column7>clubs*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,96,'column5>spades*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,97,'column1>diamonds*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,98,'column1>clubs*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,99,'column6>spades*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,100,'column5>diamonds*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,101,'waste>hearts*1',1797665980623182,0);
INSERT INTO "events" VALUES(6,102,'column7>hearts*1',1797665980623182,0);
INSERT INTO "events" VALUES(8,1,'hand>column1*1',1797665980813706,0);
INSERT INTO "events" VALUES(8,2,'hand>column2*1',1797665980877499,0);
INSERT INTO "events" VALUES(8,3,'hand>column3*1',1797665980989820,0);
INSERT INTO "events" VALUES(8,4,'undo*1',1797665981022420,0);
INSERT INTO "events" VALUES(10,1,'resign',1797665981367675,1);
INSERT INTO "events" VALUES(11,1,'column1>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,2,'hand>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,3,'column1>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,4,'column3>column4*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,5,'column1>column3*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,6,'column1>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,7,'column1>column4*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,8,'column1>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,9,'column5>column1*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,10,'hand>column1*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,11,'column5>column1*2',1797665982113040,0);
INSERT INTO "events" VALUES(11,12,'column5>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,13,'column4>column5*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,14,'hand>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,15,'column2>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,16,'column2>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,17,'column2>column4*2',1797665982113040,0);
INSERT INTO "events" VALUES(11,18,'column2>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,19,'column2>column3*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,20,'hand>column4*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,21,'column2>column4*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,22,'column2>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,23,'column3>column2*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,24,'column4>column3*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,25,'column4>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,26,'column4>column2*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,27,'column3>column4*2',1797665982113040,0);
INSERT INTO "events" VALUES(11,28,'column3>column1*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,29,'column4>column3*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,30,'column4>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,31,'column1>column4*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,32,'column1>column3*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,33,'column5>column3*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,34,'column1>column5*2',1797665982113040,0);
INSERT INTO "events" VALUES(11,35,'column4>column1*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,36,'column5>column4*2',1797665982113040,0);
INSERT INTO "events" VALUES(11,37,'column5>column1*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,38,'column4>column1*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,39,'column5>column4*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,40,'column5>column4*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,41,'column5>column4*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,42,'column5>column2*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,43,'column3>column5*3',1797665982113040,0);
INSERT INTO "events" VALUES(11,44,'column3>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,45,'column3>column5*1',1797665982113040,0);
INSERT INTO "events" VALUES(11,46,'column3>column1*1',1797665982113040,0);
INSERT INTO "events" VALUES(13,1,'hand>column2*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,2,'column5>column2*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,3,'column5>column3*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,4,'column5>column2*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,5,'column4>column1*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,6,'column5>column4*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,7,'column2>column5*2',1797665982814481,0);
INSERT INTO "events" VALUES(13,8,'column2>column5*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,9,'column2>column5*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,10,'column2>column4*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,11,'hand>column4*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,12,'column3>column4*2',1797665982814481,0);
INSERT INTO "events" VALUES(13,13,'column3>column1*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,14,'column3>column2*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,15,'column3>column1*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,16,'column5>column3*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,17,'column5>column1*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,18,'column3>column1*2',1797665982814481,0);
INSERT INTO "events" VALUES(13,19,'column5>column3*3',1797665982814481,0);
INSERT INTO "events" VALUES(13,20,'hand>column3*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,21,'column5>column3*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,22,'column5>column4*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,23,'column2>column5*3',1797665982814481,0);
INSERT INTO "events" VALUES(13,24,'column2>column3*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,25,'column4>column2*3',1797665982814481,0);
INSERT INTO "events" VALUES(13,26,'column4>column2*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,27,'column4>column2*3',1797665982814481,0);
INSERT INTO "events" VALUES(13,28,'column4>column3*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,29,'column4>column5*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,30,'column4>column1*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,31,'column2>column4*3',1797665982814481,0);
INSERT INTO "events" VALUES(13,32,'column1>column2*3',1797665982814481,0);
INSERT INTO "events" VALUES(13,33,'column1>column4*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,34,'column1>column4*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,35,'hand>column5*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,36,'column1>column5*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,37,'column1>column2*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,38,'column1>column3*1',1797665982814481,0);
INSERT INTO "events" VALUES(13,39,'column1>column5*3',1797665982814481,0);
INSERT INTO "events" VALUES(15,1,'column1>cell1*1',1797665982920690,0);
INSERT INTO "events" VALUES(15,2,'cell1>cell2*1',1797665982996714,0);
INSERT INTO "events" VALUES(15,3,'cell2>cell1*1',1797665983047690,0);
INSERT INTO "events" VALUES(15,4,'undo*1',1797665983084772,0);
INSERT INTO "events" VALUES(17,1,'resign',1797665983422566,1);
INSERT INTO "events" VALUES(18,1,'column1>column7*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,2,'column5>cell1*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,3,'column1>column5*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,4,'column1>cell2*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,5,'column1>cell3*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,6,'column1>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,7,'column4>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,8,'column7>column4*2',1797665983940603,0);
INSERT INTO "events" VALUES(18,9,'column7>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,10,'column7>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,11,'column6>column2*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,12,'column8>column6*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,13,'column8>column7*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,14,'column8>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,15,'column2>column7*2',1797665983940603,0);
INSERT INTO "events" VALUES(18,16,'column1>column3*2',1797665983940603,0);
INSERT INTO "events" VALUES(18,17,'cell2>column1*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,18,'column2>column1*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,19,'column3>column1*3',1797665983940603,0);
INSERT INTO "events" VALUES(18,20,'column5>column8*2',1797665983940603,0);
INSERT INTO "events" VALUES(18,21,'column5>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,22,'column3>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,23,'column4>column2*3',1797665983940603,0);
INSERT INTO "events" VALUES(18,24,'column4>column3*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,25,'column4>column1*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,26,'column4>cell2*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,27,'column4>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,28,'column4>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,29,'column8>column7*3',1797665983940603,0);
INSERT INTO "events" VALUES(18,30,'column8>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,31,'column1>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,32,'column3>column4*2',1797665983940603,0);
INSERT INTO "events" VALUES(18,33,'column3>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,34,'column3>column6*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,35,'column3>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,36,'column3>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,37,'column8>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,38,'column2>column3*4',1797665983940603,0);
INSERT INTO "events" VALUES(18,39,'column2>column8*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,40,'column2>cell4*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,41,'column2>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,42,'column2>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,43,'cell3>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,44,'column7>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,45,'cell2>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,46,'column7>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,47,'column7>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,48,'column1>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,49,'column6>column2*3',1797665983940603,0);
INSERT INTO "events" VALUES(18,50,'column6>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,51,'column7>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,52,'column1>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,53,'column1>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,54,'column7>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,55,'column7>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,56,'column1>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,57,'column8>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,58,'column7>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,59,'column1>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,60,'column3>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,61,'column4>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,62,'column2>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,63,'column4>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,64,'column7>column1*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,65,'column7>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,66,'cell4>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,67,'cell1>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,68,'column5>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,69,'column5>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,70,'column2>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,71,'column6>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,72,'column6>column5*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,73,'column6>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,74,'column3>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,75,'column3>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,76,'column2>spades*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,77,'column3>hearts*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,78,'column5>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,79,'column1>diamonds*1',1797665983940603,0);
INSERT INTO "events" VALUES(18,80,'column5>clubs*1',1797665983940603,0);
INSERT INTO "events" VALUES(20,1,'column1>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,2,'column1>cell1*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,3,'column1>cell2*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,4,'column1>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,5,'column1>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,6,'column2>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,7,'column5>cell3*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,8,'column5>column7*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,9,'column5>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,10,'column8>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,11,'column8>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,12,'column2>cell4*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,13,'column2>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,14,'column2>column7*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,15,'column2>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,16,'column3>column2*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,17,'column3>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,18,'cell4>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,19,'column6>cell4*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,20,'column4>column6*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,21,'column4>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,22,'column2>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,23,'column5>column7*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,24,'cell1>column5*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,25,'column6>column5*2',1797665984570438,0);
INSERT INTO "events" VALUES(20,26,'column2>column6*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,27,'column2>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,28,'column8>column2*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,29,'column8>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,30,'column8>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,31,'column8>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,32,'column6>column5*2',1797665984570438,0);
INSERT INTO "events" VALUES(20,33,'column6>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,34,'column6>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,35,'column6>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,36,'column4>column6*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,37,'column4>column3*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,38,'column4>column2*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,39,'column4>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,40,'column1>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,41,'column4>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,42,'column3>column4*2',1797665984570438,0);
INSERT INTO "events" VALUES(20,43,'column3>cell1*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,44,'column3>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,45,'column1>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,46,'column5>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,47,'column5>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,48,'cell2>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,49,'column6>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,50,'column5>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,51,'cell1>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,52,'column5>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,53,'column5>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,54,'column7>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,55,'cell4>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,56,'column5>cell1*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,57,'column5>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,58,'cell1>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,59,'column7>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,60,'column7>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,61,'column3>clubs*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,62,'cell3>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,63,'column7>hearts*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,64,'column7>cell1*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,65,'column7>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,66,'column3>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,67,'column4>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,68,'column7>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,69,'column7>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,70,'column4>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,71,'column2>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,72,'cell1>spades*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,73,'column7>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(20,74,'column2>diamonds*1',1797665984570438,0);
INSERT INTO "events" VALUES(22,1,'stock>columns*10',1797665984676355,0);
INSERT INTO "events" VALUES(22,2,'stock>columns*10',1797665984748241,0);
INSERT INTO "events" VALUES(22,3,'stock>columns*10',1797665984812177,0);
INSERT INTO "events" VALUES(22,4,'undo*1',1797665984845145,0);
INSERT INTO "events" VALUES(24,1,'resign',1797665985091039,1);
INSERT INTO "events" VALUES(25,1,'stock>columns*10',1797665985537908,0);
INSERT INTO "events" VALUES(25,2,'column9>column2*1',1797665985614255,0);
INSERT INTO "events" VALUES(25,3,'column9>column3*1',1797665985614255,0);
INSERT INTO "events" VALUES(25,4,'column6>column9*1',1797665985709544,0);
INSERT INTO "events" VALUES(25,5,'column6>column9*1',1797665985709544,0);
INSERT INTO "events" VALUES(25,6,'column3>column9*2',1797665985709544,0);
INSERT INTO "events" VALUES(25,7,'column4>column2*1',1797665985709544,0);
INSERT INTO "events" VALUES(25,8,'column10>column2*1',1797665985709544,0);
INSERT INTO "events" VALUES(25,9,'column9>column2*5',1797665985709544,0);
INSERT INTO "events" VALUES(25,10,'column6>column2*1',1797665985795900,0);
INSERT INTO "events" VALUES(25,11,'column6>column4*1',1797665985866571,0);
INSERT INTO "events" VALUES(25,12,'column2>column4*10',1797665985866571,0);
INSERT INTO "events" VALUES(25,13,'column3>column4*1',1797665985866571,0);
INSERT INTO "events" VALUES(25,14,'column9>column1*1',1797665985866571,0);
INSERT INTO "events" VALUES(25,15,'column10>column9*1',1797665985940309,0);
INSERT INTO "events" VALUES(25,16,'column10>column6*1',1797665985997969,0);
INSERT INTO "events" VALUES(25,17,'column9>column8*2',1797665985997969,0);
INSERT INTO "events" VALUES(25,18,'column6>column8*2',1797665985997969,0);
INSERT INTO "events" VALUES(25,19,'column10>column8*1',1797665986055783,0);
INSERT INTO "events" VALUES(25,20,'column10>column6*1',1797665986101605,0);
INSERT INTO "events" VALUES(25,21,'column5>column8*1',1797665986101605,0);
INSERT INTO "events" VALUES(25,22,'column9>column10*1',1797665986133867,0);
INSERT INTO "events" VALUES(25,23,'column5>column10*1',1797665986133867,0);
INSERT INTO "events" VALUES(25,24,'column10>column5*3',1797665986170576,0);
INSERT INTO "events" VALUES(25,25,'column3>column4*1',1797665986170576,0);
INSERT INTO "events" VALUES(25,26,'column4>column9*2',1797665986170576,0);
INSERT INTO "events" VALUES(25,27,'column4>column5*1',1797665986202341,0);
INSERT INTO "events" VALUES(25,28,'column4>column8*1',1797665986228522,0);
INSERT INTO "events" VALUES(25,29,'column1>column8*2',1797665986228522,0);
INSERT INTO "events" VALUES(25,30,'column4>column3*1',1797665986253738,0);
INSERT INTO "events" VALUES(25,31,'column3>column1*2',1797665986253738,0);
INSERT INTO "events" VALUES(25,32,'column9>column1*2',1797665986253738,0);
INSERT INTO "events" VALUES(25,33,'column1>column9*5',1797665986253738,0);
INSERT INTO "events" VALUES(25,34,'column1>column3*1',1797665986309689,0);
INSERT INTO "events" VALUES(25,35,'column1>column8*1',1797665986362110,0);
INSERT INTO "events" VALUES(25,36,'column5>column10*5',1797665986362110,0);
INSERT INTO "events" VALUES(25,37,'column5>column8*1',1797665986467183,0);
INSERT INTO "events" VALUES(25,38,'column8>column4*12',1797665986467183,0);
INSERT INTO "events" VALUES(25,39,'column3>column4*2',1797665986467183,0);
INSERT INTO "events" VALUES(25,40,'column3>column5*1',1797665986550064,0);
INSERT INTO "events" VALUES(25,41,'column4>column5*2',1797665986550064,0);
INSERT INTO "events" VALUES(25,42,'column1>column2*1',1797665986550064,0);
INSERT INTO "events" VALUES(25,43,'column2>column4*2',1797665986550064,0);
INSERT INTO "events" VALUES(25,44,'column3>column5*1',1797665986600578,0);
INSERT INTO "events" VALUES(25,45,'column2>column3*1',1797665986600578,0);
INSERT INTO "events" VALUES(25,46,'column2>column10*1',1797665986623414,0);
INSERT INTO "events" VALUES(25,47,'column1>column2*1',1797665986642403,0);
INSERT INTO "events" VALUES(25,48,'column1>column10*1',1797665986670378,0);
INSERT INTO "events" VALUES(25,49,'column5>column1*5',1797665986670378,0);
INSERT INTO "events" VALUES(25,50,'stock>columns*10',1797665986670378,0);
INSERT INTO "events" VALUES(25,51,'column7>column10*1',1797665986702133,0);
INSERT INTO "events" VALUES(25,52,'column7>column2*1',1797665986702133,0);
INSERT INTO "events" VALUES(25,53,'column9>column1*6',1797665986702133,0);
INSERT INTO "events" VALUES(25,54,'column7>column10*1',1797665986702133,0);
INSERT INTO "events" VALUES(25,55,'column7>column1*1',1797665986730476,0);
INSERT INTO "events" VALUES(25,56,'column10>column8*3',1797665986730476,0);
INSERT INTO "events" VALUES(25,57,'column2>column10*4',1797665986730476,0);
INSERT INTO "events" VALUES(25,58,'column7>column5*1',1797665986751078,0);
INSERT INTO "events" VALUES(25,59,'column7>column6*1',1797665986784870,0);
INSERT INTO "events" VALUES(25,60,'column2>column1*1',1797665986784870,0);
INSERT INTO "events" VALUES(25,61,'column2>column10*1',1797665986808006,0);
INSERT INTO "events" VALUES(25,62,'column8>column2*4',1797665986808006,0);
INSERT INTO "events" VALUES(25,63,'column8>column9*1',1797665986808006,0);
INSERT INTO "events" VALUES(25,64,'column3>column8*1',1797665986831503,0);
INSERT INTO "events" VALUES(25,65,'column7>column3*1',1797665986831503,0);
INSERT INTO "events" VALUES(25,66,'column5>column2*2',1797665986831503,0);
INSERT INTO "events" VALUES(25,67,'column8>column7*2',1797665986831503,0);
INSERT INTO "events" VALUES(25,68,'stock>columns*10',1797665986831503,0);
INSERT INTO "events" VALUES(25,69,'column8>column7*1',1797665986855161,0);
INSERT INTO "events" VALUES(25,70,'column8>column3*1',1797665986855161,0);
INSERT INTO "events" VALUES(25,71,'column5>column4*1',1797665986855161,0);
INSERT INTO "events" VALUES(25,72,'column4>column5*2',1797665986855161,0);
INSERT INTO "events" VALUES(25,73,'column4>column7*1',1797665986855161,0);
INSERT INTO "events" VALUES(25,74,'column7>column2*4',1797665986855161,0);
INSERT INTO "events" VALUES(25,75,'column5>column3*3',1797665986855161,0);
INSERT INTO "events" VALUES(25,76,'column6>column5*1',1797665986855161,0);
INSERT INTO "events" VALUES(25,77,'column4>column8*2',1797665986881141,0);
INSERT INTO "events" VALUES(25,78,'column8>column9*3',1797665986881141,0);
INSERT INTO "events" VALUES(25,79,'column8>column9*1',1797665986902009,0);
INSERT INTO "events" VALUES(25,80,'column6>column4*2',1797665986902009,0);
INSERT INTO "events" VALUES(25,81,'column9>column8*5',1797665986902009,0);
INSERT INTO "events" VALUES(25,82,'column1>column10*1',1797665986902009,0);
INSERT INTO "events" VALUES(25,83,'stock>columns*10',1797665986902009,0);
INSERT INTO "events" VALUES(25,84,'column1>column2*1',1797665986929151,0);
INSERT INTO "events" VALUES(25,85,'column9>column1*1',1797665986929151,0);
INSERT INTO "events" VALUES(25,86,'column9>column10*1',1797665986929151,0);
INSERT INTO "events" VALUES(25,87,'column3>column8*1',1797665986929151,0);
INSERT INTO "events" VALUES(25,88,'column4>column1*1',1797665986929151,0);
INSERT INTO "events" VALUES(25,89,'column10>column5*2',1797665986929151,0);
INSERT INTO "events" VALUES(25,90,'column7>column2*1',1797665986929151,0);
INSERT INTO "events" VALUES(25,91,'column5>column9*3',1797665986929151,0);
INSERT INTO "events" VALUES(25,92,'stock>columns*10',1797665986929151,0);
INSERT INTO "events" VALUES(25,93,'column5>column8*2',1797665986947563,0);
INSERT INTO "events" VALUES(25,94,'column3>column6*1',1797665986947563,0);
INSERT INTO "events" VALUES(25,95,'column6>column3*2',1797665986947563,0);
INSERT INTO "events" VALUES(25,96,'column4>column3*3',1797665986947563,0);
INSERT INTO "events" VALUES(25,97,'column8>column10*5',1797665986947563,0);
INSERT INTO "events" VALUES(25,98,'column8>column10*5',1797665986947563,0);
INSERT INTO "events" VALUES(25,99,'column10>column9*12',1797665986947563,0);
INSERT INTO "events" VALUES(25,100,'column6>column3*1',1797665986947563,0);
INSERT INTO "events" VALUES(25,101,'column1>column9*1',1797665986947563,0);
INSERT INTO "events" VALUES(25,102,'column2>column6*1',1797665986947563,0);
INSERT INTO "events" VALUES(25,103,'column9>column7*4',1797665986947563,0);
INSERT INTO "events" VALUES(25,104,'column7>column6*6',1797665986947563,0);
INSERT INTO "events" VALUES(25,105,'column6>column1*9',1797665986947563,0);
INSERT INTO "events" VALUES(25,106,'column2>column1*1',1797665986947563,0);
INSERT INTO "events" VALUES(27,1,'column2>column8*1',1797665987876242,0);
INSERT INTO "events" VALUES(27,2,'column2>column9*1',1797665987901296,0);
INSERT INTO "events" VALUES(27,3,'column6>column9*1',1797665987901296,0);
INSERT INTO "events" VALUES(27,4,'column6>column2*1',1797665987953948,0);
INSERT INTO "events" VALUES(27,5,'column6>column10*1',1797665987999364,0);
INSERT INTO "events" VALUES(27,6,'column6>column1*1',1797665988051523,0);
INSERT INTO "events" VALUES(27,7,'column6>column5*1',1797665988104002,0);
INSERT INTO "events" VALUES(27,8,'column2>column6*2',1797665988104002,0);
INSERT INTO "events" VALUES(27,9,'column2>column10*1',1797665988172785,0);
INSERT INTO "events" VALUES(27,10,'stock>columns*10',1797665988172785,0);
INSERT INTO "events" VALUES(27,11,'column2>column5*2',1797665988230811,0);
INSERT INTO "events" VALUES(27,12,'column9>column2*4',1797665988271509,0);
INSERT INTO "events" VALUES(27,13,'column2>column6*5',1797665988271509,0);
INSERT INTO "events" VALUES(27,14,'column9>column2*1',1797665988329498,0);
INSERT INTO "events" VALUES(27,15,'column9>column5*1',1797665988373741,0);
INSERT INTO "events" VALUES(27,16,'column9>column4*1',1797665988400346,0);
INSERT INTO "events" VALUES(27,17,'column5>column9*6',1797665988501778,0);
INSERT INTO "events" VALUES(27,18,'column8>column5*1',1797665988559802,0);
INSERT INTO "events" VALUES(27,19,'column9>column8*7',1797665988559802,0);
INSERT INTO "events" VALUES(27,20,'column5>column8*2',1797665988559802,0);
INSERT INTO "events" VALUES(27,21,'column5>column9*1',1797665988581856,0);
INSERT INTO "events" VALUES(27,22,'column5>column6*1',1797665988606093,0);
INSERT INTO "events" VALUES(27,23,'column9>column5*1',1797665988625577,0);
INSERT INTO "events" VALUES(27,24,'column8>column9*11',1797665988625577,0);
INSERT INTO "events" VALUES(27,25,'column5>column6*2',1797665988625577,0);
INSERT INTO "events" VALUES(27,26,'column8>column5*1',1797665988646603,0);
INSERT INTO "events" VALUES(27,27,'column6>column2*9',1797665988646603,0);
INSERT INTO "events" VALUES(27,28,'column9>column2*3',1797665988646603,0);
INSERT INTO "events" VALUES(27,29,'column1>column8*1',1797665988669634,0);
INSERT INTO "events" VALUES(27,30,'column1>column2*2',1797665988669634,0);
INSERT INTO "events" VALUES(27,31,'column10>column1*1',1797665988689714,0);
INSERT INTO "events" VALUES(27,32,'column10>column9*2',1797665988689714,0);
INSERT INTO "events" VALUES(27,33,'stock>columns*10',1797665988689714,0);
INSERT INTO "events" VALUES(27,34,'column8>column3*1',1797665988712322,0);
INSERT INTO "events" VALUES(27,35,'column8>column9*2',1797665988712322,0);
INSERT INTO "events" VALUES(27,36,'column7>column8*1',1797665988737632,0);
INSERT INTO "events" VALUES(27,37,'column7>column2*1',1797665988737632,0);
INSERT INTO "events" VALUES(27,38,'column4>column9*1',1797665988737632,0);
INSERT INTO "events" VALUES(27,39,'column4>column9*2',1797665988737632,0);
INSERT INTO "events" VALUES(27,40,'column8>column5*2',1797665988737632,0);
INSERT INTO "events" VALUES(27,41,'column6>column3*1',1797665988737632,0);
INSERT INTO "events" VALUES(27,42,'column8>column4*1',1797665988759504,0);
INSERT INTO "events" VALUES(27,43,'column10>column7*1',1797665988759504,0);
INSERT INTO "events" VALUES(27,44,'column6>column7*2',1797665988759504,0);
INSERT INTO "events" VALUES(27,45,'column7>column6*4',1797665988759504,0);
INSERT INTO "events" VALUES(27,46,'column4>column3*2',1797665988759504,0);
INSERT INTO "events" VALUES(27,47,'column7>column4*1',1797665988786383,0);
INSERT INTO "events" VALUES(27,48,'column7>column8*1',1797665988817337,0);
INSERT INTO "events" VALUES(27,49,'column5>column8*3',1797665988817337,0);
INSERT INTO "events" VALUES(27,50,'column7>column5*1',1797665988849078,0);
INSERT INTO "events" VALUES(27,51,'column9>column7*6',1797665988879019,0);
INSERT INTO "events" VALUES(27,52,'column9>column7*5',1797665988879019,0);
INSERT INTO "events" VALUES(27,53,'column5>column7*1',1797665988879019,0);
INSERT INTO "events" VALUES(27,54,'column4>column7*2',1797665988879019,0);
INSERT INTO "events" VALUES(27,55,'stock>columns*10',1797665988879019,0);
INSERT INTO "events" VALUES(27,56,'column7>column6*3',1797665988911871,0);
INSERT INTO "events" VALUES(27,57,'column9>column8*6',1797665988911871,0);
INSERT INTO "events" VALUES(27,58,'column10>column3*1',1797665988911871,0);
INSERT INTO "events" VALUES(27,59,'column3>column7*2',1797665988911871,0);
INSERT INTO "events" VALUES(27,60,'column3>column8*5',1797665988911871,0);
INSERT INTO "events" VALUES(27,61,'column3>column9*1',1797665988911871,0);
INSERT INTO "events" VALUES(27,62,'column8>column3*12',1797665988911871,0);
INSERT INTO "events" VALUES(27,63,'column3>column2*1',1797665988957402,0);
INSERT INTO "events" VALUES(27,64,'column5>column2*1',1797665988957402,0);
INSERT INTO "events" VALUES(27,65,'stock>columns*10',1797665988957402,0);
INSERT INTO "events" VALUES(27,66,'column9>column3*2',1797665988983089,0);
INSERT INTO "events" VALUES(27,67,'column10>column9*1',1797665988983089,0);
INSERT INTO "events" VALUES(27,68,'column10>column6*1',1797665988983089,0);
INSERT INTO "events" VALUES(27,69,'column3>column6*3',1797665988983089,0);
INSERT INTO "events" VALUES(27,70,'column10>column8*1',1797665989007703,0);
INSERT INTO "events" VALUES(27,71,'column10>column2*1',1797665989033006,0);
INSERT INTO "events" VALUES(27,72,'column3>column6*1',1797665989033006,0);
INSERT INTO "events" VALUES(27,73,'column3>column9*1',1797665989052738,0);
INSERT INTO "events" VALUES(27,74,'column3>column8*1',1797665989069993,0);
INSERT INTO "events" VALUES(27,75,'column4>column5*1',1797665989069993,0);
INSERT INTO "events" VALUES(27,76,'column5>column10*2',1797665989069993,0);
INSERT INTO "events" VALUES(27,77,'column10>column6*3',1797665989069993,0);
INSERT INTO "events" VALUES(27,78,'column9>column10*2',1797665989100957,0);
INSERT INTO "events" VALUES(27,79,'column4>column9*2',1797665989100957,0);
INSERT INTO "events" VALUES(27,80,'column10>column4*3',1797665989125215,0);
INSERT INTO "events" VALUES(27,81,'column4>column10*4',1797665989125215,0);
INSERT INTO "events" VALUES(27,82,'column4>column7*1',1797665989149080,0);
INSERT INTO "events" VALUES(27,83,'column1>column5*1',1797665989149080,0);
INSERT INTO "events" VALUES(27,84,'column1>column4*2',1797665989176199,0);
INSERT INTO "events" VALUES(27,85,'column2>column7*2',1797665989176199,0);
INSERT INTO "events" VALUES(27,86,'column4>column1*3',1797665989176199,0);
INSERT INTO "events" VALUES(27,87,'column1>column2*5',1797665989176199,0);
INSERT INTO "events" VALUES(27,88,'column7>column3*4',1797665989176199,0);
INSERT INTO "events" VALUES(27,89,'column3>column9*5',1797665989176199,0);
INSERT INTO "events" VALUES(27,90,'column2>column9*6',1797665989176199,0);
INSERT INTO "events" VALUES(27,91,'column2>column3*2',1797665989176199,0);
INSERT INTO "events" VALUES(27,92,'column5>column8*2',1797665989176199,0);
INSERT INTO "events" VALUES(27,93,'column1>column4*1',1797665989197346,0);
INSERT INTO "events" VALUES(27,94,'column1>column5*1',1797665989236699,0);
INSERT INTO "events" VALUES(27,95,'column2>column9*2',1797665989236699,0);
INSERT INTO "events" VALUES(27,96,'column7>column1*2',1797665989255539,0);
INSERT INTO "events" VALUES(27,97,'column1>column2*3',1797665989255539,0);
INSERT INTO "events" VALUES(27,98,'column8>column7*5',1797665989255539,0);
INSERT INTO "events" VALUES(27,99,'stock>columns*10',1797665989255539,0);
INSERT INTO "events" VALUES(27,100,'column10>column6*5',1797665989270539,0);
INSERT INTO "events" VALUES(27,101,'column3>column4*3',1797665989270539,0);
INSERT INTO "events" VALUES(27,102,'column8>column1*1',1797665989270539,0);
INSERT INTO "events" VALUES(27,103,'column4>column8*4',1797665989270539,0);
INSERT INTO "events" VALUES(27,104,'column1>column6*2',1797665989270539,0);
INSERT INTO "events" VALUES(27,105,'column2>column7*1',1797665989270539,0);
INSERT INTO "events" VALUES(27,106,'column2>column8*5',1797665989270539,0);
INSERT INTO "events" VALUES(27,107,'column7>column4*2',1797665989270539,0);
INSERT INTO "events" VALUES(27,108,'column7>column9*5',1797665989270539,0);
INSERT INTO "events" VALUES(27,109,'column9>column5*8',1797665989270539,0);
INSERT INTO "events" VALUES(27,110,'column5>column4*10',1797665989270539,0);
INSERT INTO "events" VALUES(27,111,'column1>column6*1',1797665989270539,0);
INSERT INTO "events" VALUES(29,1,'stock>hand*1',1797665989298328,0);
INSERT INTO "events" VALUES(29,2,'stock>hand*1',1797665989318279,0);
INSERT INTO "events" VALUES(29,3,'stock>hand*1',1797665989345974,0);
INSERT INTO "events" VALUES(29,4,'undo*1',1797665989359001,0);
INSERT INTO "events" VALUES(31,1,'resign',1797665989474171,1);
INSERT INTO "events" VALUES(32,1,'stock>hand*1',1797665989704090,0);
INSERT INTO "events" VALUES(32,2,'stock>hand*1',1797665989704090,0);
INSERT INTO "events" VALUES(32,3,'stock>hand*1',1797665989704090,0);
INSERT INTO "events" VALUES(32,4,'hand>pyramid25*1',1797665989740926,0);
INSERT INTO "events" VALUES(32,5,'hand>pyramid23*1',1797665989779595,0);
INSERT INTO "events" VALUES(32,6,'hand>foundation*1',1797665989801012,0);
INSERT INTO "events" VALUES(32,7,'hand>pyramid26*1',1797665989824350,0);
INSERT INTO "events" VALUES(32,8,'stock>hand*1',1797665989824350,0);
INSERT INTO "events" VALUES(32,9,'stock>hand*1',1797665989824350,0);
INSERT INTO "events" VALUES(32,10,'hand>pyramid24*1',1797665989846230,0);
INSERT INTO "events" VALUES(32,11,'pyramid19>pyramid17*1',1797665989846230,0);
INSERT INTO "events" VALUES(32,12,'stock>hand*1',1797665989846230,0);
INSERT INTO "events" VALUES(32,13,'hand>pyramid22*1',1797665989868030,0);
INSERT INTO "events" VALUES(32,14,'stock>hand*1',1797665989868030,0);
INSERT INTO "events" VALUES(32,15,'stock>hand*1',1797665989868030,0);
INSERT INTO "events" VALUES(32,16,'hand>pyramid28*1',1797665989884946,0);
INSERT INTO "events" VALUES(32,17,'stock>hand*1',1797665989884946,0);
INSERT INTO "events" VALUES(32,18,'stock>hand*1',1797665989884946,0);
INSERT INTO "events" VALUES(32,19,'hand>waste*1',1797665989909898,0);
INSERT INTO "events" VALUES(32,20,'stock>hand*1',1797665989909898,0);
INSERT INTO "events" VALUES(32,21,'hand>pyramid16*1',1797665989938347,0);
INSERT INTO "events" VALUES(32,22,'pyramid18>pyramid11*1',1797665989938347,0);
INSERT INTO "events" VALUES(32,23,'pyramid27>pyramid12*1',1797665989938347,0);
INSERT INTO "events" VALUES(32,24,'pyramid21>foundation*1',1797665989938347,0);
INSERT INTO "events" VALUES(32,25,'pyramid20>pyramid13*1',1797665989938347,0);
INSERT INTO "events" VALUES(32,26,'hand>foundation*1',1797665989972062,0);
INSERT INTO "events" VALUES(32,27,'stock>hand*1',1797665989972062,0);
INSERT INTO "events" VALUES(32,28,'hand>pyramid14*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,29,'waste>stock*11',1797665989985971,0);
INSERT INTO "events" VALUES(32,30,'stock>hand*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,31,'hand>pyramid8*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,32,'stock>hand*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,33,'hand>pyramid9*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,34,'pyramid5>foundation*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,35,'stock>hand*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,36,'hand>pyramid15*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,37,'hand>waste*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,38,'pyramid10>pyramid7*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,39,'waste>pyramid6*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,40,'waste>pyramid4*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,41,'stock>hand*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,42,'hand>pyramid2*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,43,'hand>pyramid3*1',1797665989985971,0);
INSERT INTO "events" VALUES(32,44,'hand>pyramid1*1',1797665989985971,0);
INSERT INTO "events" VALUES(34,1,'pyramid23>foundation*1',1797665990419737,0);
INSERT INTO "events" VALUES(34,2,'stock>hand*1',1797665990419737,0);
INSERT INTO "events" VALUES(34,3,'stock>hand*1',1797665990419737,0);
INSERT INTO "events" VALUES(34,4,'hand>waste*1',1797665990454592,0);
INSERT INTO "events" VALUES(34,5,'hand>waste*1',1797665990471684,0);
INSERT INTO "events" VALUES(34,6,'hand>pyramid28*1',1797665990487940,0);
INSERT INTO "events" VALUES(34,7,'stock>hand*1',1797665990487940,0);
INSERT INTO "events" VALUES(34,8,'stock>hand*1',1797665990487940,0);
INSERT INTO "events" VALUES(34,9,'hand>pyramid25*1',1797665990535407,0);
INSERT INTO "events" VALUES(34,10,'hand>pyramid27*1',1797665990562597,0);
INSERT INTO "events" VALUES(34,11,'pyramid24>pyramid22*1',1797665990562597,0);
INSERT INTO "events" VALUES(34,12,'stock>hand*1',1797665990562597,0);
INSERT INTO "events" VALUES(34,13,'hand>waste*1',1797665990582819,0);
INSERT INTO "events" VALUES(34,14,'stock>hand*1',1797665990582819,0);
INSERT INTO "events" VALUES(34,15,'stock>hand*1',1797665990582819,0);
INSERT INTO "events" VALUES(34,16,'stock>hand*1',1797665990582819,0);
INSERT INTO "events" VALUES(34,17,'stock>hand*1',1797665990582819,0);
INSERT INTO "events" VALUES(34,18,'hand>waste*1',1797665990605088,0);
INSERT INTO "events" VALUES(34,19,'hand>pyramid17*1',1797665990620978,0);
INSERT INTO "events" VALUES(34,20,'hand>pyramid21*1',1797665990645208,0);
INSERT INTO "events" VALUES(34,21,'hand>foundation*1',1797665990664944,0);
INSERT INTO "events" VALUES(34,22,'hand>pyramid16*1',1797665990696388,0);
INSERT INTO "events" VALUES(34,23,'hand>pyramid26*1',1797665990709059,0);
INSERT INTO "events" VALUES(34,24,'pyramid20>pyramid19*1',1797665990709059,0);
INSERT INTO "events" VALUES(34,25,'pyramid14>foundation*1',1797665990709059,0);
INSERT INTO "events" VALUES(34,26,'pyramid15>pyramid11*1',1797665990709059,0);
INSERT INTO "events" VALUES(34,27,'stock>hand*1',1797665990709059,0);
INSERT INTO "events" VALUES(34,28,'hand>pyramid18*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,29,'pyramid12>pyramid10*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,30,'pyramid13>pyramid7*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,31,'hand>pyramid9*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,32,'waste>pyramid6*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,33,'waste>stock*5',1797665990717353,0);
INSERT INTO "events" VALUES(34,34,'hand>pyramid8*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,35,'pyramid5>foundation*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,36,'stock>hand*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,37,'hand>pyramid3*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,38,'stock>hand*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,39,'hand>pyramid4*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,40,'waste>stock*2',1797665990717353,0);
INSERT INTO "events" VALUES(34,41,'hand>pyramid2*1',1797665990717353,0);
INSERT INTO "events" VALUES(34,42,'hand>pyramid1*1',1797665990717353,0);
INSERT INTO "events" VALUES(36,1,'stock>waste*1',1797665990749691,0);
INSERT INTO "events" VALUES(36,2,'stock>waste*1',1797665990771240,0);
INSERT INTO "events" VALUES(36,3,'stock>waste*1',1797665990790097,0);
INSERT INTO "events" VALUES(36,4,'undo*1',1797665990800986,0);
INSERT INTO "events" VALUES(38,1,'resign',1797665991009120,1);
INSERT INTO "events" VALUES(39,1,'stock>waste*1',1797665991277890,0);
INSERT INTO "events" VALUES(39,2,'peak20>waste*1',1797665991299594,0);
INSERT INTO "events" VALUES(39,3,'stock>waste*1',1797665991299594,0);
INSERT INTO "events" VALUES(39,4,'stock>waste*1',1797665991299594,0);
INSERT INTO "events" VALUES(39,5,'stock>waste*1',1797665991299594,0);
INSERT INTO "events" VALUES(39,6,'peak27>waste*1',1797665991316969,0);
INSERT INTO "events" VALUES(39,7,'stock>waste*1',1797665991316969,0);
INSERT INTO "events" VALUES(39,8,'stock>waste*1',1797665991316969,0);
INSERT INTO "events" VALUES(39,9,'stock>waste*1',1797665991316969,0);
INSERT INTO "events" VALUES(39,10,'peak21>waste*1',1797665991341479,0);
INSERT INTO "events" VALUES(39,11,'stock>waste*1',1797665991341479,0);
INSERT INTO "events" VALUES(39,12,'stock>waste*1',1797665991341479,0);
INSERT INTO "events" VALUES(39,13,'stock>waste*1',1797665991341479,0);
INSERT INTO "events" VALUES(39,14,'peak23>waste*1',1797665991365840,0);
INSERT INTO "events" VALUES(39,15,'stock>waste*1',1797665991365840,0);
INSERT INTO "events" VALUES(39,16,'peak22>waste*1',1797665991385860,0);
INSERT INTO "events" VALUES(39,17,'peak26>waste*1',1797665991385860,0);
INSERT INTO "events" VALUES(39,18,'peak24>waste*1',1797665991385860,0);
INSERT INTO "events" VALUES(39,19,'peak13>waste*1',1797665991420977,0);
INSERT INTO "events" VALUES(39,20,'peak25>waste*1',1797665991420977,0);
INSERT INTO "events" VALUES(39,21,'peak12>waste*1',1797665991420977,0);
INSERT INTO "events" VALUES(39,22,'peak28>waste*1',1797665991420977,0);
INSERT INTO "events" VALUES(39,23,'peak14>waste*1',1797665991420977,0);
INSERT INTO "events" VALUES(39,24,'peak19>waste*1',1797665991420977,0);
INSERT INTO "events" VALUES(39,25,'peak10>waste*1',1797665991456554,0);
INSERT INTO "events" VALUES(39,26,'peak17>waste*1',1797665991456554,0);
INSERT INTO "events" VALUES(39,27,'stock>waste*1',1797665991456554,0);
INSERT INTO "events" VALUES(39,28,'peak6>waste*1',1797665991501357,0);
INSERT INTO "events" VALUES(39,29,'stock>waste*1',1797665991501357,0);
INSERT INTO "events" VALUES(39,30,'peak15>waste*1',1797665991557698,0);
INSERT INTO "events" VALUES(39,31,'stock>waste*1',1797665991557698,0);
INSERT INTO "events" VALUES(39,32,'stock>waste*1',1797665991557698,0);
INSERT INTO "events" VALUES(39,33,'stock>waste*1',1797665991557698,0);
INSERT INTO "events" VALUES(39,34,'stock>waste*1',1797665991557698,0);
INSERT INTO "events" VALUES(39,35,'stock>waste*1',1797665991557698,0);
INSERT INTO "events" VALUES(39,36,'stock>waste*1',1797665991557698,0);
INSERT INTO "events" VALUES(39,37,'peak11>waste*1',1797665991601512,0);
INSERT INTO "events" VALUES(39,38,'peak7>waste*1',1797665991601512,0);
INSERT INTO "events" VALUES(39,39,'peak18>waste*1',1797665991601512,0);
INSERT INTO "events" VALUES(39,40,'peak16>waste*1',1797665991601512,0);
INSERT INTO "events" VALUES(39,41,'peak2>waste*1',1797665991661317,0);
INSERT INTO "events" VALUES(39,42,'stock>waste*1',1797665991661317,0);
INSERT INTO "events" VALUES(39,43,'peak4>waste*1',1797665991706361,0);
INSERT INTO "events" VALUES(39,44,'peak5>waste*1',1797665991706361,0);
INSERT INTO "events" VALUES(39,45,'peak9>waste*1',1797665991706361,0);
INSERT INTO "events" VALUES(39,46,'stock>waste*1',1797665991706361,0);
INSERT INTO "events" VALUES(39,47,'stock>waste*1',1797665991706361,0);
INSERT INTO "events" VALUES(39,48,'peak1>waste*1',1797665991747624,0);
INSERT INTO "events" VALUES(39,49,'peak8>waste*1',1797665991747624,0);
INSERT INTO "events" VALUES(39,50,'stock>waste*1',1797665991747624,0);
INSERT INTO "events" VALUES(39,51,'peak3>waste*1',1797665991760727,0);
INSERT INTO "events" VALUES(41,1,'peak20>waste*1',1797665992223362,0);
INSERT INTO "events" VALUES(41,2,'stock>waste*1',1797665992223362,0);
INSERT INTO "events" VALUES(41,3,'stock>waste*1',1797665992223362,0);
INSERT INTO "events" VALUES(41,4,'peak26>waste*1',1797665992248096,0);
INSERT INTO "events" VALUES(41,5,'peak21>waste*1',1797665992248096,0);
INSERT INTO "events" VALUES(41,6,'peak27>waste*1',1797665992248096,0);
INSERT INTO "events" VALUES(41,7,'stock>waste*1',1797665992248096,0);
INSERT INTO "events" VALUES(41,8,'peak19>waste*1',1797665992270371,0);
INSERT INTO "events" VALUES(41,9,'peak23>waste*1',1797665992270371,0);
INSERT INTO "events" VALUES(41,10,'peak28>waste*1',1797665992270371,0);
INSERT INTO "events" VALUES(41,11,'peak17>waste*1',1797665992270371,0);
INSERT INTO "events" VALUES(41,12,'peak22>waste*1',1797665992270371,0);
INSERT INTO "events" VALUES(41,13,'peak24>waste*1',1797665992270371,0);
INSERT INTO "events" VALUES(41,14,'peak18>waste*1',1797665992293308,0);
INSERT INTO "events" VALUES(41,15,'peak13>waste*1',1797665992293308,0);
INSERT INTO "events" VALUES(41,16,'peak12>waste*1',1797665992293308,0);
INSERT INTO "events" VALUES(41,17,'peak11>waste*1',1797665992293308,0);
INSERT INTO "events" VALUES(41,18,'peak5>waste*1',1797665992310185,0);
INSERT INTO "events" VALUES(41,19,'peak25>waste*1',1797665992310185,0);
INSERT INTO "events" VALUES(41,20,'peak14>waste*1',1797665992310185,0);
INSERT INTO "events" VALUES(41,21,'peak10>waste*1',1797665992310185,0);
INSERT INTO "events" VALUES(41,22,'stock>waste*1',1797665992310185,0);
INSERT INTO "events" VALUES(41,23,'peak4>waste*1',1797665992333327,0);
INSERT INTO "events" VALUES(41,24,'stock>waste*1',1797665992333327,0);
INSERT INTO "events" VALUES(41,25,'peak15>waste*1',1797665992356521,0);
INSERT INTO "events" VALUES(41,26,'stock>waste*1',1797665992356521,0);
INSERT INTO "events" VALUES(41,27,'peak7>waste*1',1797665992371431,0);
INSERT INTO "events" VALUES(41,28,'stock>waste*1',1797665992371431,0);
INSERT INTO "events" VALUES(41,29,'peak16>waste*1',1797665992388821,0);
INSERT INTO "events" VALUES(41,30,'stock>waste*1',1797665992388821,0);
INSERT INTO "events" VALUES(41,31,'peak6>waste*1',1797665992406872,0);
INSERT INTO "events" VALUES(41,32,'peak1>waste*1',1797665992406872,0);
INSERT INTO "events" VALUES(41,33,'stock>waste*1',1797665992406872,0);
INSERT INTO "events" VALUES(41,34,'stock>waste*1',1797665992406872,0);
INSERT INTO "events" VALUES(41,35,'stock>waste*1',1797665992406872,0);
INSERT INTO "events" VALUES(41,36,'peak9>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,37,'peak8>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,38,'peak2>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,39,'stock>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,40,'stock>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,41,'stock>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,42,'stock>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,43,'stock>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,44,'stock>waste*1',1797665992425098,0);
INSERT INTO "events" VALUES(41,45,'peak3>waste*1',1797665992435187,0);
INSERT INTO "events" VALUES(43,1,'column5>column1*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,2,'column5>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,3,'column5>column2*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,4,'column5>column4*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,5,'column5>column1*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,6,'column4>column5*2',1797665992966394,0);
INSERT INTO "events" VALUES(43,7,'hand>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,8,'column5>column3*3',1797665992966394,0);
INSERT INTO "events" VALUES(43,9,'column4>column5*2',1797665992966394,0);
INSERT INTO "events" VALUES(43,10,'column1>column4*3',1797665992966394,0);
INSERT INTO "events" VALUES(43,11,'hand>column4*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,12,'column2>column4*2',1797665992966394,0);
INSERT INTO "events" VALUES(43,13,'hand>column1*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,14,'column2>column1*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,15,'column2>column4*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,16,'column2>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,17,'column2>column5*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,18,'hand>column5*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,19,'column2>column5*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,20,'column3>column2*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,21,'column3>column2*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,22,'column3>column2*3',1797665992966394,0);
INSERT INTO "events" VALUES(43,23,'column1>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,24,'column1>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,25,'column1>column5*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,26,'column1>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,27,'column1>column2*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,28,'column4>column1*3',1797665992966394,0);
INSERT INTO "events" VALUES(43,29,'column4>column1*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,30,'column4>column1*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,31,'column4>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,32,'column4>column5*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,33,'column1>column4*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,34,'column3>column1*2',1797665992966394,0);
INSERT INTO "events" VALUES(43,35,'column3>column4*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,36,'column3>column4*3',1797665992966394,0);
INSERT INTO "events" VALUES(43,37,'column1>column3*2',1797665992966394,0);
INSERT INTO "events" VALUES(43,38,'column1>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,39,'column1>column3*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,40,'column1>column5*1',1797665992966394,0);
INSERT INTO "events" VALUES(43,41,'column1>column4*1',1797665992966394,0);
INSERT INTO "events" VALUES(45,1,'resign',1797665993014318,0);
INSERT INTO "events" VALUES(46,1,'resign',1797665993031074,0);
INSERT INTO "events" VALUES(49,1,'column5>column7*1',1798375402000000,0);
INSERT INTO "events" VALUES(49,2,'column5>clubs*1',1798375404000000,0);
INSERT INTO "events" VALUES(49,3,'column6>column1*1',1798375406000000,0);
INSERT INTO "events" VALUES(49,4,'column6>diamonds*1',1798375408000000,0);
INSERT INTO "events" VALUES(49,5,'stock>waste*3',1798375410000000,0);
INSERT INTO "events" VALUES(49,6,'stock>waste*3',1798375412000000,0);
INSERT INTO "events" VALUES(49,7,'stock>waste*3',1798375414000000,0);
INSERT INTO "events" VALUES(49,8,'stock>waste*3',1798375416000000,0);
INSERT INTO "events" VALUES(49,9,'waste>column4*1',1798375418000000,0);
INSERT INTO "events" VALUES(49,10,'column7>column4*2',1798375420000000,0);
INSERT INTO "events" VALUES(49,11,'column5>column7*1',1798375422000000,0);
INSERT INTO "events" VALUES(49,12,'stock>waste*3',1798375424000000,0);
INSERT INTO "events" VALUES(49,13,'stock>waste*3',1798375426000000,0);
INSERT INTO "events" VALUES(49,14,'waste>column4*1',1798375428000000,0);
INSERT INTO "events" VALUES(49,15,'column7>column4*2',1798375430000000,0);
INSERT INTO "events" VALUES(49,16,'stock>waste*3',1798375432000000,0);
INSERT INTO "events" VALUES(49,17,'stock>waste*3',1798375434000000,0);
INSERT INTO "events" VALUES(49,18,'waste>column3*1',1798375436000000,0);
INSERT INTO "events" VALUES(49,19,'waste>stock*21',1798375438000000,0);
INSERT INTO "events" VALUES(49,20,'stock>waste*3',1798375440000000,0);
INSERT INTO "events" VALUES(49,21,'stock>waste*3',1798375442000000,0);
INSERT INTO "events" VALUES(49,22,'stock>waste*3',1798375444000000,0);
INSERT INTO "events" VALUES(49,23,'waste>column5*1',1798375446000000,0);
INSERT INTO "events" VALUES(49,24,'stock>waste*3',1798375448000000,0);
INSERT INTO "events" VALUES(49,25,'waste>column2*1',1798375450000000,0);
INSERT INTO "events" VALUES(49,26,'stock>waste*3',1798375452000000,0);
INSERT INTO "events" VALUES(49,27,'waste>column3*1',1798375454000000,0);
INSERT INTO "events" VALUES(49,28,'waste>clubs*1',1798375456000000,0);
INSERT INTO "events" VALUES(49,29,'column5>column6*2',1798375458000000,0);
INSERT INTO "events" VALUES(49,30,'stock>waste*3',1798375460000000,0);
INSERT INTO "events" VALUES(49,31,'waste>column6*1',1798375462000000,0);
INSERT INTO "events" VALUES(49,32,'stock>waste*3',1798375464000000,0);
INSERT INTO "events" VALUES(49,33,'waste>column2*1',1798375466000000,0);
INSERT INTO "events" VALUES(49,34,'column5>column2*1',1798375468000000,0);
INSERT INTO "events" VALUES(49,35,'column7>column5*1',1798375470000000,0);
INSERT INTO "events" VALUES(49,36,'waste>column7*1',1798375472000000,0);
INSERT INTO "events" VALUES(49,37,'waste>stock*14',1798375474000000,0);
INSERT INTO "events" VALUES(49,38,'stock>waste*3',1798375476000000,0);
INSERT INTO "events" VALUES(49,39,'waste>column7*1',1798375478000000,0);
INSERT INTO "events" VALUES(49,40,'waste>column5*1',1798375480000000,0);
INSERT INTO "events" VALUES(49,41,'waste>spades*1',1798375482000000,0);
INSERT INTO "events" VALUES(49,42,'stock>waste*3',1798375484000000,0);
INSERT INTO "events" VALUES(49,43,'waste>column7*1',1798375486000000,0);
INSERT INTO "events" VALUES(49,44,'column1>column7*2',1798375488000000,0);
INSERT INTO "events" VALUES(49,45,'column7>column1*6',1798375490000000,0);
INSERT INTO "events" VALUES(49,46,'column7>column6*1',1798375492000000,0);
INSERT INTO "events" VALUES(49,47,'column7>column6*1',1798375494000000,0);
INSERT INTO "events" VALUES(49,48,'column7>hearts*1',1798375496000000,0);
INSERT INTO "events" VALUES(49,49,'column3>hearts*1',1798375498000000,0);
INSERT INTO "events" VALUES(49,50,'column2>hearts*1',1798375500000000,0);
INSERT INTO "events" VALUES(49,51,'stock>waste*3',1798375502000000,0);
INSERT INTO "events" VALUES(49,52,'waste>column7*1',1798375504000000,0);
INSERT INTO "events" VALUES(49,53,'waste>column5*1',1798375506000000,0);
INSERT INTO "events" VALUES(49,54,'waste>diamonds*1',1798375508000000,0);
INSERT INTO "events" VALUES(49,55,'column4>hearts*1',1798375510000000,0);
INSERT INTO "events" VALUES(49,56,'column3>column4*2',1798375512000000,0);
INSERT INTO "events" VALUES(49,57,'column3>diamonds*1',1798375514000000,0);
INSERT INTO "events" VALUES(49,58,'column2>column3*3',1798375516000000,0);
INSERT INTO "events" VALUES(49,59,'column2>spades*1',1798375518000000,0);
INSERT INTO "events" VALUES(49,60,'column4>spades*1',1798375520000000,0);
INSERT INTO "events" VALUES(49,61,'column4>diamonds*1',1798375522000000,0);
INSERT INTO "events" VALUES(49,62,'waste>column7*1',1798375524000000,0);
INSERT INTO "events" VALUES(49,63,'column6>column5*6',1798375526000000,0);
INSERT INTO "events" VALUES(49,64,'stock>waste*3',1798375528000000,0);
INSERT INTO "events" VALUES(49,65,'waste>column6*1',1798375530000000,0);
INSERT INTO "events" VALUES(49,66,'stock>waste*2',1798375532000000,0);
INSERT INTO "events" VALUES(49,67,'waste>spades*1',1798375534000000,0);
INSERT INTO "events" VALUES(49,68,'waste>column7*1',1798375536000000,0);
INSERT INTO "events" VALUES(49,69,'waste>spades*1',1798375538000000,0);
INSERT INTO "events" VALUES(49,70,'waste>column2*1',1798375540000000,0);
INSERT INTO "events" VALUES(49,71,'column6>column2*2',1798375542000000,0);
INSERT INTO "events" VALUES(49,72,'column6>column2*1',1798375544000000,0);
INSERT INTO "events" VALUES(49,73,'column6>clubs*1',1798375546000000,0);
INSERT INTO "events" VALUES(49,74,'column3>clubs*1',1798375548000000,0);
INSERT INTO "events" VALUES(49,75,'column4>clubs*1',1798375550000000,0);
INSERT INTO "events" VALUES(49,76,'column3>diamonds*1',1798375552000000,0);
INSERT INTO "events" VALUES(49,77,'column5>hearts*1',1798375554000000,0);
INSERT INTO "events" VALUES(49,78,'column5>clubs*1',1798375556000000,0);
INSERT INTO "events" VALUES(49,79,'column3>spades*1',1798375558000000,0);
INSERT INTO "events" VALUES(49,80,'column4>diamonds*1',1798375560000000,0);
INSERT INTO "events" VALUES(49,81,'column4>clubs*1',1798375562000000,0);
INSERT INTO "events" VALUES(49,82,'column3>diamonds*1',1798375564000000,0);
INSERT INTO "events" VALUES(49,83,'column4>diamonds*1',1798375566000000,0);
INSERT INTO "events" VALUES(49,84,'waste>clubs*1',1798375568000000,0);
INSERT INTO "events" VALUES(49,85,'column4>column7*2',1798375570000000,0);
INSERT INTO "events" VALUES(49,86,'column4>column2*1',1798375572000000,0);
INSERT INTO "events" VALUES(49,87,'column4>hearts*1',1798375574000000,0);
INSERT INTO "events" VALUES(49,88,'column4>spades*1',1798375576000000,0);
INSERT INTO "events" VALUES(49,89,'column5>hearts*1',1798375578000000,0);
INSERT INTO "events" VALUES(49,90,'column5>spades*1',1798375580000000,0);
INSERT INTO "events" VALUES(49,91,'column1>hearts*1',1798375582000000,0);
INSERT INTO "events" VALUES(49,92,'column7>clubs*1',1798375584000000,0);
INSERT INTO "events" VALUES(49,93,'column1>spades*1',1798375586000000,0);
INSERT INTO "events" VALUES(49,94,'column5>diamonds*1',1798375588000000,0);
INSERT INTO "events" VALUES(49,95,'column2>hearts*1',1798375590000000,0);
INSERT INTO "events" VALUES(49,96,'column2>clubs*1',1798375592000000,0);
INSERT INTO "events" VALUES(49,97,'column5>spades*1',1798375594000000,0);
INSERT INTO "events" VALUES(49,98,'column1>diamonds*1',1798375596000000,0);
INSERT INTO "events" VALUES(49,99,'column7>hearts*1',1798375598000000,0);
INSERT INTO "events" VALUES(49,100,'column7>clubs*1',1798375600000000,0);
INSERT INTO "events" VALUES(49,101,'column1>spades*1',1798375602000000,0);
INSERT INTO "events" VALUES(49,102,'column5>diamonds*1',1798375604000000,0);
INSERT INTO "events" VALUES(49,103,'column2>hearts*1',1798375606000000,0);
INSERT INTO "events" VALUES(49,104,'column2>clubs*1',1798375608000000,0);
INSERT INTO "events" VALUES(49,105,'column5>spades*1',1798375610000000,0);
INSERT INTO "events" VALUES(49,106,'column7>diamonds*1',1798375612000000,0);
INSERT INTO "events" VALUES(49,107,'column1>hearts*1',1798375614000000,0);
INSERT INTO "events" VALUES(49,108,'column1>clubs*1',1798375616000000,0);
INSERT INTO "events" VALUES(49,109,'column7>spades*1',1798375618000000,0);
INSERT INTO "events" VALUES(49,110,'column5>diamonds*1',1798375620000000,0);
INSERT INTO "events" VALUES(49,111,'column2>hearts*1',1798375622000000,0);
INSERT INTO "events" VALUES(50,1,'hand>column4*1',1798375202000000,1);
INSERT INTO "events" VALUES(50,2,'undo*1',1798375204000000,0);
INSERT INTO "events" VALUES(50,3,'redo*1',1798375206000000,0);
INSERT INTO "events" VALUES(50,4,'restart*1',1798375208000000,0);
INSERT INTO "events" VALUES(50,5,'hand>column4*1',1798375210000000,0);
INSERT INTO "events" VALUES(50,6,'column1>column4*1',1798375212000000,0);
INSERT INTO "events" VALUES(50,7,'column3>column1*1',1798375214000000,0);
INSERT INTO "events" VALUES(50,8,'column3>column5*1',1798375216000000,0);
INSERT INTO "events" VALUES(50,9,'column3>column2*1',1798375218000000,0);
INSERT INTO "events" VALUES(50,10,'column3>column5*1',1798375220000000,0);
INSERT INTO "events" VALUES(50,11,'column3>column4*1',1798375222000000,0);
INSERT INTO "events" VALUES(50,12,'column3>column1*1',1798375224000000,0);
INSERT INTO "events" VALUES(50,13,'column5>column3*3',1798375226000000,0);
INSERT INTO "events" VALUES(50,14,'hand>column3*1',1798375228000000,0);
INSERT INTO "events" VALUES(50,15,'column2>column3*3',1798375230000000,0);
INSERT INTO "events" VALUES(50,16,'column2>column5*1',1798375232000000,0);
INSERT INTO "events" VALUES(50,17,'column2>column3*1',1798375234000000,0);
INSERT INTO "events" VALUES(50,18,'column4>column2*2',1798375236000000,0);
INSERT INTO "events" VALUES(50,19,'column4>column3*1',1798375238000000,0);
INSERT INTO "events" VALUES(50,20,'column2>column3*3',1798375240000000,0);
INSERT INTO "events" VALUES(50,21,'column4>column2*1',1798375242000000,0);
INSERT INTO "events" VALUES(50,22,'column5>column4*2',1798375244000000,0);
INSERT INTO "events" VALUES(50,23,'hand>column4*1',1798375246000000,0);
INSERT INTO "events" VALUES(50,24,'column5>column4*1',1798375248000000,0);
INSERT INTO "events" VALUES(50,25,'column5>column2*1',1798375250000000,0);
INSERT INTO "events" VALUES(50,26,'column5>column4*1',1798375252000000,0);
INSERT INTO "events" VALUES(50,27,'column5>column1*1',1798375254000000,0);
INSERT INTO "events" VALUES(50,28,'column5>column4*1',1798375256000000,0);
INSERT INTO "events" VALUES(50,29,'column1>column5*1',1798375258000000,0);
INSERT INTO "events" VALUES(50,30,'column4>column1*3',1798375260000000,0);
INSERT INTO "events" VALUES(50,31,'column4>column5*1',1798375262000000,0);
INSERT INTO "events" VALUES(50,32,'column4>column5*3',1798375264000000,0);
INSERT INTO "events" VALUES(50,33,'column4>column2*1',1798375266000000,0);
INSERT INTO "events" VALUES(50,34,'hand>column2*1',1798375268000000,0);
INSERT INTO "events" VALUES(50,35,'column1>column2*1',1798375270000000,0);
INSERT INTO "events" VALUES(50,36,'column1>column4*1',1798375272000000,0);
INSERT INTO "events" VALUES(50,37,'column1>column5*1',1798375274000000,0);
INSERT INTO "events" VALUES(50,38,'column1>column3*1',1798375276000000,0);
INSERT INTO "events" VALUES(50,39,'column1>column4*1',1798375278000000,0);
INSERT INTO "events" VALUES(50,40,'column3>column1*1',1798375280000000,0);
INSERT INTO "events" VALUES(50,41,'column3>column1*1',1798375282000000,0);
INSERT INTO "events" VALUES(50,42,'column3>column1*1',1798375284000000,0);
INSERT INTO "events" VALUES(50,43,'column3>column1*1',1798375286000000,0);
INSERT INTO "events" VALUES(50,44,'column4>column1*3',1798375288000000,0);
INSERT INTO "events" VALUES(50,45,'column4>column3*1',1798375290000000,0);
INSERT INTO "events" VALUES(50,46,'column1>column4*3',1798375292000000,0);
INSERT INTO "events" VALUES(50,47,'column1>column3*1',1798375294000000,0);
INSERT INTO "events" VALUES(50,48,'column4>column3*1',1798375296000000,0);
INSERT INTO "events" VALUES(51,1,'column8>diamonds*1',1798375002000000,0);
INSERT INTO "events" VALUES(51,2,'column2>hearts*1',1798375004000000,0);
INSERT INTO "events" VALUES(51,3,'column2>cell1*1',1798375006000000,0);
INSERT INTO "events" VALUES(51,4,'column2>cell2*1',1798375008000000,0);
INSERT INTO "events" VALUES(51,5,'column2>hearts*1',1798375010000000,0);
INSERT INTO "events" VALUES(51,6,'column2>clubs*1',1798375012000000,0);
INSERT INTO "events" VALUES(51,7,'column7>clubs*1',1798375014000000,0);
INSERT INTO "events" VALUES(51,8,'column5>hearts*1',1798375016000000,0);
INSERT INTO "events" VALUES(51,9,'column5>spades*1',1798375018000000,0);
INSERT INTO "events" VALUES(51,10,'column5>spades*1',1798375020000000,0);
INSERT INTO "events" VALUES(51,11,'column3>cell3*1',1798375022000000,0);
INSERT INTO "events" VALUES(51,12,'column3>column1*1',1798375024000000,0);
INSERT INTO "events" VALUES(51,13,'column3>cell4*1',1798375026000000,0);
INSERT INTO "events" VALUES(51,14,'column3>hearts*1',1798375028000000,0);
INSERT INTO "events" VALUES(51,15,'cell4>hearts*1',1798375030000000,0);
INSERT INTO "events" VALUES(51,16,'column8>hearts*1',1798375032000000,0);
INSERT INTO "events" VALUES(51,17,'column8>hearts*1',1798375034000000,0);
INSERT INTO "events" VALUES(51,18,'cell2>hearts*1',1798375036000000,0);
INSERT INTO "events" VALUES(51,19,'column7>cell2*1',1798375038000000,0);
INSERT INTO "events" VALUES(51,20,'column7>column6*1',1798375040000000,0);
INSERT INTO "events" VALUES(51,21,'column7>spades*1',1798375042000000,0);
INSERT INTO "events" VALUES(51,22,'column7>column5*1',1798375044000000,0);
INSERT INTO "events" VALUES(51,23,'column8>column7*1',1798375046000000,0);
INSERT INTO "events" VALUES(51,24,'column8>spades*1',1798375048000000,0);
INSERT INTO "events" VALUES(51,25,'column5>spades*1',1798375050000000,0);
INSERT INTO "events" VALUES(51,26,'column1>hearts*1',1798375052000000,0);
INSERT INTO "events" VALUES(51,27,'column1>cell4*1',1798375054000000,0);
INSERT INTO "events" VALUES(51,28,'column1>column2*1',1798375056000000,0);
INSERT INTO "events" VALUES(51,29,'column1>spades*1',1798375058000000,0);
INSERT INTO "events" VALUES(51,30,'cell2>spades*1',1798375060000000,0);
INSERT INTO "events" VALUES(51,31,'cell1>spades*1',1798375062000000,0);
INSERT INTO "events" VALUES(51,32,'column8>spades*1',1798375064000000,0);
INSERT INTO "events" VALUES(51,33,'cell4>spades*1',1798375066000000,0);
INSERT INTO "events" VALUES(51,34,'column6>column8*2',1798375068000000,0);
INSERT INTO "events" VALUES(51,35,'column6>column5*1',1798375070000000,0);
INSERT INTO "events" VALUES(51,36,'column1>cell1*1',1798375072000000,0);
INSERT INTO "events" VALUES(51,37,'column1>diamonds*1',1798375074000000,0);
INSERT INTO "events" VALUES(51,38,'column7>diamonds*1',1798375076000000,0);
INSERT INTO "events" VALUES(51,39,'column6>column1*1',1798375078000000,0);
INSERT INTO "events" VALUES(51,40,'column6>clubs*1',1798375080000000,0);
INSERT INTO "events" VALUES(51,41,'column7>clubs*1',1798375082000000,0);
INSERT INTO "events" VALUES(51,42,'column5>clubs*1',1798375084000000,0);
INSERT INTO "events" VALUES(51,43,'column4>column7*1',1798375086000000,0);
INSERT INTO "events" VALUES(51,44,'column4>hearts*1',1798375088000000,0);
INSERT INTO "events" VALUES(51,45,'column5>cell2*1',1798375090000000,0);
INSERT INTO "events" VALUES(51,46,'column5>spades*1',1798375092000000,0);
INSERT INTO "events" VALUES(51,47,'column5>clubs*1',1798375094000000,0);
INSERT INTO "events" VALUES(51,48,'column4>clubs*1',1798375096000000,0);
INSERT INTO "events" VALUES(51,49,'column4>diamonds*1',1798375098000000,0);
INSERT INTO "events" VALUES(51,50,'column3>column2*1',1798375100000000,0);
INSERT INTO "events" VALUES(51,51,'column3>cell4*1',1798375102000000,0);
INSERT INTO "events" VALUES(51,52,'column3>diamonds*1',1798375104000000,0);
INSERT INTO "events" VALUES(51,53,'cell2>diamonds*1',1798375106000000,0);
INSERT INTO "events" VALUES(51,54,'column6>diamonds*1',1798375108000000,0);
INSERT INTO "events" VALUES(51,55,'cell1>diamonds*1',1798375110000000,0);
INSERT INTO "events" VALUES(51,56,'column8>diamonds*1',1798375112000000,0);
INSERT INTO "events" VALUES(51,57,'column1>column6*2',1798375114000000,0);
INSERT INTO "events" VALUES(51,58,'column1>clubs*1',1798375116000000,0);
INSERT INTO "events" VALUES(51,59,'column2>diamonds*1',1798375118000000,0);
INSERT INTO "events" VALUES(51,60,'column4>clubs*1',1798375120000000,0);
INSERT INTO "events" VALUES(51,61,'column6>diamonds*1',1798375122000000,0);
INSERT INTO "events" VALUES(51,62,'column8>clubs*1',1798375124000000,0);
INSERT INTO "events" VALUES(51,63,'column2>clubs*1',1798375126000000,0);
INSERT INTO "events" VALUES(51,64,'column4>diamonds*1',1798375128000000,0);
INSERT INTO "events" VALUES(51,65,'column4>hearts*1',1798375130000000,0);
INSERT INTO "events" VALUES(51,66,'column2>hearts*1',1798375132000000,0);
INSERT INTO "events" VALUES(51,67,'cell3>hearts*1',1798375134000000,0);
INSERT INTO "events" VALUES(51,68,'column2>spades*1',1798375136000000,0);
INSERT INTO "events" VALUES(51,69,'cell4>spades*1',1798375138000000,0);
INSERT INTO "events" VALUES(51,70,'column6>clubs*1',1798375140000000,0);
INSERT INTO "events" VALUES(51,71,'column6>diamonds*1',1798375142000000,0);
INSERT INTO "events" VALUES(51,72,'column7>clubs*1',1798375144000000,0);
INSERT INTO "events" VALUES(52,1,'column8>column3*1',1798374802000000,1);
INSERT INTO "events" VALUES(52,2,'undo*1',1798374804000000,0);
INSERT INTO "events" VALUES(52,3,'redo*1',1798374806000000,0);
INSERT INTO "events" VALUES(52,4,'restart*1',1798374808000000,0);
INSERT INTO "events" VALUES(52,5,'column8>column3*1',1798374810000000,0);
INSERT INTO "events" VALUES(52,6,'column9>column1*1',1798374812000000,0);
INSERT INTO "events" VALUES(52,7,'column9>column1*1',1798374814000000,0);
INSERT INTO "events" VALUES(52,8,'column8>column9*1',1798374816000000,0);
INSERT INTO "events" VALUES(52,9,'column9>column1*2',1798374818000000,0);
INSERT INTO "events" VALUES(52,10,'column7>column5*1',1798374820000000,0);
INSERT INTO "events" VALUES(52,11,'column1>column7*5',1798374822000000,0);
INSERT INTO "events" VALUES(52,12,'column5>column2*2',1798374824000000,0);
INSERT INTO "events" VALUES(52,13,'column2>column8*3',1798374826000000,0);
INSERT INTO "events" VALUES(52,14,'stock>columns*10',1798374828000000,0);
INSERT INTO "events" VALUES(52,15,'column7>column4*7',1798374830000000,0);
INSERT INTO "events" VALUES(52,16,'column4>column3*8',1798374832000000,0);
INSERT INTO "events" VALUES(52,17,'column4>column8*1',1798374834000000,0);
INSERT INTO "events" VALUES(52,18,'column9>column4*1',1798374836000000,0);
INSERT INTO "events" VALUES(52,19,'column8>column9*2',1798374838000000,0);
INSERT INTO "events" VALUES(52,20,'column8>column3*4',1798374840000000,0);
INSERT INTO "events" VALUES(52,21,'column10>column7*1',1798374842000000,0);
INSERT INTO "events" VALUES(52,22,'column10>column7*1',1798374844000000,0);
INSERT INTO "events" VALUES(52,23,'column6>column8*1',1798374846000000,0);
INSERT INTO "events" VALUES(52,24,'column2>column6*1',1798374848000000,0);
INSERT INTO "events" VALUES(52,25,'column2>column4*1',1798374850000000,0);
INSERT INTO "events" VALUES(52,26,'column3>column6*2',1798374852000000,0);
INSERT INTO "events" VALUES(52,27,'column10>column4*1',1798374854000000,0);
INSERT INTO "events" VALUES(52,28,'column3>column2*1',1798374856000000,0);
INSERT INTO "events" VALUES(52,29,'column7>column2*3',1798374858000000,0);
INSERT INTO "events" VALUES(52,30,'column1>column8*1',1798374860000000,0);
INSERT INTO "events" VALUES(52,31,'stock>columns*10',1798374862000000,0);
INSERT INTO "events" VALUES(52,32,'column4>column10*5',1798374864000000,0);
INSERT INTO "events" VALUES(52,33,'column1>column4*1',1798374866000000,0);
INSERT INTO "events" VALUES(52,34,'column10>column9*6',1798374868000000,0);
INSERT INTO "events" VALUES(52,35,'column7>column1*1',1798374870000000,0);
INSERT INTO "events" VALUES(52,36,'column7>column2*1',1798374872000000,0);
INSERT INTO "events" VALUES(52,37,'column4>column9*2',1798374874000000,0);
INSERT INTO "events" VALUES(52,38,'column10>column9*1',1798374876000000,0);
INSERT INTO "events" VALUES(52,39,'column2>column3*7',1798374878000000,0);
INSERT INTO "events" VALUES(52,40,'column4>column7*1',1798374880000000,0);
INSERT INTO "events" VALUES(52,41,'column4>column1*1',1798374882000000,0);
INSERT INTO "events" VALUES(52,42,'column2>column3*1',1798374884000000,0);
INSERT INTO "events" VALUES(52,43,'column10>column6*1',1798374886000000,0);
INSERT INTO "events" VALUES(52,44,'column6>column7*2',1798374888000000,0);
INSERT INTO "events" VALUES(52,45,'column7>column3*4',1798374890000000,0);
INSERT INTO "events" VALUES(52,46,'column5>column6*1',1798374892000000,0);
INSERT INTO "events" VALUES(52,47,'column1>column6*3',1798374894000000,0);
INSERT INTO "events" VALUES(52,48,'column1>column7*1',1798374896000000,0);
INSERT INTO "events" VALUES(52,49,'column2>column1*1',1798374898000000,0);
INSERT INTO "events" VALUES(52,50,'column1>column7*2',1798374900000000,0);
INSERT INTO "events" VALUES(52,51,'column1>column4*1',1798374902000000,0);
INSERT INTO "events" VALUES(52,52,'column1>column6*1',1798374904000000,0);
INSERT INTO "events" VALUES(52,53,'column5>column4*1',1798374906000000,0);
INSERT INTO "events" VALUES(52,54,'column2>column7*1',1798374908000000,0);
INSERT INTO "events" VALUES(52,55,'column6>column1*9',1798374910000000,0);
INSERT INTO "events" VALUES(52,56,'column6>column8*1',1798374912000000,0);
INSERT INTO "events" VALUES(52,57,'column6>column7*1',1798374914000000,0);
INSERT INTO "events" VALUES(52,58,'column5>column2*1',1798374916000000,0);
INSERT INTO "events" VALUES(52,59,'column6>column5*1',1798374918000000,0);
INSERT INTO "events" VALUES(52,60,'column4>column7*3',1798374920000000,0);
INSERT INTO "events" VALUES(52,61,'column5>column7*2',1798374922000000,0);
INSERT INTO "events" VALUES(52,62,'column5>column10*1',1798374924000000,0);
INSERT INTO "events" VALUES(52,63,'column8>column5*2',1798374926000000,0);
INSERT INTO "events" VALUES(52,64,'column8>column7*3',1798374928000000,0);
INSERT INTO "events" VALUES(52,65,'column3>column4*1',1798374930000000,0);
INSERT INTO "events" VALUES(52,66,'column3>column7*1',1798374932000000,0);
INSERT INTO "events" VALUES(52,67,'column3>column10*1',1798374934000000,0);
INSERT INTO "events" VALUES(52,68,'column3>column1*1',1798374936000000,0);
INSERT INTO "events" VALUES(52,69,'column10>column1*3',1798374938000000,0);
INSERT INTO "events" VALUES(52,70,'column5>column8*3',1798374940000000,0);
INSERT INTO "events" VALUES(52,71,'stock>columns*10',1798374942000000,0);
INSERT INTO "events" VALUES(52,72,'column6>column8*2',1798374944000000,0);
INSERT INTO "events" VALUES(52,73,'column1>column5*1',1798374946000000,0);
INSERT INTO "events" VALUES(52,74,'column8>column3*3',1798374948000000,0);
INSERT INTO "events" VALUES(52,75,'column10>column9*1',1798374950000000,0);
INSERT INTO "events" VALUES(52,76,'column9>column2*2',1798374952000000,0);
INSERT INTO "events" VALUES(52,77,'column9>column5*1',1798374954000000,0);
INSERT INTO "events" VALUES(52,78,'column7>column1*1',1798374956000000,0);
INSERT INTO "events" VALUES(52,79,'column4>column6*1',1798374958000000,0);
INSERT INTO "events" VALUES(52,80,'column2>column9*3',1798374960000000,0);
INSERT INTO "events" VALUES(52,81,'column9>column10*2',1798374962000000,0);
INSERT INTO "events" VALUES(52,82,'stock>columns*10',1798374964000000,0);
INSERT INTO "events" VALUES(52,83,'column2>column3*1',1798374966000000,0);
INSERT INTO "events" VALUES(52,84,'column9>column2*2',1798374968000000,0);
INSERT INTO "events" VALUES(52,85,'column1>column3*1',1798374970000000,0);
INSERT INTO "events" VALUES(52,86,'column3>column4*3',1798374972000000,0);
INSERT INTO "events" VALUES(52,87,'column3>column8*4',1798374974000000,0);
INSERT INTO "events" VALUES(52,88,'column8>column7*9',1798374976000000,0);
INSERT INTO "events" VALUES(52,89,'column10>column5*1',1798374978000000,0);
INSERT INTO "events" VALUES(52,90,'column6>column3*1',1798374980000000,0);
INSERT INTO "events" VALUES(52,91,'column5>column8*2',1798374982000000,0);
INSERT INTO "events" VALUES(52,92,'column7>column9*10',1798374984000000,0);
INSERT INTO "events" VALUES(52,93,'stock>columns*10',1798374986000000,0);
INSERT INTO "events" VALUES(52,94,'column10>column3*3',1798374988000000,0);
INSERT INTO "events" VALUES(52,95,'column4>column3*5',1798374990000000,0);
INSERT INTO "events" VALUES(52,96,'column1>column3*2',1798374992000000,0);
INSERT INTO "events" VALUES(52,97,'column6>column8*1',1798374994000000,0);
INSERT INTO "events" VALUES(52,98,'column5>column9*1',1798374996000000,0);
INSERT INTO "events" VALUES(52,99,'column5>column8*3',1798374998000000,0);
INSERT INTO "events" VALUES(52,100,'column8>column9*7',1798375000000000,0);
INSERT INTO "events" VALUES(52,101,'column4>column7*1',1798375002000000,0);
INSERT INTO "events" VALUES(52,102,'column9>column2*9',1798375004000000,0);
INSERT INTO "events" VALUES(52,103,'column9>column7*10',1798375006000000,0);
INSERT INTO "events" VALUES(52,104,'column6>column3*1',1798375008000000,0);
INSERT INTO "events" VALUES(53,1,'pyramid27>foundation*1',1798374603000000,0);
INSERT INTO "events" VALUES(53,2,'stock>hand*1',1798374605000000,0);
INSERT INTO "events" VALUES(53,3,'stock>hand*1',1798374607000000,0);
INSERT INTO "events" VALUES(53,4,'stock>hand*1',1798374609000000,0);
INSERT INTO "events" VALUES(53,5,'stock>hand*1',1798374611000000,0);
INSERT INTO "events" VALUES(53,6,'stock>hand*1',1798374613000000,0);
INSERT INTO "events" VALUES(53,7,'stock>hand*1',1798374615000000,0);
INSERT INTO "events" VALUES(53,8,'stock>hand*1',1798374617000000,0);
INSERT INTO "events" VALUES(53,9,'hand>pyramid28*1',1798374619000000,0);
INSERT INTO "events" VALUES(53,10,'waste>pyramid21*1',1798374621000000,0);
INSERT INTO "events" VALUES(53,11,'stock>hand*1',1798374623000000,0);
INSERT INTO "events" VALUES(53,12,'hand>waste*1',1798374625000000,0);
INSERT INTO "events" VALUES(53,13,'hand>pyramid26*1',1798374627000000,0);
INSERT INTO "events" VALUES(53,14,'hand>pyramid20*1',1798374629000000,0);
INSERT INTO "events" VALUES(53,15,'hand>pyramid23*1',1798374631000000,0);
INSERT INTO "events" VALUES(53,16,'hand>foundation*1',1798374633000000,0);
INSERT INTO "events" VALUES(53,17,'hand>waste*1',1798374635000000,0);
INSERT INTO "events" VALUES(53,18,'pyramid25>pyramid15*1',1798374637000000,0);
INSERT INTO "events" VALUES(53,19,'hand>pyramid19*1',1798374639000000,0);
INSERT INTO "events" VALUES(53,20,'pyramid24>pyramid14*1',1798374641000000,0);
INSERT INTO "events" VALUES(53,21,'pyramid17>foundation*1',1798374643000000,0);
INSERT INTO "events" VALUES(53,22,'pyramid18>pyramid10*1',1798374645000000,0);
INSERT INTO "events" VALUES(53,23,'waste>pyramid13*1',1798374647000000,0);
INSERT INTO "events" VALUES(53,24,'stock>hand*1',1798374649000000,0);
INSERT INTO "events" VALUES(53,25,'hand>pyramid9*1',1798374651000000,0);
INSERT INTO "events" VALUES(53,26,'stock>hand*1',1798374653000000,0);
INSERT INTO "events" VALUES(53,27,'hand>pyramid6*1',1798374655000000,0);
INSERT INTO "events" VALUES(53,28,'stock>hand*1',1798374657000000,0);
INSERT INTO "events" VALUES(53,29,'hand>pyramid12*1',1798374659000000,0);
INSERT INTO "events" VALUES(53,30,'hand>pyramid22*1',1798374661000000,0);
INSERT INTO "events" VALUES(53,31,'pyramid16>pyramid8*1',1798374663000000,0);
INSERT INTO "events" VALUES(53,32,'pyramid5>foundation*1',1798374665000000,0);
INSERT INTO "events" VALUES(53,33,'waste>stock*7',1798374667000000,0);
INSERT INTO "events" VALUES(53,34,'hand>pyramid3*1',1798374669000000,0);
INSERT INTO "events" VALUES(53,35,'stock>hand*1',1798374671000000,0);
INSERT INTO "events" VALUES(53,36,'hand>pyramid11*1',1798374673000000,0);
INSERT INTO "events" VALUES(53,37,'stock>hand*1',1798374675000000,0);
INSERT INTO "events" VALUES(53,38,'stock>hand*1',1798374677000000,0);
INSERT INTO "events" VALUES(53,39,'hand>pyramid7*1',1798374679000000,0);
INSERT INTO "events" VALUES(53,40,'hand>pyramid4*1',1798374681000000,0);
INSERT INTO "events" VALUES(53,41,'waste>stock*3',1798374683000000,0);
INSERT INTO "events" VALUES(53,42,'hand>pyramid2*1',1798374685000000,0);
INSERT INTO "events" VALUES(53,43,'stock>hand*1',1798374687000000,0);
INSERT INTO "events" VALUES(53,44,'hand>pyramid1*1',1798374689000000,0);
INSERT INTO "events" VALUES(54,1,'stock>waste*1',1798374403000000,1);
INSERT INTO "events" VALUES(54,2,'undo*1',1798374405000000,0);
INSERT INTO "events" VALUES(54,3,'redo*1',1798374407000000,0);
INSERT INTO "events" VALUES(54,4,'restart*1',1798374409000000,0);
INSERT INTO "events" VALUES(54,5,'stock>waste*1',1798374411000000,0);
INSERT INTO "events" VALUES(54,6,'stock>waste*1',1798374413000000,0);
INSERT INTO "events" VALUES(54,7,'peak25>waste*1',1798374415000000,0);
INSERT INTO "events" VALUES(54,8,'stock>waste*1',1798374417000000,0);
INSERT INTO "events" VALUES(54,9,'stock>waste*1',1798374419000000,0);
INSERT INTO "events" VALUES(54,10,'peak28>waste*1',1798374421000000,0);
INSERT INTO "events" VALUES(54,11,'stock>waste*1',1798374423000000,0);
INSERT INTO "events" VALUES(54,12,'peak23>waste*1',1798374425000000,0);
INSERT INTO "events" VALUES(54,13,'peak27>waste*1',1798374427000000,0);
INSERT INTO "events" VALUES(54,14,'stock>waste*1',1798374429000000,0);
INSERT INTO "events" VALUES(54,15,'peak18>waste*1',1798374431000000,0);
INSERT INTO "events" VALUES(54,16,'peak26>waste*1',1798374433000000,0);
INSERT INTO "events" VALUES(54,17,'peak16>waste*1',1798374435000000,0);
INSERT INTO "events" VALUES(54,18,'peak22>waste*1',1798374437000000,0);
INSERT INTO "events" VALUES(54,19,'peak24>waste*1',1798374439000000,0);
INSERT INTO "events" VALUES(54,20,'peak14>waste*1',1798374441000000,0);
INSERT INTO "events" VALUES(54,21,'peak13>waste*1',1798374443000000,0);
INSERT INTO "events" VALUES(54,22,'peak6>waste*1',1798374445000000,0);
INSERT INTO "events" VALUES(54,23,'peak20>waste*1',1798374447000000,0);
INSERT INTO "events" VALUES(54,24,'stock>waste*1',1798374449000000,0);
INSERT INTO "events" VALUES(54,25,'stock>waste*1',1798374451000000,0);
INSERT INTO "events" VALUES(54,26,'peak15>waste*1',1798374453000000,0);
INSERT INTO "events" VALUES(54,27,'stock>waste*1',1798374455000000,0);
INSERT INTO "events" VALUES(54,28,'stock>waste*1',1798374457000000,0);
INSERT INTO "events" VALUES(54,29,'peak17>waste*1',1798374459000000,0);
INSERT INTO "events" VALUES(54,30,'peak7>waste*1',1798374461000000,0);
INSERT INTO "events" VALUES(54,31,'peak19>waste*1',1798374463000000,0);
INSERT INTO "events" VALUES(54,32,'peak2>waste*1',1798374465000000,0);
INSERT INTO "events" VALUES(54,33,'peak21>waste*1',1798374467000000,0);
INSERT INTO "events" VALUES(54,34,'peak10>waste*1',1798374469000000,0);
INSERT INTO "events" VALUES(54,35,'peak11>waste*1',1798374471000000,0);
INSERT INTO "events" VALUES(54,36,'peak9>waste*1',1798374473000000,0);
INSERT INTO "events" VALUES(54,37,'peak12>waste*1',1798374475000000,0);
INSERT INTO "events" VALUES(54,38,'peak5>waste*1',1798374477000000,0);
INSERT INTO "events" VALUES(54,39,'stock>waste*1',1798374479000000,0);
INSERT INTO "events" VALUES(54,40,'peak8>waste*1',1798374481000000,0);
INSERT INTO "events" VALUES(54,41,'peak4>waste*1',1798374483000000,0);
INSERT INTO "events" VALUES(54,42,'stock>waste*1',1798374485000000,0);
INSERT INTO "events" VALUES(54,43,'peak1>waste*1',1798374487000000,0);
INSERT INTO "events" VALUES(54,44,'stock>waste*1',1798374489000000,0);
INSERT INTO "events" VALUES(54,45,'peak3>waste*1',1798374491000000,0);
INSERT INTO "events" VALUES(56,1,'column5>cell1*1',1798372903000000,0);
INSERT INTO "events" VALUES(56,2,'resign',1798372904000000,0);
INSERT INTO "events" VALUES(57,1,'column3>column7*1',1798376304000000,0);
INSERT INTO "events" VALUES(57,2,'column3>column7*1',1798376305000000,0);
INSERT INTO "events" VALUES(57,3,'column3>cell1*1',1798376306000000,0);
INSERT INTO "events" VALUES(57,4,'undo*1',1798376404041068,0);
INSERT INTO "events" VALUES(58,1,'peak28>waste*1',1798374003000000,1);
INSERT INTO "events" VALUES(58,2,'undo*1',1798374005000000,0);
INSERT INTO "events" VALUES(58,3,'redo*1',1798374007000000,0);
INSERT INTO "events" VALUES(58,4,'restart*1',1798374009000000,0);
INSERT INTO "events" VALUES(58,5,'peak28>waste*1',1798374011000000,0);
INSERT INTO "events" VALUES(58,6,'stock>waste*1',1798374013000000,0);
INSERT INTO "events" VALUES(58,7,'stock>waste*1',1798374015000000,0);
INSERT INTO "events" VALUES(58,8,'stock>waste*1',1798374017000000,0);
INSERT INTO "events" VALUES(58,9,'peak25>waste*1',1798374019000000,0);
INSERT INTO "events" VALUES(58,10,'stock>waste*1',1798374021000000,0);
INSERT INTO "events" VALUES(58,11,'peak24>waste*1',1798374023000000,0);
INSERT INTO "events" VALUES(58,12,'stock>waste*1',1798374025000000,0);
INSERT INTO "events" VALUES(58,13,'stock>waste*1',1798374027000000,0);
INSERT INTO "events" VALUES(58,14,'stock>waste*1',1798374029000000,0);
INSERT INTO "events" VALUES(58,15,'peak21>waste*1',1798374031000000,0);
INSERT INTO "events" VALUES(58,16,'peak22>waste*1',1798374033000000,0);
INSERT INTO "events" VALUES(58,17,'peak20>waste*1',1798374035000000,0);
INSERT INTO "events" VALUES(58,18,'peak23>waste*1',1798374037000000,0);
INSERT INTO "events" VALUES(58,19,'peak14>waste*1',1798374039000000,0);
INSERT INTO "events" VALUES(58,20,'peak27>waste*1',1798374041000000,0);
INSERT INTO "events" VALUES(58,21,'peak13>waste*1',1798374043000000,0);
INSERT INTO "events" VALUES(58,22,'peak11>waste*1',1798374045000000,0);
INSERT INTO "events" VALUES(58,23,'peak15>waste*1',1798374047000000,0);
INSERT INTO "events" VALUES(58,24,'stock>waste*1',1798374049000000,0);
INSERT INTO "events" VALUES(58,25,'peak26>waste*1',1798374051000000,0);
INSERT INTO "events" VALUES(58,26,'stock>waste*1',1798374053000000,0);
INSERT INTO "events" VALUES(58,27,'stock>waste*1',1798374055000000,0);
INSERT INTO "events" VALUES(58,28,'peak17>waste*1',1798374057000000,0);
INSERT INTO "events" VALUES(58,29,'stock>waste*1',1798374059000000,0);
INSERT INTO "events" VALUES(58,30,'peak16>waste*1',1798374061000000,0);
INSERT INTO "events" VALUES(58,31,'peak18>waste*1',1798374063000000,0);
INSERT INTO "events" VALUES(58,32,'peak9>waste*1',1798374065000000,0);
INSERT INTO "events" VALUES(58,33,'stock>waste*1',1798374067000000,0);
INSERT INTO "events" VALUES(58,34,'peak12>waste*1',1798374069000000,0);
INSERT INTO "events" VALUES(58,35,'peak7>waste*1',1798374071000000,0);
INSERT INTO "events" VALUES(58,36,'peak5>waste*1',1798374073000000,0);
INSERT INTO "events" VALUES(58,37,'peak6>waste*1',1798374075000000,0);
INSERT INTO "events" VALUES(58,38,'peak8>waste*1',1798374077000000,0);
INSERT INTO "events" VALUES(58,39,'peak2>waste*1',1798374079000000,0);
INSERT INTO "events" VALUES(58,40,'stock>waste*1',1798374081000000,0);
INSERT INTO "events" VALUES(58,41,'stock>waste*1',1798374083000000,0);
INSERT INTO "events" VALUES(58,42,'stock>waste*1',1798374085000000,0);
INSERT INTO "events" VALUES(58,43,'stock>waste*1',1798374087000000,0);
INSERT INTO "events" VALUES(58,44,'stock>waste*1',1798374089000000,0);
INSERT INTO "events" VALUES(58,45,'peak19>waste*1',1798374091000000,0);
INSERT INTO "events" VALUES(58,46,'peak10>waste*1',1798374093000000,0);
INSERT INTO "events" VALUES(58,47,'peak3>waste*1',1798374095000000,0);
INSERT INTO "events" VALUES(58,48,'stock>waste*1',1798374097000000,0);
INSERT INTO "events" VALUES(58,49,'peak4>waste*1',1798374099000000,0);
INSERT INTO "events" VALUES(58,50,'stock>waste*1',1798374101000000,0);
INSERT INTO "events" VALUES(58,51,'stock>waste*1',1798374103000000,0);
INSERT INTO "events" VALUES(58,52,'stock>waste*1',1798374105000000,0);
INSERT INTO "events" VALUES(58,53,'peak1>waste*1',1798374107000000,0);
INSERT INTO "events" VALUES(60,1,'column4>column2*1',1798373803000000,0);
INSERT INTO "events" VALUES(60,2,'column1>column4*1',1798373805000000,0);
INSERT INTO "events" VALUES(60,3,'column1>column5*1',1798373807000000,0);
INSERT INTO "events" VALUES(60,4,'hand>column4*1',1798373809000000,0);
INSERT INTO "events" VALUES(60,5,'column1>column4*1',1798373811000000,0);
INSERT INTO "events" VALUES(60,6,'column2>column1*2',1798373813000000,0);
INSERT INTO "events" VALUES(60,7,'column2>column4*1',1798373815000000,0);
INSERT INTO "events" VALUES(60,8,'column2>column1*1',1798373817000000,0);
INSERT INTO "events" VALUES(60,9,'column2>column4*1',1798373819000000,0);
INSERT INTO "events" VALUES(60,10,'column3>column2*1',1798373821000000,0);
INSERT INTO "events" VALUES(60,11,'hand>column1*1',1798373823000000,0);
INSERT INTO "events" VALUES(60,12,'column2>column1*2',1798373825000000,0);
INSERT INTO "events" VALUES(60,13,'column3>column2*1',1798373827000000,0);
INSERT INTO "events" VALUES(60,14,'column5>column3*2',1798373829000000,0);
INSERT INTO "events" VALUES(60,15,'column5>column2*1',1798373831000000,0);
INSERT INTO "events" VALUES(60,16,'hand>column3*1',1798373833000000,0);
INSERT INTO "events" VALUES(60,17,'column5>column3*1',1798373835000000,0);
INSERT INTO "events" VALUES(60,18,'column4>column5*3',1798373837000000,0);
INSERT INTO "events" VALUES(60,19,'column2>column4*3',1798373839000000,0);
INSERT INTO "events" VALUES(60,20,'column5>column2*1',1798373841000000,0);
INSERT INTO "events" VALUES(60,21,'hand>column2*1',1798373843000000,0);
INSERT INTO "events" VALUES(60,22,'column5>column2*1',1798373845000000,0);
INSERT INTO "events" VALUES(60,23,'column5>column4*1',1798373847000000,0);
INSERT INTO "events" VALUES(60,24,'column5>column3*1',1798373849000000,0);
INSERT INTO "events" VALUES(60,25,'column4>column5*1',1798373851000000,0);
INSERT INTO "events" VALUES(60,26,'column4>column5*1',1798373853000000,0);
INSERT INTO "events" VALUES(60,27,'column4>column5*2',1798373855000000,0);
INSERT INTO "events" VALUES(60,28,'column4>column2*1',1798373857000000,0);
INSERT INTO "events" VALUES(60,29,'column4>column1*1',1798373859000000,0);
INSERT INTO "events" VALUES(60,30,'column4>column3*1',1798373861000000,0);
INSERT INTO "events" VALUES(60,31,'column1>column4*3',1798373863000000,0);
INSERT INTO "events" VALUES(60,32,'column1>column4*1',1798373865000000,0);
INSERT INTO "events" VALUES(60,33,'column1>column4*1',1798373867000000,0);
INSERT INTO "events" VALUES(60,34,'column2>column1*2',1798373869000000,0);
INSERT INTO "events" VALUES(60,35,'column3>column2*3',1798373871000000,0);
INSERT INTO "events" VALUES(60,36,'column3>column4*1',1798373873000000,0);
INSERT INTO "events" VALUES(60,37,'column3>column4*3',1798373875000000,0);
INSERT INTO "events" VALUES(60,38,'column3>column5*2',1798373877000000,0);
INSERT INTO "events" VALUES(60,39,'column1>column3*3',1798373879000000,0);
INSERT INTO "events" VALUES(60,40,'column4>column1*3',1798373881000000,0);
INSERT INTO "events" VALUES(60,41,'column4>column3*1',1798373883000000,0);
INSERT INTO "events" VALUES(60,42,'column1>column3*1',1798373885000000,0);
INSERT INTO "events" VALUES(60,43,'column1>column2*1',1798373887000000,0);
CREATE TABLE feed (
	number INTEGER NOT NULL, 
	position BIGINT, 
	at BIGINT NOT NULL, 
	owner_id TEXT, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_feed PRIMARY KEY (number)
);
INSERT INTO "feed" VALUES(1,1,1797665977697225,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"1bcd1c739592ec3a148bbe80","variant":"klondike","options":{"draw":3,"passes":null,"scoring":"standard"},"challenge_id":null,"practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":0,"seconds":0,"hints_used":1,"undos_used":0}');
INSERT INTO "feed" VALUES(2,2,1797665978653209,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"a98e7bfe6cb924443081f4ee","variant":"klondike","options":{"draw":3,"passes":null,"scoring":"standard"},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":false,"moves":105,"score":685,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(3,3,1797665980694841,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"5525d797fba6d50469acbb0c","variant":"klondike","options":{"draw":3,"passes":null,"scoring":"standard"},"challenge_id":"108b3abf089c4aa801f2f892","practice":false,"counts_for_record":false,"offline":false,"moves":102,"score":705,"seconds":1,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(4,4,1797665981368704,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"e5f46fd272091157b63729ec","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":null,"practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":null,"seconds":0,"hints_used":1,"undos_used":0}');
INSERT INTO "feed" VALUES(5,5,1797665982227330,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"8f9c222498537de43b64943f","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":false,"moves":46,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(6,6,1797665982834267,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"3abbb9f5dd3359bfa10bde9d","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":"72ae3c38bdf1587841df273c","practice":false,"counts_for_record":false,"offline":false,"moves":39,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(7,7,1797665983435970,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"4971b549d265533e7d48fa50","variant":"freecell","options":{},"challenge_id":null,"practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":null,"seconds":0,"hints_used":1,"undos_used":0}');
INSERT INTO "feed" VALUES(8,8,1797665983961068,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"9e087514c64645d54127cad8","variant":"freecell","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":false,"moves":80,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(9,9,1797665984589515,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"a8f9498d14da58f0f4804c1e","variant":"freecell","options":{},"challenge_id":"4ca1bd93b63204c915b249da","practice":false,"counts_for_record":false,"offline":false,"moves":74,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(10,10,1797665985092236,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"8d828e801e197796f921e4c2","variant":"spider","options":{"suits":1},"challenge_id":null,"practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":500,"seconds":0,"hints_used":1,"undos_used":0}');
INSERT INTO "feed" VALUES(11,11,1797665986953621,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"e1c644c8f98e659bfeaf2fdc","variant":"spider","options":{"suits":1},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":false,"moves":106,"score":1194,"seconds":1,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(12,12,1797665989273931,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"f93496348efec597626b713b","variant":"spider","options":{"suits":1},"challenge_id":"e50f2e3a90c9682276d36bfa","practice":false,"counts_for_record":false,"offline":false,"moves":111,"score":1189,"seconds":1,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(13,13,1797665989479846,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"75f9cf2f87b7187e8d404274","variant":"pyramid","options":{},"challenge_id":null,"practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":null,"seconds":0,"hints_used":1,"undos_used":0}');
INSERT INTO "feed" VALUES(14,14,1797665990003139,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"827d8a2e176be5b4c9a7f9fa","variant":"pyramid","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":false,"moves":44,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(15,15,1797665990719722,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"2ce5e2fe7aa9d299cbef1807","variant":"pyramid","options":{},"challenge_id":"92577783d2e62156a46df583","practice":false,"counts_for_record":false,"offline":false,"moves":42,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(16,16,1797665991009850,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"6b25caa811091a85da340cf7","variant":"tripeaks","options":{},"challenge_id":null,"practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":0,"seconds":0,"hints_used":1,"undos_used":0}');
INSERT INTO "feed" VALUES(17,17,1797665991770564,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"d65469f1f13934e06110d2eb","variant":"tripeaks","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":false,"moves":51,"score":142,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(18,18,1797665992439665,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"83a359fdf435c95929cc9826","variant":"tripeaks","options":{},"challenge_id":"0a752cddc1069d167e46dbd8","practice":false,"counts_for_record":false,"offline":false,"moves":45,"score":171,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(19,19,1797665992970535,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"6b026d78cdb1220169cb97e6","variant":"sleeping-jacks","options":{"hard":true},"challenge_id":"2d09c333f64d874fa666c5a5","practice":true,"counts_for_record":false,"offline":false,"moves":41,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(20,20,1797665993016031,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"ff081c35a915b4f352fe3aa5","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":"f1044480eec7eb5d2c52962d","practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(21,21,1797665993033065,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"3d6474019681bb99113ca4d1","game_id":"9ad4d5fc13540e5dd15c588a","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":"f1044480eec7eb5d2c52962d","practice":false,"counts_for_record":false,"offline":false,"moves":0,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(22,22,1797665993124217,'fb9d16eee587b04cbceda9da','{"type":"player_merged","player_id":"3d6474019681bb99113ca4d1","into_player_id":"fb9d16eee587b04cbceda9da"}');
INSERT INTO "feed" VALUES(23,23,1797665993204882,'34f442eee4e80928884a9304','{"type":"game_won","player_id":"34f442eee4e80928884a9304","game_id":"2ca4473b8f0f1c8117c68d35","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":"f1044480eec7eb5d2c52962d","practice":false,"counts_for_record":false,"offline":false,"moves":43,"score":null,"seconds":0,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(24,24,1797665993244381,'34f442eee4e80928884a9304','{"type":"entry_struck","player_id":"34f442eee4e80928884a9304","game_id":"2ca4473b8f0f1c8117c68d35","variant":"sleeping-jacks","challenge_id":"f1044480eec7eb5d2c52962d"}');
INSERT INTO "feed" VALUES(25,25,1797665993251238,'34f442eee4e80928884a9304','{"type":"entry_restored","player_id":"34f442eee4e80928884a9304","game_id":"2ca4473b8f0f1c8117c68d35","variant":"sleeping-jacks","challenge_id":"f1044480eec7eb5d2c52962d"}');
INSERT INTO "feed" VALUES(26,26,1797665993296372,NULL,'{"type":"player_deleted","player_id":"98a2d17b03669e8c7ab57a19"}');
INSERT INTO "feed" VALUES(27,27,1797665993325605,NULL,'{"type":"player_deleted","player_id":"d8b79b52d655ef9f3f7b0132"}');
INSERT INTO "feed" VALUES(28,28,1797665993342982,NULL,'{"type":"player_deleted","player_id":"4ba153a2f96234a8c9721ac6"}');
INSERT INTO "feed" VALUES(29,29,1797665993358471,NULL,'{"type":"player_deleted","player_id":"b3dad6d695f25c5f76135ce8"}');
INSERT INTO "feed" VALUES(30,30,1797665993372179,NULL,'{"type":"player_deleted","player_id":"2927668b0d7d05e74edf6c55"}');
INSERT INTO "feed" VALUES(31,31,1797665993388120,NULL,'{"type":"player_deleted","player_id":"e93e261df01c021c968f0871"}');
INSERT INTO "feed" VALUES(32,32,1797665993403566,NULL,'{"type":"player_deleted","player_id":"a649aacfb48d095972b3f525"}');
INSERT INTO "feed" VALUES(33,33,1797665993419470,NULL,'{"type":"player_deleted","player_id":"042a78b9578cdafabf7f281e"}');
INSERT INTO "feed" VALUES(34,34,1797665993433192,NULL,'{"type":"player_deleted","player_id":"1a07d9ae32fd5b473d9334a4"}');
INSERT INTO "feed" VALUES(35,35,1797665993452150,NULL,'{"type":"player_deleted","player_id":"d9d1ffe859426f99cb9bc19b"}');
INSERT INTO "feed" VALUES(36,36,1797665993468245,NULL,'{"type":"player_deleted","player_id":"dc3b491839b4eae328e9c4d1"}');
INSERT INTO "feed" VALUES(37,37,1797665993486625,NULL,'{"type":"player_deleted","player_id":"b18c31e9d877dff5d50a042e"}');
INSERT INTO "feed" VALUES(38,38,1797665993500434,NULL,'{"type":"player_deleted","player_id":"24ab11fef483d2b8728f1dfb"}');
INSERT INTO "feed" VALUES(39,39,1797665993520788,NULL,'{"type":"player_deleted","player_id":"ced0b338c7d23721c8621d47"}');
INSERT INTO "feed" VALUES(40,40,1798376402524666,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"6a9fa245e6563fde2604b7ec","variant":"klondike","options":{"draw":3,"passes":null,"scoring":"standard"},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":111,"score":715,"seconds":220,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(41,41,1798376402791934,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"966064a78e8eabdcb19b6a50","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":44,"score":null,"seconds":94,"hints_used":1,"undos_used":2}');
INSERT INTO "feed" VALUES(42,42,1798376402894853,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"31f93b76e7abb34e3342ae49","variant":"freecell","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":72,"score":null,"seconds":142,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(43,43,1798376402997008,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"fd8453a62d54c52c7cb7e657","variant":"spider","options":{"suits":1},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":100,"score":1200,"seconds":206,"hints_used":1,"undos_used":2}');
INSERT INTO "feed" VALUES(44,44,1798376403112208,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"8e989fb54734ba06032ceb4b","variant":"pyramid","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":44,"score":null,"seconds":86,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(45,45,1798376403265375,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"24b46568ad8594e4a108cb2d","variant":"tripeaks","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":41,"score":156,"seconds":88,"hints_used":1,"undos_used":2}');
INSERT INTO "feed" VALUES(46,46,1798376403411670,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"0ff550745045de0eda913d76","variant":"freecell","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":77,"score":null,"seconds":152,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(47,47,1798376403603132,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"40882c0246cf434ff79c2577","variant":"tripeaks","options":{},"challenge_id":null,"practice":false,"counts_for_record":false,"offline":true,"moves":49,"score":130,"seconds":104,"hints_used":1,"undos_used":2}');
INSERT INTO "feed" VALUES(48,48,1798376403721605,'fb9d16eee587b04cbceda9da','{"type":"game_won","player_id":"fb9d16eee587b04cbceda9da","game_id":"62fbc3b782736b109c078572","variant":"sleeping-jacks","options":{"hard":false},"challenge_id":"f1044480eec7eb5d2c52962d","practice":true,"counts_for_record":false,"offline":true,"moves":43,"score":null,"seconds":84,"hints_used":0,"undos_used":0}');
INSERT INTO "feed" VALUES(49,49,1798376403886324,'fb9d16eee587b04cbceda9da','{"type":"game_resigned","player_id":"fb9d16eee587b04cbceda9da","game_id":"35c368ff91096417e14a9f9b","variant":"freecell","options":{},"challenge_id":null,"practice":false,"counts_for_record":true,"offline":true,"moves":1,"score":null,"seconds":1,"hints_used":0,"undos_used":0}');
CREATE TABLE feed_ends (
	id INTEGER NOT NULL, 
	expired BIGINT NOT NULL, 
	last BIGINT NOT NULL, 
	CONSTRAINT pk_feed_ends PRIMARY KEY (id)
);
INSERT INTO "feed_ends" VALUES(1,0,49);
CREATE TABLE findings (
	game INTEGER NOT NULL, 
	win TEXT NOT NULL, 
	solved_at INTEGER NOT NULL, 
	loss TEXT, best TEXT, best_at INTEGER DEFAULT '0' NOT NULL, hints TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (game), 
	CONSTRAINT fk_findings_game FOREIGN KEY(game) REFERENCES games (number) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES(3,'column7>spades*1 column3>column5*1 column3>hearts*1 column2>column3*1 column2>column3*1 stock>waste*3 waste>column1*1 waste>column2*1 column4>column2*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>spades*1 waste>column4*1 stock>waste*3 waste>column4*1 column1>column4*2 stock>waste*3 waste>column1*1 waste>spades*1 stock>waste*3 stock>waste*3 waste>hearts*1 waste>stock*16 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 column6>column1*1 stock>waste*3 stock>waste*3 waste>hearts*1 stock>waste*1 waste>stock*14 stock>waste*3 waste>hearts*1 column6>hearts*1 column5>column6*2 waste>column5*1 waste>column4*1 column7>column6*1 stock>waste*3 stock>waste*3 waste>hearts*1 column7>hearts*1 column5>column7*2 column4>column7*6 column7>column4*9 column7>column5*1 column7>column6*1 column4>column7*10 column4>clubs*1 column5>clubs*1 stock>waste*3 waste>spades*1 waste>column4*1 waste>diamonds*1 column7>diamonds*1 column7>clubs*1 column5>diamonds*1 column7>diamonds*1 column6>diamonds*1 stock>waste*2 waste>column4*1 waste>stock*6 stock>waste*3 waste>hearts*1 waste>clubs*1 column7>clubs*1 column5>clubs*1 column7>diamonds*1 waste>clubs*1 column6>column3*2 column6>clubs*1 column3>column6*3 column3>hearts*1 column6>column3*4 column6>spades*1 column3>spades*1 column7>spades*1 column3>diamonds*1 column3>spades*1 column7>diamonds*1 column7>clubs*1 column3>diamonds*1 column3>clubs*1 column7>hearts*1 column7>clubs*1 column4>clubs*1 stock>waste*3 waste>clubs*1 waste>spades*1 column5>hearts*1 column6>column2*1 column6>diamonds*1 column2>diamonds*1 column7>diamonds*1 waste>spades*1 column1>spades*1 column2>spades*1 column1>hearts*1 column1>spades*1 column4>diamonds*1 column2>hearts*1',0,NULL,NULL,0,' 0:column7>spades*1;');
INSERT INTO "findings" VALUES(4,'column1>clubs*1 column7>spades*1 column6>column1*1 column2>column3*1 column6>column2*1 column2>column1*2 stock>waste*3 stock>waste*3 waste>spades*1 stock>waste*3 waste>column2*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>column1*1 stock>waste*3 stock>waste*3 waste>column6*1 waste>column2*1 waste>stock*19 stock>waste*3 waste>spades*1 waste>column6*1 stock>waste*3 waste>clubs*1 stock>waste*3 stock>waste*3 stock>waste*3 waste>clubs*1 column5>clubs*1 column5>column1*1 column5>column4*1 column5>diamonds*1 waste>diamonds*1 column7>column6*1 stock>waste*3 stock>waste*1 waste>diamonds*1 waste>stock*13 stock>waste*3 stock>waste*3 waste>column1*1 column7>column1*1 column7>column6*1 waste>column6*1 stock>waste*3 stock>waste*3 waste>spades*1 column6>spades*1 waste>column4*1 waste>column2*1 column6>column2*5 column6>diamonds*1 column7>column4*1 column7>hearts*1 column7>spades*1 column6>column3*1 stock>waste*1 waste>stock*8 stock>waste*3 waste>column7*1 waste>column6*1 waste>column7*1 column4>column7*4 column4>hearts*1 stock>waste*3 waste>hearts*1 column3>hearts*1 column3>clubs*1 waste>clubs*1 stock>waste*2 waste>hearts*1 column2>hearts*1 column1>hearts*1 waste>clubs*1 column2>spades*1 column6>clubs*1 column2>hearts*1 column6>hearts*1 column7>column2*1 column7>clubs*1 column4>clubs*1 column4>diamonds*1 column3>diamonds*1 column1>spades*1 column7>hearts*1 column2>column7*3 column2>clubs*1 column5>clubs*1 waste>diamonds*1 column7>diamonds*1 column7>spades*1 column1>diamonds*1 column1>spades*1 column7>diamonds*1 column7>spades*1 column1>hearts*1 column1>spades*1 column7>hearts*1 column3>hearts*1 column3>diamonds*1 column2>diamonds*1 column2>clubs*1 column7>spades*1 column1>diamonds*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(10,'column4>column1*1 hand>column1*1 column5>column1*1 hand>column3*1 column2>column3*1 column5>column2*1 column5>column1*1 column5>column2*1 column5>column4*1 column5>column3*1 column5>column4*1 column2>column5*3 column1>column2*2 column1>column2*1 column1>column2*2 column4>column1*3 hand>column1*1 column3>column1*2 column3>column5*1 column3>column5*1 column3>column4*1 column3>column2*1 column1>column3*2 column4>column1*2 hand>column3*1 column4>column3*1 column4>column2*1 column4>column5*1 column2>column4*1 column2>column4*1 column2>column4*3 column2>column1*1 column2>column3*1 column1>column2*3 column1>column2*1 column1>column2*1 column3>column1*2 column3>column2*1 column1>column2*3 column1>column5*1 column1>column4*1 column3>column1*3 column3>column2*1 column5>column3*3 column5>column3*1 column1>column3*1 column1>column5*1 column2>column1*1 column2>column1*1 column5>column1*1',0,NULL,NULL,0,' 0:column4>column1*1;');
INSERT INTO "findings" VALUES(11,'column1>column2*1 hand>column2*1 column1>column2*1 column3>column4*1 column1>column3*1 column1>column2*1 column1>column4*1 column1>column2*1 column5>column1*1 hand>column1*1 column5>column1*2 column5>column2*1 column4>column5*3 hand>column5*1 column2>column5*1 column2>column5*1 column2>column4*2 column2>column5*1 column2>column3*1 hand>column4*1 column2>column4*1 column2>column5*1 column3>column2*3 column4>column3*1 column4>column2*1 column4>column2*3 column3>column4*2 column3>column1*1 column4>column3*3 column4>column5*1 column1>column4*3 column1>column3*1 column5>column3*3 column1>column5*2 column4>column1*1 column5>column4*2 column5>column1*1 column4>column1*3 column5>column4*1 column5>column4*1 column5>column4*1 column5>column2*1 column3>column5*3 column3>column5*1 column3>column5*1 column3>column1*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(17,'column4>cell1*1 column4>diamonds*1 column4>cell2*1 column4>spades*1 column8>cell3*1 column8>spades*1 column5>spades*1 cell3>spades*1 column1>cell3*1 column1>column6*1 column3>column7*1 column1>column3*1 column1>cell4*1 column1>spades*1 column1>hearts*1 cell1>hearts*1 column2>hearts*1 column3>hearts*1 column8>cell1*1 column8>hearts*1 column2>hearts*1 cell4>hearts*1 cell2>hearts*1 column4>cell2*1 column5>column4*1 column5>diamonds*1 column8>diamonds*1 column1>diamonds*1 column8>hearts*1 column5>column4*1 column5>diamonds*1 column4>column1*3 column4>clubs*1 column7>column4*2 column7>diamonds*1 column2>cell4*1 column2>column6*1 column2>clubs*1 column7>clubs*1 column3>column8*1 column3>clubs*1 column3>spades*1 column8>clubs*1 column3>column8*1 column3>clubs*1 cell4>clubs*1 column7>clubs*1 column7>spades*1 cell2>clubs*1 column3>clubs*1 column2>clubs*1 column2>spades*1 column4>clubs*1 cell3>clubs*1 column6>column2*3 column6>spades*1 column6>cell2*1 column6>hearts*1 column6>diamonds*1 cell1>diamonds*1 column1>diamonds*1 column1>spades*1 column2>spades*1 column5>hearts*1 column2>hearts*1 column6>diamonds*1 cell2>hearts*1 column1>diamonds*1 column7>diamonds*1 column4>diamonds*1 column8>spades*1 column2>spades*1',0,NULL,NULL,0,' 0:column4>cell1*1;');
INSERT INTO "findings" VALUES(18,'column1>column7*1 column5>cell1*1 column1>column5*1 column1>cell2*1 column1>cell3*1 column1>diamonds*1 column4>diamonds*1 column7>column4*2 column7>diamonds*1 column7>spades*1 column6>column2*1 column8>column6*1 column8>column7*1 column8>hearts*1 column2>column7*2 column1>column3*2 cell2>column1*1 column2>column1*1 column3>column1*3 column5>column8*2 column5>spades*1 column3>spades*1 column4>column2*3 column4>column3*1 column4>column1*1 column4>cell2*1 column4>diamonds*1 column4>spades*1 column8>column7*3 column8>diamonds*1 column1>spades*1 column3>column4*2 column3>spades*1 column3>column6*1 column3>clubs*1 column3>diamonds*1 column8>diamonds*1 column2>column3*4 column2>column8*1 column2>cell4*1 column2>hearts*1 column2>clubs*1 cell3>clubs*1 column7>hearts*1 cell2>hearts*1 column7>clubs*1 column7>hearts*1 column1>hearts*1 column6>column2*3 column6>clubs*1 column7>clubs*1 column1>clubs*1 column1>diamonds*1 column7>hearts*1 column7>clubs*1 column1>clubs*1 column8>hearts*1 column7>hearts*1 column1>hearts*1 column3>clubs*1 column4>hearts*1 column2>clubs*1 column4>clubs*1 column7>column1*1 column7>spades*1 cell4>spades*1 cell1>spades*1 column5>spades*1 column5>diamonds*1 column2>hearts*1 column6>spades*1 column6>column5*1 column6>diamonds*1 column3>diamonds*1 column3>spades*1 column2>spades*1 column3>hearts*1 column5>diamonds*1 column1>diamonds*1 column5>clubs*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(24,'column4>column3*1 column4>column6*1 column8>column9*1 column4>column9*1 column6>column4*2 column4>column9*3 column1>column4*1 column7>column5*1 column8>column4*1 stock>columns*10 column7>column9*1 column8>column2*1 column6>column3*2 column7>column6*1 column9>column6*2 column9>column3*6 column5>column4*1 stock>columns*10 column10>column8*1 column7>column6*1 column3>column1*1 stock>columns*10 column7>column5*1 column3>column7*1 column3>column7*11 column8>column7*3 column6>column8*1 column4>column6*1 column7>column6*4 column8>column1*2 stock>columns*10 column5>column8*1 column4>column5*1 column10>column5*2 column10>column1*2 column4>column3*1 column10>column5*1 column3>column5*2 column6>column4*1 column6>column8*11 column5>column6*8 column9>column8*1 column6>column8*9 column4>column8*2 column9>column7*1 column9>column8*1 column2>column9*1 column8>column2*2 column5>column8*1 column5>column2*2 column10>column2*1 column10>column2*1 column9>column5*2 column2>column5*7 column5>column8*10 column7>column8*2 column2>column5*3 column2>column8*1 column2>column5*1 column2>column9*1 column2>column1*1 column9>column5*2 column4>column9*1 column10>column7*1 column2>column10*1 column9>column2*2 column2>column5*3 column5>column10*10 column4>column2*3 column4>column10*1 column3>column10*1 column3>column9*1 column1>column5*4 column1>column3*3 column1>column4*2 column1>column9*2 column3>column9*4 column9>column5*8 column3>column9*1 column1>column10*1 stock>columns*10 column1>column2*1 column1>column10*1 column4>column10*3 column8>column7*1 column9>column7*1 column1>column10*1 column6>column1*1 column1>column7*2 column6>column7*1 column3>column8*2 column8>column9*3 column5>column10*1 column7>column10*6 column7>column9*2 column10>column9*1 column5>column9*1 column2>column1*2 column2>column9*3 column9>column1*11',0,NULL,NULL,0,' 0:column4>column3*1;');
INSERT INTO "findings" VALUES(25,'stock>columns*10 column9>column2*1 column9>column3*1 column6>column9*1 column6>column9*1 column3>column9*2 column4>column2*1 column10>column2*1 column9>column2*5 column6>column2*1 column6>column4*1 column2>column4*10 column3>column4*1 column9>column1*1 column10>column9*1 column10>column6*1 column9>column8*2 column6>column8*2 column10>column8*1 column10>column6*1 column5>column8*1 column9>column10*1 column5>column10*1 column10>column5*3 column3>column4*1 column4>column9*2 column4>column5*1 column4>column8*1 column1>column8*2 column4>column3*1 column3>column1*2 column9>column1*2 column1>column9*5 column1>column3*1 column1>column8*1 column5>column10*5 column5>column8*1 column8>column4*12 column3>column4*2 column3>column5*1 column4>column5*2 column1>column2*1 column2>column4*2 column3>column5*1 column2>column3*1 column2>column10*1 column1>column2*1 column1>column10*1 column5>column1*5 stock>columns*10 column7>column10*1 column7>column2*1 column9>column1*6 column7>column10*1 column7>column1*1 column10>column8*3 column2>column10*4 column7>column5*1 column7>column6*1 column2>column1*1 column2>column10*1 column8>column2*4 column8>column9*1 column3>column8*1 column7>column3*1 column5>column2*2 column8>column7*2 stock>columns*10 column8>column7*1 column8>column3*1 column5>column4*1 column4>column5*2 column4>column7*1 column7>column2*4 column5>column3*3 column6>column5*1 column4>column8*2 column8>column9*3 column8>column9*1 column6>column4*2 column9>column8*5 column1>column10*1 stock>columns*10 column1>column2*1 column9>column1*1 column9>column10*1 column3>column8*1 column4>column1*1 column10>column5*2 column7>column2*1 column5>column9*3 stock>columns*10 column5>column8*2 column3>column6*1 column6>column3*2 column4>column3*3 column8>column10*5 column8>column10*5 column10>column9*12 column6>column3*1 column1>column9*1 column2>column6*1 column9>column7*4 column7>column6*6 column6>column1*9 column2>column1*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(31,'pyramid24>pyramid23*1 stock>hand*1 hand>foundation*1 hand>pyramid22*1 hand>pyramid17*1 pyramid27>pyramid25*1 pyramid26>pyramid18*1 waste>pyramid12*1 pyramid28>pyramid19*1 hand>pyramid21*1 stock>hand*1 hand>pyramid20*1 hand>pyramid13*1 hand>pyramid16*1 waste>pyramid11*1 stock>hand*1 hand>pyramid14*1 stock>hand*1 hand>pyramid9*1 hand>pyramid15*1 waste>pyramid10*1 stock>hand*1 hand>pyramid7*1 hand>pyramid6*1 hand>foundation*1 hand>foundation*1 hand>pyramid8*1 hand>foundation*1 stock>hand*1 hand>pyramid4*1 hand>pyramid5*1 waste>pyramid3*1 waste>pyramid2*1 waste>pyramid1*1',0,NULL,NULL,0,' 0:pyramid24>pyramid23*1;');
INSERT INTO "findings" VALUES(32,'stock>hand*1 stock>hand*1 stock>hand*1 hand>pyramid25*1 hand>pyramid23*1 hand>foundation*1 hand>pyramid26*1 stock>hand*1 stock>hand*1 hand>pyramid24*1 pyramid19>pyramid17*1 stock>hand*1 hand>pyramid22*1 stock>hand*1 stock>hand*1 hand>pyramid28*1 stock>hand*1 stock>hand*1 hand>waste*1 stock>hand*1 hand>pyramid16*1 pyramid18>pyramid11*1 pyramid27>pyramid12*1 pyramid21>foundation*1 pyramid20>pyramid13*1 hand>foundation*1 stock>hand*1 hand>pyramid14*1 waste>stock*11 stock>hand*1 hand>pyramid8*1 stock>hand*1 hand>pyramid9*1 pyramid5>foundation*1 stock>hand*1 hand>pyramid15*1 hand>waste*1 pyramid10>pyramid7*1 waste>pyramid6*1 waste>pyramid4*1 stock>hand*1 hand>pyramid2*1 hand>pyramid3*1 hand>pyramid1*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(38,'peak28>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak25>waste*1 stock>waste*1 peak24>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak21>waste*1 peak22>waste*1 peak20>waste*1 peak23>waste*1 peak14>waste*1 peak27>waste*1 peak13>waste*1 peak11>waste*1 peak15>waste*1 stock>waste*1 peak26>waste*1 stock>waste*1 stock>waste*1 peak17>waste*1 stock>waste*1 peak16>waste*1 peak18>waste*1 peak9>waste*1 stock>waste*1 peak12>waste*1 peak7>waste*1 peak5>waste*1 peak6>waste*1 peak8>waste*1 peak2>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak19>waste*1 peak10>waste*1 peak3>waste*1 stock>waste*1 peak4>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak1>waste*1',0,NULL,NULL,0,' 0:peak28>waste*1;');
INSERT INTO "findings" VALUES(39,'stock>waste*1 peak20>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak27>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak21>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak23>waste*1 stock>waste*1 peak22>waste*1 peak26>waste*1 peak24>waste*1 peak13>waste*1 peak25>waste*1 peak12>waste*1 peak28>waste*1 peak14>waste*1 peak19>waste*1 peak10>waste*1 peak17>waste*1 stock>waste*1 peak6>waste*1 stock>waste*1 peak15>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 stock>waste*1 peak11>waste*1 peak7>waste*1 peak18>waste*1 peak16>waste*1 peak2>waste*1 stock>waste*1 peak4>waste*1 peak5>waste*1 peak9>waste*1 stock>waste*1 stock>waste*1 peak1>waste*1 peak8>waste*1 stock>waste*1 peak3>waste*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(49,'column5>column7*1 column5>clubs*1 column6>column1*1 column6>diamonds*1 stock>waste*3 stock>waste*3 stock>waste*3 stock>waste*3 waste>column4*1 column7>column4*2 column5>column7*1 stock>waste*3 stock>waste*3 waste>column4*1 column7>column4*2 stock>waste*3 stock>waste*3 waste>column3*1 waste>stock*21 stock>waste*3 stock>waste*3 stock>waste*3 waste>column5*1 stock>waste*3 waste>column2*1 stock>waste*3 waste>column3*1 waste>clubs*1 column5>column6*2 stock>waste*3 waste>column6*1 stock>waste*3 waste>column2*1 column5>column2*1 column7>column5*1 waste>column7*1 waste>stock*14 stock>waste*3 waste>column7*1 waste>column5*1 waste>spades*1 stock>waste*3 waste>column7*1 column1>column7*2 column7>column1*6 column7>column6*1 column7>column6*1 column7>hearts*1 column3>hearts*1 column2>hearts*1 stock>waste*3 waste>column7*1 waste>column5*1 waste>diamonds*1 column4>hearts*1 column3>column4*2 column3>diamonds*1 column2>column3*3 column2>spades*1 column4>spades*1 column4>diamonds*1 waste>column7*1 column6>column5*6 stock>waste*3 waste>column6*1 stock>waste*2 waste>spades*1 waste>column7*1 waste>spades*1 waste>column2*1 column6>column2*2 column6>column2*1 column6>clubs*1 column3>clubs*1 column4>clubs*1 column3>diamonds*1 column5>hearts*1 column5>clubs*1 column3>spades*1 column4>diamonds*1 column4>clubs*1 column3>diamonds*1 column4>diamonds*1 waste>clubs*1 column4>column7*2 column4>column2*1 column4>hearts*1 column4>spades*1 column5>hearts*1 column5>spades*1 column1>hearts*1 column7>clubs*1 column1>spades*1 column5>diamonds*1 column2>hearts*1 column2>clubs*1 column5>spades*1 column1>diamonds*1 column7>hearts*1 column7>clubs*1 column1>spades*1 column5>diamonds*1 column2>hearts*1 column2>clubs*1 column5>spades*1 column7>diamonds*1 column1>hearts*1 column1>clubs*1 column7>spades*1 column5>diamonds*1 column2>hearts*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(50,'hand>column4*1 column1>column4*1 column3>column1*1 column3>column5*1 column3>column2*1 column3>column5*1 column3>column4*1 column3>column1*1 column5>column3*3 hand>column3*1 column2>column3*3 column2>column5*1 column2>column3*1 column4>column2*2 column4>column3*1 column2>column3*3 column4>column2*1 column5>column4*2 hand>column4*1 column5>column4*1 column5>column2*1 column5>column4*1 column5>column1*1 column5>column4*1 column1>column5*1 column4>column1*3 column4>column5*1 column4>column5*3 column4>column2*1 hand>column2*1 column1>column2*1 column1>column4*1 column1>column5*1 column1>column3*1 column1>column4*1 column3>column1*1 column3>column1*1 column3>column1*1 column3>column1*1 column4>column1*3 column4>column3*1 column1>column4*3 column1>column3*1 column4>column3*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(51,'column8>diamonds*1 column2>hearts*1 column2>cell1*1 column2>cell2*1 column2>hearts*1 column2>clubs*1 column7>clubs*1 column5>hearts*1 column5>spades*1 column5>spades*1 column3>cell3*1 column3>column1*1 column3>cell4*1 column3>hearts*1 cell4>hearts*1 column8>hearts*1 column8>hearts*1 cell2>hearts*1 column7>cell2*1 column7>column6*1 column7>spades*1 column7>column5*1 column8>column7*1 column8>spades*1 column5>spades*1 column1>hearts*1 column1>cell4*1 column1>column2*1 column1>spades*1 cell2>spades*1 cell1>spades*1 column8>spades*1 cell4>spades*1 column6>column8*2 column6>column5*1 column1>cell1*1 column1>diamonds*1 column7>diamonds*1 column6>column1*1 column6>clubs*1 column7>clubs*1 column5>clubs*1 column4>column7*1 column4>hearts*1 column5>cell2*1 column5>spades*1 column5>clubs*1 column4>clubs*1 column4>diamonds*1 column3>column2*1 column3>cell4*1 column3>diamonds*1 cell2>diamonds*1 column6>diamonds*1 cell1>diamonds*1 column8>diamonds*1 column1>column6*2 column1>clubs*1 column2>diamonds*1 column4>clubs*1 column6>diamonds*1 column8>clubs*1 column2>clubs*1 column4>diamonds*1 column4>hearts*1 column2>hearts*1 cell3>hearts*1 column2>spades*1 cell4>spades*1 column6>clubs*1 column6>diamonds*1 column7>clubs*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(52,'column8>column3*1 column9>column1*1 column9>column1*1 column8>column9*1 column9>column1*2 column7>column5*1 column1>column7*5 column5>column2*2 column2>column8*3 stock>columns*10 column7>column4*7 column4>column3*8 column4>column8*1 column9>column4*1 column8>column9*2 column8>column3*4 column10>column7*1 column10>column7*1 column6>column8*1 column2>column6*1 column2>column4*1 column3>column6*2 column10>column4*1 column3>column2*1 column7>column2*3 column1>column8*1 stock>columns*10 column4>column10*5 column1>column4*1 column10>column9*6 column7>column1*1 column7>column2*1 column4>column9*2 column10>column9*1 column2>column3*7 column4>column7*1 column4>column1*1 column2>column3*1 column10>column6*1 column6>column7*2 column7>column3*4 column5>column6*1 column1>column6*3 column1>column7*1 column2>column1*1 column1>column7*2 column1>column4*1 column1>column6*1 column5>column4*1 column2>column7*1 column6>column1*9 column6>column8*1 column6>column7*1 column5>column2*1 column6>column5*1 column4>column7*3 column5>column7*2 column5>column10*1 column8>column5*2 column8>column7*3 column3>column4*1 column3>column7*1 column3>column10*1 column3>column1*1 column10>column1*3 column5>column8*3 stock>columns*10 column6>column8*2 column1>column5*1 column8>column3*3 column10>column9*1 column9>column2*2 column9>column5*1 column7>column1*1 column4>column6*1 column2>column9*3 column9>column10*2 stock>columns*10 column2>column3*1 column9>column2*2 column1>column3*1 column3>column4*3 column3>column8*4 column8>column7*9 column10>column5*1 column6>column3*1 column5>column8*2 column7>column9*10 stock>columns*10 column10>column3*3 column4>column3*5 column1>column3*2 column6>column8*1 column5>column9*1 column5>column8*3 column8>column9*7 column4>column7*1 column9>column2*9 column9>column7*10 column6>column3*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(53,'pyramid27>foundation*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 stock>hand*1 hand>pyramid28*1 waste>pyramid21*1 stock>hand*1 hand>waste*1 hand>pyramid26*1 hand>pyramid20*1 hand>pyramid23*1 hand>foundation*1 hand>waste*1 pyramid25>pyramid15*1 hand>pyramid19*1 pyramid24>pyramid14*1 pyramid17>foundation*1 pyramid18>pyramid10*1 waste>pyramid13*1 stock>hand*1 hand>pyramid9*1 stock>hand*1 hand>pyramid6*1 stock>hand*1 hand>pyramid12*1 hand>pyramid22*1 pyramid16>pyramid8*1 pyramid5>foundation*1 waste>stock*7 hand>pyramid3*1 stock>hand*1 hand>pyramid11*1 stock>hand*1 stock>hand*1 hand>pyramid7*1 hand>pyramid4*1 waste>stock*3 hand>pyramid2*1 stock>hand*1 hand>pyramid1*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(54,'stock>waste*1 stock>waste*1 peak25>waste*1 stock>waste*1 stock>waste*1 peak28>waste*1 stock>waste*1 peak23>waste*1 peak27>waste*1 stock>waste*1 peak18>waste*1 peak26>waste*1 peak16>waste*1 peak22>waste*1 peak24>waste*1 peak14>waste*1 peak13>waste*1 peak6>waste*1 peak20>waste*1 stock>waste*1 stock>waste*1 peak15>waste*1 stock>waste*1 stock>waste*1 peak17>waste*1 peak7>waste*1 peak19>waste*1 peak2>waste*1 peak21>waste*1 peak10>waste*1 peak11>waste*1 peak9>waste*1 peak12>waste*1 peak5>waste*1 stock>waste*1 peak8>waste*1 peak4>waste*1 stock>waste*1 peak1>waste*1 stock>waste*1 peak3>waste*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(56,'column5>cell1*1 column4>column5*1 column4>column5*1 column4>hearts*1 column6>cell2*1 column6>hearts*1 column6>column2*1 column6>clubs*1 column6>spades*1 column6>hearts*1 cell1>hearts*1 column1>column2*1 column1>spades*1 column3>column6*1 column7>column3*1 column7>spades*1 column7>spades*1 column4>cell1*1 column4>diamonds*1 column4>clubs*1 cell1>clubs*1 column4>spades*1 column2>column6*3 column3>column7*2 column2>column3*1 column2>column4*1 column6>column4*4 column7>column6*3 column7>spades*1 column2>column6*1 column2>cell1*1 column2>clubs*1 column8>cell3*1 column8>clubs*1 column1>clubs*1 column3>column4*2 column8>column3*1 column8>clubs*1 column8>diamonds*1 cell3>diamonds*1 column1>cell3*1 column1>cell4*1 column1>hearts*1 cell2>hearts*1 column4>hearts*1 column5>column7*2 column5>hearts*1 cell1>hearts*1 column3>column5*2 column3>diamonds*1 column3>hearts*1 column3>diamonds*1 column7>diamonds*1 column1>diamonds*1 column7>spades*1 column4>spades*1 column7>diamonds*1 column4>diamonds*1 column5>column1*3 column5>clubs*1 column2>clubs*1 column1>clubs*1 column5>spades*1 column1>hearts*1 column4>spades*1 cell3>spades*1 column6>diamonds*1 column4>diamonds*1 column4>spades*1 column5>diamonds*1 column6>clubs*1 column1>clubs*1 column4>diamonds*1 column6>hearts*1 cell4>hearts*1 column6>clubs*1 column8>spades*1',0,NULL,NULL,0,'');
INSERT INTO "findings" VALUES(57,'column3>column7*1 column3>column7*1 column3>cell1*1 column3>cell2*1 column3>hearts*1 column2>hearts*1 column1>column6*1 column4>column6*1 column4>column2*1 column4>hearts*1 cell2>column3*1 column1>column6*1 column8>cell2*1 column8>column2*1 column8>column5*1 column8>column4*1 column8>cell3*1 column8>clubs*1 cell3>column8*1 column2>column8*3 column1>column5*1 column1>diamonds*1 column1>clubs*1 cell2>clubs*1 column1>column8*1 column2>cell2*1 column2>column1*1 column4>column3*2 column2>column4*1 column2>clubs*1 column2>spades*1 column5>column2*3 column5>spades*1 column6>spades*1 column6>hearts*1 column3>spades*1 column7>hearts*1 column6>clubs*1 column6>hearts*1 column3>column7*1 column3>clubs*1 column8>clubs*1 column7>column3*2 column7>hearts*1 column3>column4*3 column3>hearts*1 column5>hearts*1 column7>cell3*1 column7>clubs*1 column7>column3*1 column7>diamonds*1 cell3>diamonds*1 column5>column3*1 column5>spades*1 column6>column5*1 column6>cell3*1 column6>column8*1 column6>cell4*1 column6>diamonds*1 column4>diamonds*1 column4>spades*1 column7>diamonds*1 column4>diamonds*1 column8>spades*1 column4>spades*1 column2>spades*1 column8>diamonds*1 column4>diamonds*1 column2>diamonds*1 column5>spades*1 column8>clubs*1 column1>clubs*1 column2>clubs*1 column5>diamonds*1 cell3>diamonds*1 column8>hearts*1 column1>hearts*1 column4>clubs*1 cell4>clubs*1 column4>hearts*1 column8>spades*1 cell1>hearts*1 column3>spades*1 cell2>spades*1 column3>diamonds*1',0,NULL,NULL,0,'');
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
	redeals_left INTEGER, allow_undo BOOLEAN DEFAULT 1 NOT NULL, allow_hints TEXT DEFAULT 'all' NOT NULL, is_hinted BOOLEAN DEFAULT 0 NOT NULL, hints_used INTEGER, undos_used INTEGER DEFAULT '0' NOT NULL, play_time BIGINT DEFAULT '0' NOT NULL, difficulty TEXT, challenge_id TEXT, secret_until BIGINT, practice TEXT, 
	CONSTRAINT uq_games_id UNIQUE (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'3f1d8663cb3a86012d6cb8f8','fb9d16eee587b04cbceda9da','klondike',1,'{"draw":1,"passes":99,"scoring":"vegas"}','3H TC 2S KC 3C 7C KH 3D 9D 4S 2D 5H TS 6D 5S 2H 9H AD AS 8H 8D 7D 7H 8S 4D AH JC 9C 9S 5C 3S 8C 6H 4H KS TH KD TD 7S JH QS 2C 6C QC QD 5D 6S JD AC QH 4C JS','ccb3f79616f21c17c16affeffc7e0a97','server',1797665976797810,1797665977201275,'playing',4,2,-52,98,1,'all',0,0,1,288575,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(3,'1bcd1c739592ec3a148bbe80','fb9d16eee587b04cbceda9da','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665977510025,1797665977695255,'resigned',1,0,0,NULL,1,'all',0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(4,'a98e7bfe6cb924443081f4ee','fb9d16eee587b04cbceda9da','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','AC QS JD 5D QC 9H 6S 5C KH TC AD 4H AH 6D 2H TH 4D 8D JS 9D TD 6H 4C JH 7H KD 7S AS QH 8H 3S 8C KS 2S 2C 7D KC 5S 8S 6C 3H 7C JC 2D 3C TS 9C 4S 5H 3D QD 9S','dc899cf6d98480784a674f7f1732637f','server',1797665977769322,1797665978643877,'won',105,105,685,NULL,1,'all',0,0,0,601549,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(6,'5525d797fba6d50469acbb0c','fb9d16eee587b04cbceda9da','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','5C JD TS JC AD 2C QD AC JH 3H 8H 6C 9H 3C 4C AH JS KC 2D 3D KH TC 7C 4D 4S 8C 6S 2H QH 7S 9D QC 7H 3S 8D 5D 9C 6H KS 7D 8S QS 6D KD TD 5H TH AS 2S 9S 5S 4H','22ba5865d5909bb5903f117e9b64030e','server',1797665978942158,1797665980623182,'won',102,102,705,NULL,1,'none',0,0,0,1547072,'medium','108b3abf089c4aa801f2f892',1797724800000000,NULL);
INSERT INTO "games" VALUES(8,'e9a50e1e6f7ef1614151bfff','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":true}','7C 5S 7H 5C 6D 8S 3H 6H AC 3S 5H 4H AH 4S 3C 2C 3D 4D 4C 6C 7S 8H 7D 2H 8C 6S AS 8D 2S 2D 5D AD','5120c0887571fafa57b46c9ba9da3b4b','server',1797665980748086,1797665981022420,'playing',4,2,NULL,NULL,1,'all',0,0,1,208714,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(10,'e5f46fd272091157b63729ec','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":false}','4D 8S AC AH 6C 5D 7D 7S 3D 5S 2C 8C 5H 7H 6S AS 2D 3C 8D 4H 7C 4C 8H 6D 2S 6H 5C AD 3S 4S 3H 2H','1','player',1797665981192198,1797665981367675,'resigned',1,0,NULL,NULL,1,'all',0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(11,'8f9c222498537de43b64943f','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":false}','AH 8C AS AD 5D 2H 5S 3D 7C 6D 4H 3C 7S 5H 4D 2S 8H 3H 3S 2D 8D 5C 8S 6S 7H 2C 6H 4C 4S 7D 6C AC','96973ac6e3f4f33055fb2311a71837f1','server',1797665981638536,1797665982113040,'won',46,46,NULL,NULL,1,'all',0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(13,'3abbb9f5dd3359bfa10bde9d','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":false}','2H 5H 7C AD 5D 2D 3H 6H 6C 3D 2S 4D 8H 4H 7H 3C 4S 4C 3S AH 6S AC 8D AS 7D 2C 6D 5S 8S 5C 8C 7S','c8db6b5d82f887d09e3eae3efbf41f99','server',1797665982625182,1797665982814481,'won',39,39,NULL,NULL,1,'none',0,0,0,0,'medium','72ae3c38bdf1587841df273c',1797724800000000,NULL);
INSERT INTO "games" VALUES(15,'725c33d29bb8ab1a5655afdd','fb9d16eee587b04cbceda9da','freecell',1,'{}','8S AD JS 8D 2C 2H 5S TC 3H 3S 7D 3C QH 6C 8H QD QS KS TH 5H 3D JH AS AC AH 2D 4S TD KH 9D 7S 6H 5D 6S 5C 9C 8C 7H QC 4D 2S 7C JD KD 6D TS 9S 9H KC 4H 4C JC','1cd104b6cfa3894168123c4790293fee','server',1797665982869370,1797665983084772,'playing',4,2,NULL,NULL,1,'all',0,0,1,164082,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(17,'4971b549d265533e7d48fa50','fb9d16eee587b04cbceda9da','freecell',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665983295060,1797665983422566,'resigned',1,0,NULL,NULL,1,'all',0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(18,'9e087514c64645d54127cad8','fb9d16eee587b04cbceda9da','freecell',1,'{}','7C 2C 6D 4S KC TD 7S 7D 6H 2H AC 4D 9D QD KD 5D AD 8S JC 4H TS JS 9H 5H 3C 8H 6S 5S 2S 5C AS AH TH KH QC JH 4C KS 3D 8C 3H 9C 3S QS 9S 6C JD QH TC 7H 8D 2D','5612e90fd5a0a7009b0b9e5431c08e1c','server',1797665983591619,1797665983940603,'won',80,80,NULL,NULL,1,'all',0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(20,'a8f9498d14da58f0f4804c1e','fb9d16eee587b04cbceda9da','freecell',1,'{}','4C 5H 9D 7H 9H 2C QD 8S 5D 5C KC 4D TH 6H TS 3D 2S 6S 3C QS TC 9S JD AC AD JH 8C TD 4S 6D 8D KD 7D AH JS 6C QC 8H KS 2D 9C 3H 2H 7S QH JC KH 5S AS 3S 4H 7C','922e4dee797ddda141be9a2f3018adac','server',1797665984368494,1797665984570438,'won',74,74,NULL,NULL,1,'none',0,0,0,0,'medium','4ca1bd93b63204c915b249da',1797724800000000,NULL);
INSERT INTO "games" VALUES(22,'cff47743bed9af6541fdd1cf','fb9d16eee587b04cbceda9da','spider',1,'{"suits":4}','JD TC 5D 6D 7S 9C KC JH 3C QH 2C KH 9S TD QD 4D 2D 5S KD AH 5C 9H 7H 9C KS 2H AH 6C 6D JH TH 2S 9D QS 6H AD 6S 4S 3S 5S 4S 4H 9D 2H JD AS 6C JC TS 5C JS 7S QC 2C 3H 8H 8D 3S 4H 4D 9S 8D QC 6H 7C AD 7D 5H AC TH 3C 7D QH AC KS 5D 8C TD KD JS 2S AS 7H KH 8S 3H 2D TS 9H 6S 3D 4C 4C QS 8H TC QD 5H JC 8C 3D 7C KC 8S','a55e8fb74b45c51f16af8a64b8eedaff','server',1797665984630905,1797665984845145,'playing',4,2,498,NULL,1,'all',0,0,1,168790,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(24,'8d828e801e197796f921e4c2','fb9d16eee587b04cbceda9da','spider',1,'{}','3S 5S 9S 2S 4S AS 7S 8S 8S 6S 8S KS JS 3S KS JS 4S KS 4S 3S QS 9S 4S 3S QS JS KS 2S 7S 4S 5S 6S 7S 4S QS 8S TS AS JS 5S 6S 8S AS AS 6S 2S 5S 5S 6S JS 2S TS JS TS 5S JS 9S 3S 2S 7S 8S TS 9S TS JS 9S TS 3S KS 7S 6S 3S 7S 2S 3S 9S QS 5S TS AS 9S AS AS 7S QS TS 4S 8S QS AS 2S KS QS 6S QS KS 8S 9S 7S 2S 6S 5S 4S KS','1','player',1797665984997168,1797665985091039,'resigned',1,0,500,NULL,1,'all',0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(25,'e1c644c8f98e659bfeaf2fdc','fb9d16eee587b04cbceda9da','spider',1,'{}','7S 2S 9S KS 9S TS QS AS JS QS 5S KS QS 5S KS 9S 3S 4S JS 9S 2S 6S JS 5S AS QS 8S TS 3S 7S 2S 8S 6S 9S KS 2S AS 7S 7S 8S TS KS 3S 4S TS 5S TS 3S 3S TS 7S 3S AS KS 4S JS 4S 9S 6S 6S 3S QS TS 8S 8S 4S 6S 3S 9S 4S JS KS 2S QS QS 7S JS 8S 7S 7S 5S 4S 5S AS AS 2S 9S JS 5S AS AS TS QS 4S 2S 8S 5S 2S 6S 6S 6S 8S KS JS','72bc46039c1828304a6cb02dc8e6c4c7','server',1797665985244836,1797665986947563,'won',106,106,1194,NULL,1,'all',0,0,0,1409655,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(27,'f93496348efec597626b713b','fb9d16eee587b04cbceda9da','spider',1,'{}','AS JS JS 3S 5S 7S KS AS 9S 7S 3S 5S 3S 9S 6S 4S AS JS 7S QS TS 2S 5S 8S 4S 3S KS JS 3S 7S KS JS KS KS 2S TS 7S 2S KS 4S 5S 9S 7S 8S 8S 8S KS JS TS 4S 5S TS KS 2S TS 4S 2S 8S 6S QS 7S AS 7S 4S 2S 8S 5S 9S QS 3S TS 4S QS QS AS 8S 2S QS 6S 9S 6S QS 6S AS AS 8S 3S TS JS 5S TS 5S AS 6S 3S JS 6S 9S 9S 9S QS 2S 6S 4S','0a4bab45a3d9a3ae388efcb9f76ed7e6','server',1797665987732482,1797665989270539,'won',111,111,1189,NULL,1,'none',0,0,0,1394297,'medium','e50f2e3a90c9682276d36bfa',1797724800000000,NULL);
INSERT INTO "games" VALUES(29,'45e716f628cca06899c0df19','fb9d16eee587b04cbceda9da','pyramid',1,'{}','JS 6C 2S QH 8C 4C TC JC 8H 3C 7D 5H AS 5S 7S KD QC 4D 9S 6H 3S TD 8S KC 6D 8D TH 3H QD TS 6S 5D AC 3D 5C 7C 9D 2C 2H JH KH AH AD 2D KS 4H 9C 4S JD QS 7H 9H','118456c10315223d5b8bad43bede9ce6','server',1797665989284725,1797665989359001,'playing',4,2,NULL,2,1,'all',0,0,1,60673,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(31,'75f9cf2f87b7187e8d404274','fb9d16eee587b04cbceda9da','pyramid',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665989404743,1797665989474171,'resigned',1,0,NULL,2,1,'all',0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(32,'827d8a2e176be5b4c9a7f9fa','fb9d16eee587b04cbceda9da','pyramid',1,'{}','JH 7H 7C 6C KH TS JS AH 8H 2C TC 3H 8C 4D 8D QC 2S 3S JC 5D KD 7S QS 3C 5H 4S TD JD 7D QD 3D 8S AS KC 9H 5C AC TH 5S 6H QH 4H 2D 6D 9C 4C 6S AD KS 2H 9S 9D','cd9c1de2d0a9afcda7ed48da78cdcebb','server',1797665989562258,1797665989985971,'won',44,44,NULL,1,1,'all',0,0,0,281881,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(34,'2ce5e2fe7aa9d299cbef1807','fb9d16eee587b04cbceda9da','pyramid',1,'{}','JD 7C 5D AC KS 9C 9D TD 7S JS AH 2D 4C KH QC 4D 2H 6S TS 3H 4S 2S KD JC QS 8D 3C TC 8H 6H 7H 5C 3D 3S 6D AS TH 8C 5H 8S 2C QD QH AD JH 9S KC 9H 5S 4H 7D 6C','9f9cb5fe7a62aec465707d15998a65cd','server',1797665990252670,1797665990717353,'won',42,42,NULL,0,1,'none',0,0,0,297616,'medium','92577783d2e62156a46df583',1797724800000000,NULL);
INSERT INTO "games" VALUES(36,'ef46b8b7d02ae35dc9079a35','fb9d16eee587b04cbceda9da','tripeaks',1,'{}','JS 6D 5S 4D QS 7S KC 8H 6S 3C 2S 4H 3H 4S 5D 9D 7D KD 7C 9C 2D AH 5H 8D JD QC 6H 9S QD 3D JC TC 8S AS TS 2C KH KS 8C TH JH 5C 6C AD 9H 2H 4C 7H 3S AC QH TD','c499ce2533880c78668d1dd414951617','server',1797665990729995,1797665990800986,'playing',4,2,0,0,1,'all',0,0,1,51295,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(38,'6b25caa811091a85da340cf7','fb9d16eee587b04cbceda9da','tripeaks',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player',1797665990872173,1797665991009120,'resigned',1,0,0,0,1,'all',0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(39,'d65469f1f13934e06110d2eb','fb9d16eee587b04cbceda9da','tripeaks',1,'{}','6S 8H KS 3C 4D TC 5H 5D 3S KH 6H 9S 7C JS 3H 7S QC 6C QH 2C 2D TH 2S 8S 8D 9H 7D TD JD AC 2H 9D 6D 4S KD AS 7H KC 3D 9C JH 4C AH AD QD 8C TS 5S 4H JC 5C QS','bda78061cf102863b3ac23a7a45198dc','server',1797665991100907,1797665991760727,'won',51,51,142,0,1,'all',0,0,0,482837,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(41,'83a359fdf435c95929cc9826','fb9d16eee587b04cbceda9da','tripeaks',1,'{}','8D QH 6S 6H TC 9S AH KC AC JC 9H 8S 7C QS 4D 4S 7D 6D 8C 4C KD 6C 9C 5S JS QD AD 8H 3D 5H KS 7S 5D 3H 2S 3S TS 9D AS KH 2D QC 3C JH JD 5C 4H 2H 7H 2C TD TH','cf818f0849ba0b5e8f719a842adec172','server',1797665992069878,1797665992435187,'won',45,45,171,0,1,'none',0,0,0,211825,'medium','0a752cddc1069d167e46dbd8',1797724800000000,NULL);
INSERT INTO "games" VALUES(43,'6b026d78cdb1220169cb97e6','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":true}','AC 4S 8H 4H 6S 4C 6C 8D 8S 2C 7C 2H AH 3H 3C 5H 7S AD 6H 2D 8C AS 5D 6D 7H 4D 7D 5C 2S 5S 3S 3D','e252dae56a520bd84286a137c538f84f','server',1797665992866213,1797665992966394,'won',41,41,NULL,NULL,1,'none',0,0,0,0,'medium','2d09c333f64d874fa666c5a5',1797638400000000,'asked');
INSERT INTO "games" VALUES(45,'ff081c35a915b4f352fe3aa5','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":false}','7H 8S 6H 3S 7S AH 3H 2S 7D 8H 6D 4H 2H 3C 6S 5H 5D AS 6C 4D 4S 4C 8D 2C 7C AD 5C 3D 5S 8C 2D AC','7c6f1389fa873e1b3ba4b4e554bbea3e','server',1797665993001964,1797665993014318,'resigned',1,0,NULL,NULL,1,'none',0,0,0,0,NULL,'f1044480eec7eb5d2c52962d',1798270792000000,NULL);
INSERT INTO "games" VALUES(46,'9ad4d5fc13540e5dd15c588a','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":false}','7H 8S 6H 3S 7S AH 3H 2S 7D 8H 6D 4H 2H 3C 6S 5H 5D AS 6C 4D 4S 4C 8D 2C 7C AD 5C 3D 5S 8C 2D AC','7c6f1389fa873e1b3ba4b4e554bbea3e','server',1797665993024218,1797665993031074,'resigned',1,0,NULL,NULL,1,'none',0,0,0,0,NULL,'f1044480eec7eb5d2c52962d',1798270792000000,'merged');
INSERT INTO "games" VALUES(49,'6a9fa245e6563fde2604b7ec','fb9d16eee587b04cbceda9da','klondike',1,'{"draw":3,"passes":null,"scoring":"standard"}','9S 2S 7D 7S 3H 3C AH 6S 3D 6H 9D TC 5H 4D 9H 4H QC 6C TH AC TS KC 7C AD KD 8H 5C 8D AS QS JS 8C QD TD 2D JD 8S KS KH 9C 5D 5S 2C 2H JH 6D JC 7H 4S QH 4C 3S','25db68dc8dfd1baf3285ffc7352991c8','server_offline',1798372800673507,1798375622000000,'won',111,111,715,NULL,1,'all',0,0,0,220000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(50,'966064a78e8eabdcb19b6a50','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":false}','6S 2C 3S 6H 7C 8D 8C 8S 5H 3H 4S AH 5C 6D 7D 6C 4C AS 2S 2H 7S AC 5D 4H 7H 3C AD 3D 2D 4D 8H 5S','1de09dbc1390d215508ac3846d32dfb8','server_offline',1798372801689239,1798375296000000,'won',48,44,NULL,NULL,1,'all',0,1,2,94000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(51,'31f93b76e7abb34e3342ae49','fb9d16eee587b04cbceda9da','freecell',1,'{}','8C QS 5D JH 6C KD 4C 9S QC QH KS QD JS 7D 5S 4S 2D AC TD 9C 6D 3C 3S 3D 8D 2H 4H 4D 2S JD 9D 7H 6S 8H 5H 7C AS 5C 7S 6H JC 8S 9H TH 3H TC 2C AD TS AH KH KC','743b28bd5531c5e772c2c2b3407cb5ab','server_offline',1798372801747478,1798375144000000,'won',72,72,NULL,NULL,1,'all',0,0,0,142000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(52,'fd8453a62d54c52c7cb7e657','fb9d16eee587b04cbceda9da','spider',1,'{}','5S TS 4S 8S 8S 2S 4S 9S AS 3S 7S JS AS 6S 2S 4S 6S 3S KS AS QS 5S KS 3S 5S 9S TS 4S 7S AS KS QS JS 3S KS 6S JS 6S 8S 5S 8S 6S JS 8S 2S KS AS TS 9S 8S TS 3S JS JS AS QS KS QS 6S 2S 5S QS 7S 9S 2S 7S KS 4S 9S 2S 7S 7S TS 9S 2S QS 4S AS 3S AS 3S 3S JS TS 5S 6S 7S 8S 7S KS TS 5S JS 6S 2S TS QS 4S 8S 4S QS 5S 9S 9S','89e9f76809ebf50157da1117bc5ec617','server_offline',1798372801792302,1798375008000000,'won',104,100,1200,NULL,1,'all',0,1,2,206000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(53,'8e989fb54734ba06032ceb4b','fb9d16eee587b04cbceda9da','pyramid',1,'{}','5C 4H 6H 8C KC AS JC AD 6S AH 2D 7S 9S 9C AC QH KD QC 3D 3H 3S 3C 8S 4S QS 7H KH 5H 7C 9D JH 9H 4C JD TS 8D JS 2S 6C TH 5D KS 2H TD 8H 7D 2C QD 5S 6D TC 4D','72e6b907a4915820c9398069a3428b9b','server_offline',1798372801869223,1798374689000000,'won',44,44,NULL,0,1,'all',0,0,0,86000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(54,'24b46568ad8594e4a108cb2d','fb9d16eee587b04cbceda9da','tripeaks',1,'{}','8H 7H 5D AH 9D TH 5C KH 9H 7S 8C TS JD TC 7C KS 4C 2D 6D JS 8S QH 5S JH QS AD 4D TD 3D 4S KD 7D 9S 4H 3S 2H 8D QC 3C QD 9C 6S 3H 2S JC 6C AS AC KC 6H 5H 2C','8a395c1d1336ccd1c2b880cfd5c3e4bb','server_offline',1798372801933440,1798374491000000,'won',45,41,156,0,1,'all',0,1,2,88000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(56,'35c368ff91096417e14a9f9b','fb9d16eee587b04cbceda9da','freecell',1,'{}','7D 9C 5D 5S QD 3H 8D KS 5H 4C TH 2C 9S AS 6S 2D KH 9H 4D AD 8C AC KC 7C JS TD JH 3C QC TS 4S TC 6C KD 8S AH 8H 2H 3S 5C 2S 7H QH 6D 4H 6H JC 3D 9D JD QS 7S','23e4ced2af6ffbdba015306712cd67dd','server_offline',1798372802053328,1798372904000000,'resigned',2,1,NULL,NULL,1,'all',0,0,0,1000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(57,'5560b0a7e8928fe871273ec4','fb9d16eee587b04cbceda9da','freecell',1,'{}','JH AS 8H QH JD 4D 6D AC 7C 4C 7D QC 5S KC 2D JS 2C 8S AH 9D QS 7S KD 4S AD TC 6C 5D 9H QD 8C TD 9S KS KH 3H 2S TS 3D 8D 3S TH 5H 9C JC 6H 7H 3C 5C 2H 6S 4H','713dc8e9225e8569ab5acf5c0e5b3600','server_offline',1798372802124729,1798376404041068,'playing',4,2,NULL,NULL,1,'all',0,0,1,100041068,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(58,'40882c0246cf434ff79c2577','fb9d16eee587b04cbceda9da','tripeaks',1,'{}','4D 8S TC AC JH TD QD 9H AH JC 6C JD 5D 7D 7S 3D 5S 2C QS 9C 9D TH 8C 5H 7H JS 6S AS 2D KH 3C 8D 4H 7C 4C 8H TS 9S 6D 2S QH 6H 5C AD 3S KS KD 4S KC 3H QC 2H','1','player_offline',1798372802130585,1798374107000000,'won',53,49,130,0,1,'all',0,1,2,104000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(59,'b01374cdbf0ad3dbc11c6817','fb9d16eee587b04cbceda9da','spider',1,'{}','8S JS AS 3S QS 5S 7S JS 4S 2S KS 7S 9S TS TS 3S 4S 9S AS 8S 5S 8S 9S 4S 3S KS TS 4S TS QS KS 4S 3S QS 4S 5S QS 9S KS 2S 2S 9S QS 7S AS QS 7S 5S TS QS AS 5S 3S JS AS JS JS 6S 8S TS 2S JS 8S TS 6S 8S 7S AS AS 6S 8S 8S 2S 9S 5S JS QS 3S 4S 5S 9S AS 9S 7S 6S 5S 7S 3S 6S KS 6S 3S KS 6S 7S 4S 2S TS KS 2S JS KS 2S 6S','db48bc82bcfd60fd1ffc965b98f6b3f5','server_offline',1798372802135976,1798372802135976,'playing',0,0,500,NULL,1,'all',0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(60,'62fbc3b782736b109c078572','fb9d16eee587b04cbceda9da','sleeping-jacks',1,'{"hard":false}','7H 8S 6H 3S 7S AH 3H 2S 7D 8H 6D 4H 2H 3C 6S 5H 5D AS 6C 4D 4S 4C 8D 2C 7C AD 5C 3D 5S 8C 2D AC','7c6f1389fa873e1b3ba4b4e554bbea3e','server_offline',1798372802159811,1798373887000000,'won',43,43,NULL,NULL,1,'none',0,0,0,84000000,NULL,'f1044480eec7eb5d2c52962d',1798270792000000,'asked');
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	is_anonymous BOOLEAN, 
	CONSTRAINT pk_identities PRIMARY KEY (issuer, subject), 
	CONSTRAINT fk_identities_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('https://a.example','one','fb9d16eee587b04cbceda9da',1797665992504075,0);
INSERT INTO "identities" VALUES('https://b.example','two','fb9d16eee587b04cbceda9da',1797665992524117,1);
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_token_hash FOREIGN KEY(token_hash) REFERENCES tokens (hash) ON DELETE CASCADE
);
CREATE TABLE marks (
	player_id TEXT NOT NULL, 
	challenge_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_marks PRIMARY KEY (player_id, challenge_id), 
	CONSTRAINT fk_marks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_marks_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "marks" VALUES('fb9d16eee587b04cbceda9da','2d09c333f64d874fa666c5a5','6b026d78cdb1220169cb97e6','won_late');
CREATE TABLE "players" (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	issuer TEXT, 
	subject TEXT, is_anonymous BOOLEAN, is_banned BOOLEAN DEFAULT 0 NOT NULL, name_is_locked BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('fb9d16eee587b04cbceda9da',1797665972304265,'Red Queen ♥','https://a.example','one',0,0,0);
INSERT INTO "players" VALUES('34f442eee4e80928884a9304',1797665992990306,NULL,NULL,NULL,NULL,1,1);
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
INSERT INTO "receipts" VALUES('3f1d8663cb3a86012d6cb8f8','last',1,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('45e716f628cca06899c0df19','last',29,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('5560b0a7e8928fe871273ec4','last',57,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('725c33d29bb8ab1a5655afdd','last',15,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('cff47743bed9af6541fdd1cf','last',22,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('e9a50e1e6f7ef1614151bfff','last',8,'bbd77c9e1e86321d997af67199e7d989',3,4);
INSERT INTO "receipts" VALUES('ef46b8b7d02ae35dc9079a35','last',36,'bbd77c9e1e86321d997af67199e7d989',3,4);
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
	best_seconds INTEGER, played_offline INTEGER DEFAULT '0' NOT NULL, won_offline INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (player_id, variant, options), 
	CONSTRAINT fk_records_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',7,3,3,2,2,NULL,72,142,4,2);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','klondike','{"draw":1,"passes":99,"scoring":"vegas"}',1,0,0,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','klondike','{"draw":3,"passes":null,"scoring":"standard"}',3,2,2,2,2,715,105,220,1,1);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','pyramid','{}',4,2,2,2,2,NULL,44,86,1,1);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','sleeping-jacks','{"hard":false}',3,2,1,2,2,NULL,46,NULL,1,1);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','sleeping-jacks','{"hard":true}',1,0,0,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','spider','{"suits":4}',1,0,0,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','spider','{}',3,2,1,2,2,1194,106,1,1,1);
INSERT INTO "records" VALUES('fb9d16eee587b04cbceda9da','tripeaks','{}',4,2,1,2,2,142,51,NULL,1,1);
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
	seconds INTEGER, offline BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (player_id, variant, options, dealt_at, game_id), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',1797665982869370,'725c33d29bb8ab1a5655afdd','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',1797665983136544,'a3a7449af11cf84500a07d43','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',1797665983591619,'9e087514c64645d54127cad8','won',0,0,NULL,80,0,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',1798372903000000,'35c368ff91096417e14a9f9b','resigned',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',1798374203000000,'0ff550745045de0eda913d76','won',0,0,NULL,77,152,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',1798375002000000,'31f93b76e7abb34e3342ae49','won',0,0,NULL,72,142,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','freecell','{}',1798376304000000,'5560b0a7e8928fe871273ec4','playing',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','klondike','{"draw":1,"passes":99,"scoring":"vegas"}',1797665976797810,'3f1d8663cb3a86012d6cb8f8','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','klondike','{"draw":3,"passes":null,"scoring":"standard"}',1797665977252138,'07dc2d0015223ff93b215beb','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','klondike','{"draw":3,"passes":null,"scoring":"standard"}',1797665977769322,'a98e7bfe6cb924443081f4ee','won',0,0,685,105,0,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','klondike','{"draw":3,"passes":null,"scoring":"standard"}',1798375402000000,'6a9fa245e6563fde2604b7ec','won',0,0,715,111,220,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','pyramid','{}',1797665989284725,'45e716f628cca06899c0df19','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','pyramid','{}',1797665989366999,'c93a6a4ffb9f51b0fc050eb9','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','pyramid','{}',1797665989562258,'827d8a2e176be5b4c9a7f9fa','won',0,0,NULL,44,0,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','pyramid','{}',1798374603000000,'8e989fb54734ba06032ceb4b','won',0,0,NULL,44,86,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','sleeping-jacks','{"hard":false}',1797665981075924,'3dba2b3da4fab0a890adad1a','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','sleeping-jacks','{"hard":false}',1797665981638536,'8f9c222498537de43b64943f','won',0,0,NULL,46,0,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','sleeping-jacks','{"hard":false}',1798375202000000,'966064a78e8eabdcb19b6a50','won',1,2,NULL,44,94,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','sleeping-jacks','{"hard":true}',1797665980748086,'e9a50e1e6f7ef1614151bfff','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','spider','{"suits":4}',1797665984630905,'cff47743bed9af6541fdd1cf','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','spider','{}',1797665984881596,'346b61aa888205fc44fae71d','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','spider','{}',1797665985244836,'e1c644c8f98e659bfeaf2fdc','won',0,0,1194,106,1,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','spider','{}',1798374802000000,'fd8453a62d54c52c7cb7e657','won',1,2,1200,100,206,1);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','tripeaks','{}',1797665990729995,'ef46b8b7d02ae35dc9079a35','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','tripeaks','{}',1797665990811205,'8e4a506b1c6898da9335d020','playing',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','tripeaks','{}',1797665991100907,'d65469f1f13934e06110d2eb','won',0,0,142,51,0,0);
INSERT INTO "results" VALUES('fb9d16eee587b04cbceda9da','tripeaks','{}',1798374403000000,'24b46568ad8594e4a108cb2d','won',1,2,156,41,88,1);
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
	created_at BIGINT NOT NULL, device TEXT, last_used_on TEXT, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('4984aa2a6110ede1fbb51cad3e52d09a70f85619297a39b93f3bcda3aff5eb8a','fea36b8da4ccaa7577f7dc9f','fb9d16eee587b04cbceda9da',1797665976733764,NULL,'2026-12-19');
INSERT INTO "tokens" VALUES('5f20b9549c91944fa6c17c204ced931b5df37181999fbd72ca23362026dce39f','889226edb86f12e9a5994469','fb9d16eee587b04cbceda9da',1797665972307148,NULL,'2026-12-27');
INSERT INTO "tokens" VALUES('77274e325c3221cfdd64b4c7ffd3b7109fb51aa1ffbb57206bc7bfd070b50b39','9def753c83130b388f9b6733','fb9d16eee587b04cbceda9da',1797665993124355,'Phone','2026-12-19');
INSERT INTO "tokens" VALUES('b21b2b4900fa71e3c8034ab4c982480c24391807a4f4f381c70ffbc09cd06bb5','a51b573289dd32291774d06e','fb9d16eee587b04cbceda9da',1797665992985821,NULL,'2026-12-19');
INSERT INTO "tokens" VALUES('fa9adffc853faa74328ea2febb178cc2d3084b9ffab59f3b4a6f6de2b80dae75','3ef177c29cc66569db724498','34f442eee4e80928884a9304',1797665992990639,NULL,'2026-12-19');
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
CREATE INDEX ix_challenges_events ON challenges (closes_at, id) WHERE opens_at IS NOT NULL;
CREATE INDEX ix_identities_player ON identities (player_id);
CREATE INDEX ix_marks_challenge ON marks (challenge_id);
CREATE INDEX ix_feed_position ON feed (position, number);
CREATE INDEX ix_feed_owner ON feed (owner_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',71);
COMMIT;
