import {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
} from "./chunk-SKQ3UTYG.js";
import "./chunk-JQOUEVS5.js";
import "./chunk-DQJ6TP6X.js";
import "./chunk-5EUZBZMV.js";
import "./chunk-BONI6X4Q.js";
import "./chunk-4S4ACMXV.js";
import "./chunk-S27YXRSE.js";
import "./chunk-WBI7RF5B.js";
import "./chunk-GD5UHAVP.js";
import "./chunk-QKGLIDB4.js";
import "./chunk-Z6GWMB2P.js";
import "./chunk-P4QBAHNA.js";
import "./chunk-JTLOYDX4.js";
import "./chunk-FY4IEVUG.js";
import "./chunk-N2RTRVJN.js";
import "./chunk-CB346VYY.js";
import "./chunk-R6MGMLXF.js";
import "./chunk-WAIAYHBY.js";
import "./chunk-BFA4YLLX.js";
import "./chunk-OCSCBVDW.js";
import "./chunk-YXLLFQXM.js";
import "./chunk-HR2HPEIP.js";
import "./chunk-XGLKJV2V.js";
import "./chunk-GB5ZDSC2.js";
import "./chunk-7KQOFTUI.js";
import "./chunk-JZOGOCUN.js";
import "./chunk-WELSIZ3Y.js";
import "./chunk-VGOL5J2V.js";
import "./chunk-O47MK3JY.js";
import "./chunk-A5DXV4IG.js";
import "./chunk-2GR6JENE.js";
import "./chunk-NYMPPTPO.js";
import "./chunk-IKPIMLIO.js";
import "./chunk-XFNNZBA7.js";
import "./chunk-ZCLJMTKD.js";
import "./chunk-DFETJKS3.js";
import "./chunk-WKNWT7MJ.js";
import "./chunk-3FQ4XWSM.js";
import "./chunk-474FU7O5.js";
import "./chunk-FKO4HJ34.js";
import "./chunk-CI4QDLLU.js";
import "./chunk-XLNR5OT5.js";
import "./chunk-PQSUMRQP.js";
import "./chunk-IS7EPPYC.js";
import "./chunk-4I2KUAOF.js";
import "./chunk-UC6DP5RP.js";
import "./chunk-N4CMOGEP.js";
import "./chunk-JZ22ANJB.js";
import "./chunk-NBNH2IC3.js";
import "./chunk-R6IFCU44.js";
import "./chunk-CX2GCWDO.js";
import "./chunk-KXSGQCQN.js";
import "./chunk-SFPQC2C2.js";
import "./chunk-B272AV5O.js";
export {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  verifyLoadedContents
};
