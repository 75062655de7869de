#!/usr/bin/env node
const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{dockerBuildJob}from"./shared-DOBNT7GV.js";import{readTargets,runBake}from"./shared-HBAPHMFJ.js";import{
CALL_SECONDS,CONTROLS,EARLY_ERROR,ERROR_START,FINAL_ERROR,LABEL,NOISE,NUMBERED,PROBE_LABEL,Refusal,STAMP,TOOLS_PATH,UNMOUNTABLE,
__commonJS,__require,__toESM,addressOf,alikeFailures,askCompose,asksForLegacyBuilder,attributesOf,bakeCommandLine,bakeMetadataOf,
basesOnlyInCache,bootBuilder,buildAndDebug,buildArgsOf,buildArguments,builderStartedBy,buildxVersion,callApi,canStart,cancellation,
capture,catchStopSignals,changedSomething,checkCheckpoints,checkImages,checkRequest,checkpointsOf,classify,cleanAll,cleanOld,
cleanOwn,codeOf,commandsToRestore,complete,composeCommandLine,containerName,counted,createBuildKitReader,createFailure,createFrameReader,
createLegacyReader,createLineSplitter,createRedactor,createRunnerLog,createScratch,createSteps,createStreamReader,createTar,
daemonAbsence,daemonBuilder,daemonEngine,daemonMessage,deliveriesOf,describeNode,describeRemedy,describeRerun,describeRoom,
diagnoseBuild,diagnosisOf,digestOf,dockerfileOrigin,dockerfileToDebug,downBridges,environmentValue,errorIn,exitCodeOf,expandVariables,
exportMount,exportsFiles,exportsToStdout,extentToPrune,failedByItself,failedProcess,failureOf,failureOfDebugBuild,faultsOf,
featuresOf,findOld,findSharedBuilder,findStore,flagValue,flagsNamed,forBytes,forgetFailure,formatAttributes,formatBytes,
formatDuration,formatSourceLine,hasArrived,hasFlag,hasRun,hasSucceeded,helpInFull,helperName,imageSettings,inReusedContext,
inspectBuilder,inspectImage,isBaseLayer,isFatal,isFileOrFolder,isFull,isImageReference,isNearlyFull,isRemote,leven,listContainers,
listImages,listRecords,listRemovedNames,listSome,logReport,lookUp,mayBeStartupError,messageOf,missingForImages,namesOf,namesOf2,
nearestPlatform,newDebugId,newRunState,noClues,noImage,noShell,nothingChecked,numbered,onFailedPlatform,onNode,onPlatform,
only,onlyEvaluates,outcomeOf,outputOf,pacedWriter,parseBoolean,parseBuilders,parseDockerfile,parseProcessError,parseRunInputs,
parseSettings,parseStepName,partsOf,plainLine,plan,positionAfterStage,positionBeforeLine,positionOfFailure,positionOfResult,
pruneCommand,publish,pulledFor,pulledTops,pushBounded,quote,readDockerfile,readQueue,readWorkflowRun,readsEverything,recallFailure,
redactChunks,redactDiagnosis,redactMetadataFile,redactTargetNames,rememberFailure,removeContainer,removeImage,removePlace,
renderDiagnosis,repair,reportOf,require_node_fs,require_node_os,require_node_path,require_node_readline,require_node_util,
require_promises,require_promises3 as require_promises2,require_valibot,rerunNote,restoreAll,resultOf,runAttached,runDebugBuild,
runInBuilder,runInBuilderIfFailed,runPipeline,runProcess,runSideBuild,scan,scanDatabase,secretsById,secretsInOptions,secretsOf,
settingNames,shellPath,showsDamage,sideBuildOf,sizeOf2 as sizeOf,split,splitPair,stepErrors,stepFor,storeToRead,storedBuilder,
switchFlags,timed,toolingProblem,uncheckedImage,unrecognised,untagKeepingImage,upToTrailer,uploadArchive,valuedFlags,visibleText,
volumesOf,wasCached,withDefaultLoad,withFailure,withProbeContainer,withRepositoryFile,withSession,withTimeLimit,withWaitingContainer}from"./shared-VCAEGXXG.js";var require_cli_truncate=__commonJS({"lazy:cli-truncate"(exports,module){var loaded;var load=()=>loaded??=__require("./terminal.cjs")["\
cli-truncate"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply,getPrototypeOf})}});var require_log_update=__commonJS({"lazy:log-update"(exports,module){var loaded;var load=()=>loaded??=__require("./terminal.cjs")["\
log-update"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply,getPrototypeOf})}});var require_encoding_sniffer=__commonJS({"lazy:encoding-sniffer"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
encoding-sniffer"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply,getPrototypeOf})}});var import_node_util=__toESM(require_node_util(),1);var onlyInAction=new Map([["cache","use --cache-from and --cache-to"],["cache-key","use --cache-from and --cache-to"],["\
cache-matrix","use --cache-from and --cache-to"],["context","give the context as an argument; to choose a Docker context\
, set DOCKER_CONTEXT"],["debug-commands","use buildmedic debug --command CMD"],["debug-image","use buildmedic debug, whi\
ch opens a shell in the failed step"],["github-token","use --secret id=GIT_AUTH_TOKEN,env=VARIABLE"],["secret-envs","use\
 --secret id=ID,env=VARIABLE"],["secret-files","use --secret id=ID,src=FILE"]]);function refuseMistakenOption(name,known){
const instead2=onlyInAction.get(name.toLowerCase());if(instead2)throw new Refusal("config/invalid",`--${name} exists onl\
y in the action, as an input`,instead2);const distanceTo=option=>leven(name.toLowerCase(),option);const[meant]=known.filter(
option=>distanceTo(option)<=typosAllowedIn(option)).sort((a,b)=>distanceTo(a)-distanceTo(b));if(meant)throw new Refusal(
"config/invalid",`there is no option --${name}`,`did you mean --${meant}?`)}function typosAllowedIn(option){return option.
length<8?1:2}function optionsAmong(args){return args.slice(0,args.includes("--")?args.indexOf("--"):void 0)}var listOptions=["debug-f\
iles","retry-on-output","test"];function readArguments(args,own,command){const option=type=>name=>{const short2=command.
shortNames[name];return[name,short2?{type,short:short2}:{type}]};const takesValue=[...command.valued,...own.valued];const types=Object.
fromEntries([...takesValue.map(option("string")),...[...command.switches,...own.switches].map(option("boolean"))]);const{
tokens,positionals}=(0,import_node_util.parseArgs)({args,options:types,strict:false,tokens:true});const known=Object.keys(
types);const ownValues=new Map;const options2=[];let isLeading=true;for(const token of tokens){isLeading&&=token.kind===
"option";if(token.kind!=="option")continue;const{name,rawName}=token;const value=token.inlineValue&&!rawName.startsWith(
"--")?token.value.replace(/^=/,""):token.value;if(value===void 0&&takesValue.includes(name))throw usage(`${rawName} need\
s a value`);if(name.length===1)throw usage(`${command.name} has no option ${rawName}`);const instead2=command.instead?.get(
name);if(instead2&&!known.includes(name))throw usage(`${command.name} has no option ${rawName}`,instead2);if(!known.includes(
name))refuseMistakenOption(name,known);if(listOptions.includes(name)&&ownValues.has(name))ownValues.set(name,`${ownValues.
get(name)}
${value}`);else if(own.valued.includes(name)||own.switches.includes(name))ownValues.set(name,value??"true");else options2.
push({name,value,rawName,isLeading})}return{own:ownValues,options:options2,positionals}}function parseStrictly(command,config){
const known=Object.keys(config.options??{});for(const token of(0,import_node_util.parseArgs)({args:config.args,options:config.
options,strict:false,tokens:true}).tokens){if(token.kind==="option"&&!known.includes(token.name))refuseMistakenOption(token.
name,known)}try{return(0,import_node_util.parseArgs)(config)}catch(error){throw usage(messageOf(error).split(". ",1).join(
""),`see buildmedic ${command} --help`)}}function turnsOn({rawName,value}){const isOn2=parseBoolean(value??"true");if(isOn2===
null)throw usage(`${rawName} is true or false, not ${JSON.stringify(value)}`);return isOn2}function lastUse(options2,name){
return options2.findLast(option=>option.name===name)}function isOn(options2,name){const last=lastUse(options2,name);return last!==
void 0&&turnsOn(last)}function namesStdin(options2){return options2.some(({name,value})=>name==="file"&&value==="-")}function asksForQuiet({
options:options2},progress=""){return isOn(options2,"quiet")||/^(quiet|none)$/.test(lastUse(options2,"progress")?.value??
progress)}function usage(message,hint="add --help to see the command's options"){return new Refusal("config/invalid",message,
hint)}var import_node_fs3=__toESM(require_node_fs(),1);var import_node_fs=__toESM(require_node_fs(),1);var import_node_path=__toESM(require_node_path(),1);var import_promises=__toESM(require_promises2(),1);
async function keepStdin(scratch,signal){const stdinFile=(0,import_node_path.join)(scratch,"stdin");await(0,import_promises.pipeline)(
process.stdin,(0,import_node_fs.createWriteStream)(stdinFile),{signal});return stdinFile}function descriptorNamedBy(path){
const[whole,number2]=/^\/(?:dev|proc\/self)\/(?:stdin|fd\/(\d+))$/.exec(path)??[];return whole?Number(number2??0):null}function keepPipedFile(path,scratch){
const descriptor=descriptorNamedBy(path);if(descriptor===null)return path;(0,import_node_fs.mkdirSync)((0,import_node_path.join)(
scratch,"fd"),{recursive:true});const copy=(0,import_node_path.join)(scratch,"fd",String(descriptor));(0,import_node_fs.writeFileSync)(
copy,(0,import_node_fs.readFileSync)(descriptor));return copy}var dockerBake={name:"docker buildx bake",valued:["allow","builder","call","file","list","metadata-file","policy","progr\
ess","provenance","sbom","set","var"],switches:["check","debug","list-targets","list-variables","load","no-cache","print",
"pull","push"],shortNames:{debug:"D",file:"f"},instead:new Map([["build-arg","use --set '*.args.NAME=VALUE'"],["cache","\
use --set with cache-from and cache-to"],["github-token","set the variable BUILDX_BAKE_GIT_AUTH_TOKEN"],["platform","use\
 --set '*.platform=PLATFORM'"],["quiet","use --progress quiet"],["source","give a URL as the first argument, or run the \
command in that folder"],["tag","use --set TARGET.tags=NAME"],["target","name targets as arguments"],["targets","name ta\
rgets as arguments"],["workdir","run the command in that folder"]])};var NOT_OF_REQUEST=["print","list","list-targets","\
list-variables","progress","metadata-file"];function parseBakeArguments(args,own){return readArguments(args,own,dockerBake)}
async function bakeRequestOf({options:options2,positionals},scratch,signal){const[first="",second=""]=positionals;const remotes=positionals.
slice(0,isRemote(first)?isRemote(second)?2:1:0);return{remotes,targets:positionals.slice(remotes.length),options:options2.
filter(({name})=>!NOT_OF_REQUEST.includes(name)).map(({name,value})=>({name,value:name==="file"&&value?keepPipedFile(value,
scratch):value})),env:{},stdinFile:namesStdin(options2)?await keepStdin(scratch,signal):null}}function buildOptionsIn(args,moreSwitches=[]){const names=[...settingNames,"test","report","debug-files",...moreSwitches];
const takesWord=name=>/^(true|false)$/i.test(args[args.indexOf(`--${name}`)+1]??"");const switches2=["verify-load","veri\
fy-push","explain-changes",...moreSwitches].filter(name=>!takesWord(name));return{valued:names.filter(name=>!switches2.includes(
name)),switches:[...switches2,"github"]}}function bakeOptionsIn(args){return buildOptionsIn(args,["keep-going","all-or-n\
othing"])}function progressAtTerminal({options:options2},variables={}){if(!process.stderr.isTTY)return null;const asked=[lastUse(options2,
"progress")?.value,variables.progress,process.env.BUILDKIT_PROGRESS];const mode=asked.find(each=>each&&each!=="auto")??"\
auto";if(isOn(options2,"quiet")||mode==="quiet"||mode==="none")return"quiet";if(mode!=="auto")return mode==="tty"?"live":
"plain";const hasNoAnsi=isOn(options2,"no-ansi")||(lastUse(options2,"ansi")?.value??variables.ansi)==="never";return process.
env.TERM==="dumb"||hasNoAnsi||isOn(options2,"debug")?"plain":"live"}var import_node_fs2=__toESM(require_node_fs(),1);var import_node_os=__toESM(require_node_os(),1);var import_node_path3=__toESM(require_node_path(),1);function withFirstBuilder({own,options:options2,positionals}){const list=lastUse(options2,"builder")?.value??"";const[value]=parseBuilders(
list,process.env);const first=value?[{name:"builder",value,rawName:"--builder",isLeading:false}]:[];const others=options2.
filter(({name})=>name!=="builder");return{own:new Map([...own,["builder",list]]),options:[...first,...others],positionals}}var SOURCE_LINES=6;var OUTPUT_LINES=20;var LONGEST_LINE=400;function failureLines(diagnoses,style){return alikeFailures(
diagnoses).flatMap(({first,targets})=>["",...errorLines(first,targets,style)])}function errorLines(diagnosis,targets,{text,
paint}){const{failure,source,onbuild,sinceLastPass}=diagnosis;const{line,cause,step}=failure;const width=line===null?1:String(
line+Math.min(source.length,SOURCE_LINES)).length;const gutter=(left,mark)=>paint(["bold","blue"],`${left.padStart(width+
1)} ${mark}`);const short2=row2=>row2.length>LONGEST_LINE?`${[...row2].slice(0,LONGEST_LINE).join("")}\u2026`:row2;const whose=targets.
length>0?`target${targets.length>1?"s":""} ${listSome(targets)}: `:"";const title=paint(["bold","red"],`error[${codeOf(failure)}\
]`)+paint("bold",`: ${text(whose+failure.message)}`);if(failure.kind==="cancelled")return[title];const place=line===null?
[]:[`${" ".repeat(width+1)}${paint(["bold","blue"],"-->")} ${text(failure.file??"Dockerfile")}:${line}`];const quoted=source.
slice(0,SOURCE_LINES).map((row2,at)=>{const isCut=at===SOURCE_LINES-1&&source.length>SOURCE_LINES;return isCut?gutter("",
"\u2026"):`${gutter(line===null?"":String(line+at),"|")} ${short2(text(row2))}`});const output=diagnosis.output.slice(cause?
0:-OUTPUT_LINES).map(text);const isCause=row2=>row2.trim()!==""&&!!cause&&(row2.includes(cause)||cause.endsWith(`: ${row2.
trim()}`));const marked=output.findLastIndex(isCause);const rows=output.map((row2,at)=>at===marked?`${" ".repeat(width+2)}${paint(
["bold","red"],`> ${short2(row2)}`)}`:`${gutter("","|")} ${short2(row2)}`);const isQuoted=marked!==-1&&cause?.split(": ").
every(part=>output.some(row2=>row2.includes(part)));const notes=[["trigger",onbuild&&step],["cause",!isQuoted&&cause],["\
source",failure.sources.map(formatSourceLine).join(", ")],["note",sinceLastPass],["note",rerunNote(failure)],["note",isExcerpt(
diagnosis)&&"--progress=plain shows all of the step's output"],["help",failure.hint]];return[title,...place,...quoted,...quoted.
length>0&&rows.length>0?[gutter("","|")]:[],...rows,...notes.flatMap(([label,note])=>note?`${gutter("","=")} ${paint("bo\
ld",label)}: ${text(note)}`:[])].map(row2=>row2.trimEnd())}function isExcerpt({step,output}){const printed=step?.keptOutput.
filter(({text})=>text.trim()!=="")??[];return output.length>0&&printed.length>Math.min(output.length,OUTPUT_LINES)}var import_node_util2=__toESM(require_node_util(),1);var TAIL_LINES=6;var LONGEST_UNFINISHED=4096;var FRAME_TITLE=/^\S.{0,300}:\d+$/;var BESIDE_ERROR=/^\s*(?:\d+ warnings? found|WARNING: |View build details: )/;
var LEGACY_WARNING=/^(?: ---> )?\[Warning\] /;var PUSH_START=/^The push refers to repository \[(.+)\]$/;var PUSH_END=/: digest: \w+:[0-9a-f]+ size: /;
var FIGURES=/:? (?:[\d.]+\w{1,3}\b.*|done)$/;function followDocker(options2,onMessage){const records=createSteps(options2.
now);const views=new WeakMap;function viewOf(record2){const known=views.get(record2);const view=known??{...parseStepName(
record2.name),...newStep(),began:record2.seenAt};if(!known)views.set(record2,view);return view.name===""?Object.assign(view,
parseStepName(record2.name)):view}function print2(record2,line){const view=viewOf(record2);view.began=Math.min(view.began,
options2.now()-Number(record2.stamp));if(line.trim())pushBounded(view.tail,line,TAIL_LINES)}function note(record2,field,text){
records.note(record2,field,text);if(field!=="progress")return;if(record2.status==="done")record2.status="running";if(text.
startsWith("["))return;const{tail}=viewOf(record2);const earlier=tail.findLastIndex(line=>line.replace(FIGURES,"")===text.
replace(FIGURES,""));if(earlier===-1)pushBounded(tail,text,TAIL_LINES);else tail[earlier]=text}const buildKit=createBuildKitReader(
{...records,print:print2,note},false);const legacy=createLegacyReader({...records,print(){}},false);const frames=createFrameReader();
let builder=null;let push=null;let[isInError,hasFailed]=[false,false];function readStdout(line){builder??=builderStartedBy(
line);const repository=!builder&&PUSH_START.exec(line)?.[1];if(repository)push=records.start(`push ${records.all().length}`,
`pushing ${repository}`);else if(push?.status==="running")readPush(push,line);else if(!builder)onMessage("stdout",line);else if(LEGACY_WARNING.
test(line)&&!legacy.inContainer())onMessage("stderr",line);else if(!legacy.read(builder,line,line)){const current=records.
all().at(-1);if(current)print2(current,line)}}function readPush(record2,line){print2(record2,line);if(!PUSH_END.test(line))
return;record2.status="done";records.stopClock(record2)}function readStderr(line){const[prefix]=NUMBERED.exec(line)??[];
if(prefix)isInError=line.startsWith("ERROR: ",prefix.length);if(buildKit.read(line)||frames.read(line))return;const text=(0,import_node_util2.stripVTControlCharacters)(
line);if(BESIDE_ERROR.test(text))isInError=false;else if(push||EARLY_ERROR.test(text)||FINAL_ERROR.test(text))isInError=
hasFailed=true;if(!isInError&&text.trim()&&!FRAME_TITLE.test(text))onMessage("stderr",line)}const streams={stdout:followLines(
readStdout,options2),stderr:followLines(readStderr,options2)};const shown=()=>records.all().filter(({id,name})=>name!==""&&
id!==name);function unfinishedOf({id,status}){if(status!=="running")return"";if(builder)return streams.stdout.unfinished();
const[line,prefix]=[streams.stderr.unfinished(),`#${id} `];const stamp=line.startsWith(prefix)&&STAMP.exec(line.slice(prefix.
length));return stamp?line.slice(prefix.length+stamp[0].length):""}const steps=new WeakMap;function stepOf(record2){const{
began,tail,...view}=viewOf(record2);const{status}=record2;const seconds=status==="running"?options2.now()-began:record2.
seconds??0;const step={...view,status,seconds,tail:lastOf(tail,unfinishedOf(record2))};if(!steps.has(record2))steps.set(
record2,step);return Object.assign(steps.get(record2)??step,step)}return{write:(stream,text)=>streams[stream].write(text),
steps:()=>shown().map(stepOf),end(){streams.stdout.end();streams.stderr.end();for(const record2 of records.all().filter(
({status})=>status==="running")){record2.status=(builder||push)&&hasFailed?"failed":"cancelled";records.stopClock(record2)}}}}
function followCommand(options2,name){const began=options2.now();const step={name,title:name,index:null,platform:null,phase:"\
run",...newStep()};const tail=[];const print2=line=>void(line.trim()&&pushBounded(tail,line,TAIL_LINES));const streams={
stdout:followLines(print2,options2),stderr:followLines(print2,options2)};return{write:(stream,text)=>streams[stream].write(
text),steps(){step.seconds=options2.now()-began;step.tail=lastOf(tail,streams.stdout.unfinished()||streams.stderr.unfinished());
return[step]},end(hasPassed){step.status=hasPassed===void 0?"cancelled":hasPassed?"done":"failed"}}}function newStep(){return{
status:"running",seconds:0,tail:[]}}function lastOf(lines,unfinished){const last=unfinished.replace(/:\/\/\S*$/,"");return[
...lines,...last.trim()?[last]:[]].slice(-TAIL_LINES)}function followLines(onLine,{redact}){const splitter=createLineSplitter(
onLine,line=>redact((0,import_node_util2.stripVTControlCharacters)(line)));let unfinished="";return{write(text){splitter.
write(text);const start=text.lastIndexOf("\n")+1;unfinished=(start>0?"":unfinished)+text.slice(start);if(unfinished.length<=
LONGEST_UNFINISHED)return;const[first,last]=[unfinished.indexOf("\r"),unfinished.trimEnd().lastIndexOf("\r")];if(last>first)
unfinished=unfinished.slice(0,first)+unfinished.slice(last);unfinished=unfinished.slice(0,LONGEST_UNFINISHED)},unfinished:()=>unfinished,
end:splitter.end}}var SPINNER="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";var TIME_WIDTH="cached".length;var INDENT=" ".
repeat(TIME_WIDTH+3);var MARKS={running:["\u25B8","cyan"],done:["\u2713","green"],cached:["\u2713","blue"],failed:["\u2717",
"red"],cancelled:["-","yellow"]};function stepRow(step,style){const{status,seconds,phase}=step;const isHarmless=status===
"failed"&&phase==="cache-import";const[mark,colour]=MARKS[isHarmless?"cancelled":status];const time=status==="cached"?status:
clock(seconds);const name=withShortDigests(style.text(step.name));const note=isHarmless?"not imported: ":status==="cance\
lled"?"cancelled: ":"";const title=status==="cached"?style.paint("dim",name):colour==="red"?style.paint("red",name):name;
return`${style.paint(colour,`${mark} ${time.padStart(TIME_WIDTH)}`)} ${style.paint(colour,note)}${title}`}function frameRows({
steps,waiting,doing,seconds},height,style){const spinner=SPINNER.charAt(Math.floor(seconds*10)%SPINNER.length);const running=steps.
filter(({status:status2})=>status2==="running");const listed=(steps.length<height?steps:running).slice(0,height-1);const unlisted=running.
filter(step=>!listed.includes(step)).length;const status=`${style.text(doing)}${unlisted>0?`, ${unlisted} more running`:
""}`;const footer=style.paint("bold",`${spinner} ${clock(seconds).padStart(TIME_WIDTH)} ${status}`);const room=height-1-
listed.length;const talking=running.filter(({tail})=>tail.length>0).length;const share=Math.min(TAIL_LINES,Math.floor(room/
Math.max(1,talking)));const rows=listed.flatMap(step=>[stepRow(step,style),...(step.status==="running"&&share>0?step.tail.
slice(-share):[]).map(line=>`${INDENT}${style.paint("dim",`\u2502 ${withShortDigests(style.text(line))}`)}`)]);return[...waiting.
slice(0,height-1-rows.length),...rows,footer]}function clock(seconds){if(seconds<100)return`${seconds.toFixed(1)}s`;const[
whole,units]=seconds<6e3?[seconds,"ms"]:[seconds/60,"hm"];return`${Math.floor(whole/60)}${units[0]}${String(Math.floor(whole%
60)).padStart(2,"0")}${units[1]}`}function withShortDigests(text){return text.replace(/(sha256:[0-9a-f]{12})[0-9a-f]{52}/g,
"$1")}var TAGS_SHOWN=3;var MARKS2={built:["\u2713","green"],failed:["\u2717","red"],interrupted:["-","yellow"]};function imageLines(outcome,{
text,paint},fits){if(outcome.diagnosis&&!outcome.isBake)return[];const targets=outcome.targets.filter(({request})=>!onlyEvaluates(
request));const helps=new Set(outcome.diagnosis?[]:outcome.cacheMisses.flatMap(miss=>miss.isNotable&&miss.help||[]));const lines=targets.
flatMap(target=>{const result=resultOf(target);const[mark,colour]=MARKS2[result];const failure=target.diagnosis?.failure;
const details=result==="built"?detailsOf(target,outcome):[failure?`${result}: ${codeOf(failure)}`:result,...arrivalsOf(target)];
const title=paint(["bold",colour],`${mark} ${withShortDigests(text(titleOf(target,outcome)))}`);const dot=paint("dim"," \
\xB7 ");const line=`${title}  ${details.filter(Boolean).map(text).join(dot)}`;const cache=result==="built"?text(describeCache(
target,outcome)):"";if(!cache)return line;return fits(line+dot+cache)?line+dot+cache:[line,`  ${cache}`]});return lines.
length>0?["",...[...helps].map(help=>`${paint("bold","help")}: ${text(help)}`),...lines]:[]}function titleOf(target,{isBake}){
const arrived=target.deliveries.filter(hasArrived);const image=listSome([...new Set(namesOf2(arrived))],TAGS_SHOWN)||arrived[0]&&
(arrived[0].digest??target.imageId);if(!isBake)return image||"built";return image?`${target.name} (${image})`:target.name}
function detailsOf(target,outcome){if(target.isOnlyLinked)return["only used by other targets"];if(target.status==="withh\
eld")return["not pushed or loaded, because of --all-or-nothing"];const size=deliveriesOf(target,"load").find(load=>load.
size!==void 0)?.size;const arrivals=[...arrivalsOf(target),...exportsFiles(target.request)?["exported to files"]:[]];const steps=(target.
transcript??outcome.transcript)?.steps??[];const checks=[...steps.some(({title,status})=>title==="test"&&status==="done")?
["tested"]:[],...arrivals.length>0?arrivals:["not loaded or pushed"],...outcome.contents==="checked"?["reused layers che\
cked"]:[]];const isAlone=outcome.targets.length===1;const seconds=isAlone?outcome.durationMs/1e3:steps.reduce((sum,step)=>sum+
(step.target===target.name?step.seconds??0:0),0);const time=`${formatDuration(seconds)}${isAlone?"":" in its steps"}`;const digest=deliveriesOf(
target,"push").some(hasArrived)?withShortDigests(digestOf(target)??""):"";return[size===void 0?"":formatBytes(size),digest,
time,checks.join(", ")]}function arrivalsOf(target){return["load","push"].flatMap(kind=>{const arrived=deliveriesOf(target,
kind).filter(hasArrived);if(arrived.length===0)return[];const isVerified=arrived.every(({state})=>state==="verified");return`${kind===
"load"?"loaded":"pushed"} ${isVerified?"and":"but not"} verified`})}function describeCache(target,{cacheMisses,transcript}){
const misses=cacheMisses.filter(miss2=>miss2.target===null||miss2.target===target.name);const miss=misses.find(({isNotable})=>isNotable)??
misses[0];if(miss){const more=new Set(misses.map(({place})=>place)).size-1;return`cache missed at ${miss.place}: ${miss.
cause}${more>0?` (and at ${counted(more,"more step")})`:""}`}const steps=(target.transcript??transcript)?.steps??[];if(!steps.
some(wasCached)||steps.some(hasRun))return"";return transcript?.steps.some(hasRun)?"its own steps cached":"all cached"}var NOTABLE_SECONDS=1;function createBoard(){const shown=new Set;const settled=new WeakMap;const endOf=({status,seconds})=>status===
"failed"?status:`${status} ${Math.floor(seconds)}`;const isOpen=step=>step.status==="running"||settled.get(step)!==endOf(
step);function deservesLine(step){const{status,seconds,index,phase}=step;if(status==="failed"&&phase==="cache-import")return!shown.
has(keyOf(step));if(status==="failed"||status!=="cached"&&seconds>=NOTABLE_SECONDS)return true;if(phase==="run"||phase===
"copy")return status!=="cached"||!shown.has(keyOf(step));const isDelivery=phase==="export"||phase==="write"||phase==="pu\
sh"||phase==="cache-export";return(index!==null||isDelivery)&&!shown.has(keyOf(step))}return function sort(steps,isOver){
const open=steps.filter(isOpen);const last=open.findLastIndex(({status,phase})=>status!=="running"&&(phase==="run"||phase===
"copy"));const leaving=open.filter(({status},at)=>status!=="running"&&(isOver||at<=last));const ended=leaving.filter(deservesLine);
for(const step of leaving)settled.set(step,endOf(step));for(const step of ended)shown.add(keyOf(step));return{ended,open:open.
filter(step=>isOpen(step)&&(step.status==="running"||deservesLine(step)))}}}function keyOf({name,platform,index,title}){
return index===null?name:`${platform} ${index} ${title}`}var import_cli_truncate=__toESM(require_cli_truncate(),1);var import_log_update=__toESM(require_log_update(),1);var[BEGIN_UPDATE,
END_UPDATE]=["\x1B[?2026h","\x1B[?2026l"];var UNITS_PER_COLUMN=8;var LONGEST_STYLE=100;function createScreen(stream,write){
let pending="";const sink={get columns(){return stream.columns||80},get rows(){return stream.rows||24},write(text){pending+=
text}};const update=(0,import_log_update.createLogUpdate)(sink,{showCursor:true});let drawn={lines:[],columns:sink.columns};
function followResize(){if(drawn.columns===sink.columns||drawn.lines.length===0)return;update.done();update(drawn.lines.
join("\n"));pending="";update.clear()}function fit(line){const start=line.slice(0,sink.columns*UNITS_PER_COLUMN+LONGEST_STYLE);
return(0,import_cli_truncate.default)(start===line?line:`${start}\u2026`,Math.max(1,sink.columns-1))}return{fit,height:()=>Math.
max(1,sink.rows-1),draw(staying,frame){followResize();if(staying.length>0||frame.length!==drawn.lines.length)update.clear();
pending+=staying.map(line=>`${line}
`).join("");drawn={lines:frame.map(fit),columns:sink.columns};if(frame.length>0)update(drawn.lines.join("\n"));if(pending)
write(BEGIN_UPDATE+pending+END_UPDATE);pending=""},leaveFrame(){update.done();drawn={...drawn,lines:[]}}}}var FRAME_MS=100;var now=()=>performance.now()/1e3;function createLiveLog(style,redact,signal){const[stdout,stderr]=[pacedWriter(
process.stdout,signal),pacedWriter(process.stderr,signal)];const sort=createBoard();const said=new Set;let screen;let timer;
let reader=null;let[staying,waiting,doing]=[[],[],"Building"];let isClosed=false;function open(){if(screen)return screen;
const opened=createScreen(process.stderr,stderr);timer=setInterval(draw,FRAME_MS).unref();process.stderr.on("resize",draw);
process.on("SIGCONT",opened.leaveFrame);screen=opened;return opened}function settle(isOver=false){const{ended,open:steps}=sort(
reader?.steps()??[],isOver);staying.push(...ended.map(step=>open().fit(stepRow(step,style))));return steps}function draw(){
const frame={steps:settle(),waiting,doing:signal.aborted?"Stopping":doing,seconds:now()};open().draw(staying.splice(0),isClosed?
[]:frameRows(frame,open().height(),style))}function say(lines){settle();staying=[...staying,...lines];draw()}const linesOf=(message,label="")=>{
const[first,...rest]=redact(message).split("\n").map(style.text);return[`${label}${first}`,...rest]};function onMessage(stream,line){
if(stream==="stdout"?!process.stdout.isTTY:said.has(line))return;if(stream==="stderr")said.add(line);settle();staying.push(
stream==="stderr"?style.paint("yellow",style.text(line)):style.text(line))}async function relay(produce,_title,step){const current=step?
followCommand({now,redact},step.name):followDocker({now,redact},onMessage);[reader,doing]=[current,step?"Testing":"Build\
ing"];draw();let hasPassed;try{const result=await produce(async(stream,text)=>{current.write(stream,text);if(stream==="s\
tdout"&&!process.stdout.isTTY)await stdout(text)});if(!signal.aborted)hasPassed=step?.hasPassed(result);return result}finally{
current.end(hasPassed);settle(true);[reader,doing]=[null,"Working"];draw()}}return{info(message,role){if(role==="progres\
s")doing=message;say(role?[]:linesOf(message))},warn:message=>say(linesOf(message,`${style.paint(["bold","yellow"],"warn\
ing")}: `)),notice(message,place){if(place)waiting=linesOf(message,`${style.paint(["bold","red"],"error")}: `);say(place?
[]:linesOf(message,`${style.paint(["bold","cyan"],"notice")}: `))},relay(produce,title,step){waiting=[];return relay(produce,
title,step)},waiting:()=>waiting,fits:line=>open().fit(line)===line,close(lines){isClosed=true;say(lines);clearInterval(
timer)}}}var import_node_util3=__toESM(require_node_util(),1);var INVISIBLE=/(?!\u200d)[\p{Cf}\p{Zl}\p{Zp}]/gu;function createStyle(redact,hasColour){return{text:line=>redact(visibleText(
redact(line)).replace(INVISIBLE,"")).replaceAll("	","    "),paint:(format,text)=>hasColour&&text?(0,import_node_util3.styleText)(
format,text,{validateStream:false}):text}}function withoutEscapes(text){return(0,import_node_util3.stripVTControlCharacters)(
text).replace(new RegExp("(?![\\t\\r\\n])\\p{Cc}","gu"),"")}function createLiveReporter({redact,signal}){const style=createStyle(redact,!process.env.NO_COLOR);const log=createLiveLog(
style,redact,signal);function finish(outcome,{debug:debug3}){logReport(outcome,redact,log.warn);const{diagnosis,targets}=redactTargetNames(
outcome,redact);const diagnoses=diagnosis?[diagnosis,...targets.flatMap(target=>target.diagnosis??[])]:[];log.close([...diagnosis?.
failure.kind==="cancelled"?log.waiting():[],...failureLines(diagnoses,style),...debug3?.folder?[`debug-files: ${style.text(
debug3.folder)}`]:[],...imageLines(outcome,style,log.fits)]);return diagnosis?.failure??null}return{log,finish}}var RESULT_WIDTH="interrupted".length;function targetLines(all){const targets=all.filter(({request})=>!onlyEvaluates(request));
const width=Math.max(0,...targets.map(({name})=>name.length));return targets.map(target=>[target.name.padEnd(width),resultOf(
target).padEnd(RESULT_WIDTH),detailsOf2(target)].join("  ").trimEnd())}function detailsOf2(target){if(target.isOnlyLinked&&
!target.diagnosis)return"only used by other targets";if(target.status==="withheld")return"not pushed or loaded, because \
of --all-or-nothing";const arrived=["load","push"].flatMap(kind=>{const deliveries=deliveriesOf(target,kind).filter(hasArrived);
if(deliveries.length===0)return[];const names=listSome(deliveries.map(({name})=>name??"an image without a tag"));const doubt=deliveries.
some(({state})=>state==="unverified")?" (not verified)":"";return`${kind==="load"?"loaded":"pushed"} ${names}${doubt}`});
return[...target.diagnosis?[codeOf(target.diagnosis.failure)]:[],...arrived].join("; ")}var import_node_path2=__toESM(require_node_path(),1);function createTerminalLog(signal){const streams={stdout:pacedWriter(process.stdout,signal),stderr:pacedWriter(process.stderr,
signal)};return{info:message=>void streams.stderr(`${message}
`),warn:message=>void streams.stderr(`warning: ${message}
`),notice:message=>void streams.stderr(`
notice: ${message}
`),relay:produce=>produce((stream,text)=>streams[stream](text))}}function onlyText(log,redact){return{...log,relay:produce=>log.
relay(write=>produce((stream,text)=>write(stream,process[stream].isTTY?redact(withoutEscapes(text)):text)))}}function onlyWarnings({
warn,notice}){return{info(){},warn,notice,relay:produce=>produce(async()=>{})}}function onlyWarningsAndResults(log){return{
...onlyWarnings(log),relay:produce=>log.relay(write=>produce(async(stream,text)=>stream==="stdout"?write(stream,text):void 0))}}
function dockerfileName(request){const origin=dockerfileOrigin(request);if(origin.from==="disk")return(0,import_node_path2.relative)(
".",origin.path);return origin.from==="git"?origin.path:null}function withLocalFile(diagnosis,request){const file=diagnosis.
failure.line===null?null:dockerfileName(request);const sources=diagnosis.failure.sources.map(source=>(0,import_node_path2.isAbsolute)(
source.file)?{...source,file:(0,import_node_path2.relative)(".",source.file)}:source);return{...diagnosis,failure:{...diagnosis.
failure,file,sources}}}function chooseReporter(args,signal){const option=optionsAmong(args).findLast(each=>/^--github(=|$)/.test(each));const isWanted=option!==
void 0&&turnsOn({rawName:"--github",value:option.split("=")[1]});if(isWanted&&process.env.GITHUB_OUTPUT){const[run2,log2]=[
readWorkflowRun(),createRunnerLog(signal)];return{log:log2,withFile:withRepositoryFile(run2),finish:(outcome,state)=>publish(
outcome,{...state,run:run2,isBake:outcome.isBake},log2.close())}}const log=createTerminalLog(signal);if(isWanted)log.warn(
"--github does nothing here, because GITHUB_OUTPUT is not set");const plain={log,withFile:withLocalFile,finish:printOutcome};
return{...plain,atTerminal:(progress,state)=>({...plain,...progress==="live"?createLiveReporter(state):{log:onlyText(log,
state.redact)}})}}function printOutcome(outcome,{log,redact,debug:debug3}){logReport(outcome,redact,log.warn);const{diagnosis,
targets}=redactTargetNames(outcome,redact);if(diagnosis){const all=[diagnosis,...targets.flatMap(target=>target.diagnosis??
[])];process.stderr.write([...new Set(all.map(renderError))].join("\n"))}if(debug3?.folder)process.stderr.write(`debug-f\
iles: ${debug3.folder}
`);const lines=outcome.isBake?targetLines(outcome.targets):[];if(lines.length>0)log.info(redact(`
${lines.join("\n")}`));return diagnosis?.failure??null}function renderError(diagnosis){const help=helpInFull(diagnosis);
return`error: ${renderDiagnosis(diagnosis)}
${help?`${help}
`:""}`}var EXIT_MS=4500;async function runCommand(args,parse3,command,progressOf=progressAtTerminal){const signal=catchStopSignals();
signal.addEventListener("abort",()=>setTimeout(()=>process.exit(exitCodeOf(cancellation())),EXIT_MS).unref());let reporter=chooseReporter(
args,signal);const{withFile}=reporter;const state=newRunState(reporter.log,signal);let reportPath=null;let outcome;try{const parsed=withFirstBuilder(
parse3());const progress=progressOf(parsed);if(progress)reporter=reporter.atTerminal?.(progress,state)??reporter;state.log=
reporter.log;reportPath=writablePath("--report",parsed.own.get("report"));const inputs=parseRunInputs(name=>parsed.own.get(
name)??"");outcome=await command(parsed,state,{...inputs,withFile,scratch:createScratch((0,import_node_os.tmpdir)())})}catch(error){
outcome=withFailure(null,signal.aborted?cancellation():failureOf(error),state.redact)}if(typeof outcome==="number")return outcome;
const failure=await reporter.finish(outcome,state);if(reportPath)(0,import_node_fs2.writeFileSync)(reportPath,`${JSON.stringify(
reportOf(outcome,state.redact),null,2)}
`);return exitCodeOf(failure)}function passThrough({redact,signal},{scratch},stdinFile,commandLine){return withSession({
log:createTerminalLog(signal),redact,signal,scratch},async session=>{const argv=await commandLine(session);const exitCode=await session.
log.relay(write=>runProcess(argv,{signal,stdinFile},write));return signal.aborted?exitCodeOf(cancellation()):exitCode??1})}
function buildTargets(session,request,inputs){return runBake(session,request,inputs.settings,{...inputs,prepare(targets){
for(const target of targets)refuseOutputToStdout(target.request);return targets}})}function writablePath(option,path){try{
if(path)(0,import_node_fs2.accessSync)((0,import_node_path3.dirname)(path),import_node_fs2.constants.W_OK);return path||
null}catch(error){throw usage(`${option} cannot be written: ${messageOf(error)}`,"name a file in a folder that exists")}}
function refuseOutputToStdout(request){if(!exportsToStdout(request))return;const message="an output cannot go to standar\
d output, where a retry would write it twice";throw new Refusal("config/unsupported",message,"give it a file with dest=F\
ILE")}function bakeCommand(args){return runCommand(args,()=>parseBakeArguments(args,bakeOptionsIn(args)),bake)}async function bake(parsed,state,inputs){
const{options:options2}=parsed;state.redact.add(secretsInOptions(options2));const request=await bakeRequestOf(parsed,inputs.
scratch,state.signal);const isQuiet=asksForQuiet(parsed)||progressAtTerminal(parsed)==="quiet";const shown=options2.filter(
({name})=>name.startsWith("list")||name==="print"&&isOn(options2,name));if(shown.length>0){const showing={...request,options:[
...request.options,...shown]};return passThrough(state,inputs,request.stdinFile,({docker})=>bakeCommandLine(showing,docker,
isQuiet?"quiet":"plain"))}const metadataFile=writablePath("--metadata-file",lastUse(options2,"metadata-file")?.value);if(isQuiet)
state.log=onlyWarningsAndResults(state.log);const outcome=await buildAndDebug(state,inputs,session=>buildTargets(session,
request,inputs));if(metadataFile&&outcome.targets.length>0){const shown2=metadata=>metadata&&redactMetadataFile(metadata,
state.redact);const targets=outcome.targets.map(target=>({...target,metadata:shown2(target.metadata)}));(0,import_node_fs3.writeFileSync)(
metadataFile,bakeMetadataOf(targets)??"{}")}return outcome}var import_node_fs5=__toESM(require_node_fs(),1);var import_node_fs4=__toESM(require_node_fs(),1);var switches=switchFlags;var dockerBuild={name:"docker build",valued:valuedFlags,switches,shortNames:{"cpu-shares":"c",debug:"\
D",file:"f",memory:"m",output:"o",quiet:"q",tag:"t"}};function parseArguments(args,own){return readArguments(args,own,dockerBuild)}
function flagsOf({options:options2}){let flags=[];for(const option of options2){const name=option.name;if(!switches.includes(
name)||name==="rm")flags.push({name,value:option.value});else if(turnsOn(option))flags.push({name});else flags=flags.filter(
flag=>flag.name!==name)}return flags}async function requestOf(parsed,scratch,signal){const{positionals}=parsed;const flags=flagsOf(
parsed);const[context,extra]=positionals;if(context===void 0)throw usage("the build context is missing",'add its folder \
or URL, such as "."');if(extra!==void 0){const unknown=flags.find(({name,value})=>value===void 0&&!switches.includes(name));
const hint=unknown?`if --${unknown.name} takes a value, write --${unknown.name}=VALUE`:"quote a value that has spaces";throw usage(
`a build has one context, but got ${positionals.map(text=>JSON.stringify(text)).join(", ")}`,hint)}const env={};const request={
context,flags:flags.map(flag=>keepPipedSecret(flag,env)),env,stdinFile:null};if(context!=="-"&&flagValue(request,"file")!==
"-")return request;if(context===flagValue(request,"file"))throw usage("standard input cannot be both the context and the\
 Dockerfile");return{...request,stdinFile:await keepStdin(scratch,signal)}}function keepPipedSecret(flag,env){if(flag.name!==
"secret")return flag;const secret=attributesOf(flag.value??"");const descriptor=descriptorNamedBy(secret.get("src")??secret.
get("source")??"");if(descriptor===null)return flag;const variable=`BUILDMEDIC_SECRET_${Object.keys(env).length}`;env[variable]=
(0,import_node_fs4.readFileSync)(descriptor,"utf8");return{...flag,value:formatAttributes({id:secret.get("id")??"",env:variable})}}function buildCommand(args){return runCommand(args,()=>parseArguments(args,buildOptionsIn(args)),build)}async function build(parsed,state,inputs){
const request=withDefaultLoad(await requestOf(parsed,inputs.scratch,state.signal));state.redact.add(secretsOf(request));
refuseOutputToStdout(request);const iidfile=writablePath("--iidfile",flagValue(request,"iidfile"));const metadataFile=writablePath(
"--metadata-file",flagValue(request,"metadata-file"));if(iidfile)(0,import_node_fs5.rmSync)(iidfile,{force:true});const quiet=hasFlag(
request,"quiet")||flagValue(request,"progress")==="quiet"||progressAtTerminal(parsed)==="quiet";if(quiet&&!onlyEvaluates(
request))state.log=onlyWarnings(state.log);const outcome=await buildAndDebug(state,inputs,session=>runPipeline(session,dockerBuildJob(
session,request),inputs.settings,inputs));const[target]=outcome.targets;if(outcome.diagnosis||!target)return outcome;const{
imageId}=target;const metadata=target.metadata&&redactMetadataFile(target.metadata,state.redact);if(iidfile&&imageId)(0,import_node_fs5.writeFileSync)(
iidfile,imageId);if(metadataFile)(0,import_node_fs5.writeFileSync)(metadataFile,metadata??JSON.stringify({"containerimag\
e.digest":digestOf(target)??void 0}));if(quiet&&imageId)process.stdout.write(`${imageId}
`);return outcome}var OLDEST=[2,37];var NEEDED=`Docker Compose ${OLDEST.join(".")} or later`;async function requireCompose({docker,signal}){
const answer=docker.hasCli?await capture(["docker","compose","version","--short"],{signal}):null;if(answer?.exitCode!==0){
const hint=`install the plugin of ${NEEDED}; a standalone docker-compose is not used`;throw new Refusal("config/unsuppor\
ted","there is no docker compose on this machine",hint)}const version=answer.stdout.trim();if(isBefore(version,OLDEST)){
const message=`Docker Compose ${version} is too old to say what it would build`;throw new Refusal("config/unsupported",message,
`upgrade to ${NEEDED}`)}if(!docker.buildx){const hint=asksForLegacyBuilder()?"unset DOCKER_BUILDKIT=0":"install the Dock\
er buildx plugin";throw new Refusal("config/unsupported","building a Compose project needs buildx",hint)}}function isBefore(version,[
major,minor]){const[,first=Number.NaN,second=Number.NaN]=/^v?(?!0\.0\.0)(\d+)\.(\d+)/.exec(version)?.map(Number)??[];return first<
major||first===major&&second<minor}var import_node_fs6=__toESM(require_node_fs(),1);var import_node_path4=__toESM(require_node_path(),1);var NOTHING_TO_BUILD="No services to build";var SERVICE_LABEL="com.docker.compose.service";var BAKE_OPTIONS=["builder","\
sbom","provenance"];var STEP_OPTIONS=["build-arg","ssh"];async function bakeRequestOfCompose(session,request){await requireCompose(
session);const{stdout,warnings}=await askCompose(session,request,buildArguments(request,"--print"));for(const warning2 of warnings)
if(warning2!==NOTHING_TO_BUILD)session.log.warn(warning2);if(stdout.trim()==="")return null;const file=(0,import_node_path4.join)(
session.scratch,"compose.json");(0,import_node_fs6.writeFileSync)(file,JSON.stringify(JSON.parse(stdout),withRealPush));
const targets=targetsIn(stdout);const[env,services,grants]=await Promise.all([secretVariables(session,request,targets),serviceNames(
session,request,targets),grantsFor(session,targets)]);const buildOptions3=names=>request.buildOptions.filter(({name,value})=>names.
includes(name)&&value);return{remotes:[],targets:[],options:[{name:"file",value:file},...grants,...buildOptions3(BAKE_OPTIONS)],
env,stdinFile:null,compose:{options:[...request.projectOptions,...buildOptions3(STEP_OPTIONS)],services}}}function withRealPush(field,value){
const isLoadWithPush=field==="output"&&Array.isArray(value)&&value[0]==="type=docker,load=true,push=true";return isLoadWithPush?
["type=registry","type=docker"]:value}function targetsIn(printed){return JSON.parse(printed).target}async function secretVariables(session,request,targets){
const named=Object.values(targets).flatMap(({secret=[]})=>secret.flatMap(each=>attributesOf(each).get("env")??[]));const names=[
...new Set(named)].filter(name=>process.env[name]===void 0);if(names.length===0)return{};const probe="BUILDMEDIC_ESCAPE";
const asked=[...names,`${probe}=\${`].map(name=>`--build-arg=${name}`);const{stdout}=await askCompose(session,request,buildArguments(
request,"--print",...asked));const{args={}}=Object.values(targetsIn(stdout))[0]??{};const unescaped=name=>(args[name]??"").
split(args[probe]??"${").join("${");return Object.fromEntries(names.map(name=>[name,unescaped(name)]))}async function serviceNames(session,request,targets){
const labelled=Object.entries(targets).map(([name,{labels}])=>[name,labels?.[SERVICE_LABEL]]);const isUnclear=labelled.some(
([name,service])=>!service&&name.includes("_"));const listed=isUnclear?await listServices(session,request):[];const listedAs=name=>listed.
includes(name)?name:listed.find(each=>each.replaceAll(".","_")===name);return Object.fromEntries(labelled.map(([name,service])=>[
name,service??listedAs(name)??name]))}function listServices(session,request){return askCompose(session,request,["--profi\
le=*","config","--services"]).then(({stdout})=>stdout.split(/\r?\n/),()=>[])}async function grantsFor({docker,signal},targets){
const version=await buildxVersion(docker,signal)??"";if(isBefore(version,[0,17]))return[];const asked=Object.values(targets).
flatMap(({entitlements=[],network,ssh})=>[...entitlements,...network==="host"?["network.host"]:[],...ssh?["ssh"]:[]]);return[
...new Set(["fs=*",...asked])].map(value=>({name:"allow",value}))}var projectOptions={valued:["env-file","file","insecure-registry","profile","project-directory","project-name","workdir"],
switches:["all-resources","compatibility"]};var buildOptions={valued:["build-arg","builder","memory","provenance","sbom",
"ssh"],switches:["check","compress","force-rm","no-cache","no-rm","pull","push","with-dependencies"]};var outputOptions={
valued:["ansi","progress"],switches:["dry-run","no-ansi","print","quiet","verbose"]};var instead=new Map([["cache","set \
build.cache_from and build.cache_to in the Compose file"],["load","leave it out: Compose loads every image that it does \
not push"],["platform","set build.platforms in the Compose file, or the variable DOCKER_DEFAULT_PLATFORM"],["secret","se\
t build.secrets in the Compose file"],["tag","set image or build.tags in the Compose file"]]);function parseComposeArguments(args,own){
const all=[projectOptions,buildOptions,outputOptions];const parallel=/^-?\d+$/.test(args[args.indexOf("--parallel")+1]??
"")?"valued":"switches";const namesOf3=kind=>[...all.flatMap(names=>names[kind]),...kind===parallel?["parallel"]:[]];const dockerCompose={
name:"docker compose build",valued:namesOf3("valued"),switches:namesOf3("switches"),shortNames:{file:"f",memory:"m","pro\
ject-name":"p",quiet:"q"},instead};return readArguments(args,own,dockerCompose)}function isQuietCompose(parsed){return asksForQuiet(
parsed,process.env.COMPOSE_PROGRESS)||composeProgress(parsed)==="quiet"}function composeProgress(parsed){return progressAtTerminal(
parsed,{progress:process.env.COMPOSE_PROGRESS,ansi:process.env.COMPOSE_ANSI})}async function composeRequestOf({options:options2},services,scratch,signal){
const passed=options2.filter(option=>!isAmong(outputOptions,option)&&option.name!=="parallel");const isOfProject=option=>isAmong(
projectOptions,option)||option.isLeading&&!isAmong(buildOptions,option);const kept=({name,value})=>({name,value:value&&(name===
"file"||name==="env-file")?keepPipedFile(value,scratch):value});return{projectOptions:passed.filter(isOfProject).map(kept),
buildOptions:passed.filter(option=>!isOfProject(option)).map(kept),services,stdinFile:namesStdin(options2)?await keepStdin(
scratch,signal):null}}function isAmong({valued,switches:switches2},{name}){return valued.includes(name)||switches2.includes(
name)}function composeCommand(args){return runCommand(args,()=>parseComposeArguments(args,bakeOptionsIn(args)),compose,composeProgress)}
async function compose(parsed,state,inputs){const{options:options2,positionals}=parsed;const[command,...services]=positionals;
if(command===void 0)throw usage("the word build is missing","run: buildmedic compose build");if(command!=="build"){const hint="\
run buildmedic compose build, and use docker compose for everything else";throw usage(`buildmedic compose has no command\
 ${JSON.stringify(command)}`,hint)}state.redact.add(secretsInOptions(options2));const request=await composeRequestOf(parsed,
services,inputs.scratch,state.signal);const shown=["print","dry-run"].filter(name=>isOn(options2,name)).map(name=>`--${name}`);
if(shown.length>0){const argv=composeCommandLine(request,...buildArguments(request,...shown));return passThrough(state,inputs,
request.stdinFile,session=>requireCompose(session).then(()=>argv))}if(isQuietCompose(parsed))state.log=onlyWarningsAndResults(
state.log);return buildAndDebug(state,inputs,async session=>{const bake3=await bakeRequestOfCompose(session,request);if(bake3)
return buildTargets(session,bake3,inputs);session.log.warn("there is nothing to build: no selected service has a build s\
ection");return{...outcomeOf(null),isBake:true}})}var import_node_fs7=__toESM(require_node_fs(),1);var import_node_os2=__toESM(require_node_os(),1);function bannerOf(built,{present,absent},file){const{position,tools,diagnosis,stepCode}=built;const{next}=position;const instruction=next&&
visibleText(next.text.trim());const lines=[describePosition(built,file),instruction&&`  ${diagnosis?"failed":"next"}: ${instruction}`,
stepCode?`  ${describeRerun(stepCode,diagnosis?.failure.runExitCode??null)}`:null,diagnosis&&!stepCode?`  ${diagnosis.failure.
message}`:null,present.length>0&&`  mounts: ${visibleText(present.join(", "))}`,absent.length>0&&`  absent mounts: ${visibleText(
absent.join(", "))}`,tools&&`  tools: ${tools}, in ${TOOLS_PATH} at the end of PATH`];return lines.filter(Boolean).join(
"\n")}function describePosition({position,request,rerun,stepCode},file){const{stage,next}=position;const platform=flagValue(
request,"platform");const inStage=`stage ${stage.name??stage.index}${platform?`, ${platform}`:""}`;if(!next)return`You a\
re in the result of ${file} (${inStage}).`;const point=!rerun?"before":stepCode==="0"?"after":"at the error in";return`Y\
ou are ${point} ${file}:${next.firstLine} (${inStage}).`}async function buildDebugImage(session,asked,options2){const{id,at,tools}=options2;if(at==="error"||at==="before")return buildToFailure(
session,asked,options2);const request=onPlatform(asked,nearestPlatform(asked));const dockerfile=await dockerfileToDebug(
session,request);const position=at==="result"?positionOfResult(dockerfile):typeof at==="number"?positionBeforeLine(dockerfile,
at):positionAfterStage(dockerfile,at.stage);const build3={id,request,position,rerun:null,keepArgs:at!=="result",tools,tag:null};
const{inBuilder}=options2;const run2=await runFirstBuild(session,{...sideBuildOf(build3),...inBuilder&&{output:void 0}},
options2);if(run2.exitCode===0&&inBuilder)return runInBuilder(session,build3,inBuilder,null);if(run2.exitCode===0)return{
...build3,image:await imageOf(session,id,run2),diagnosis:null,stepCode:null};const problem=toolingProblem(run2,build3);if(problem)
throw problem;return options2.diagnose(run2)}async function buildToFailure(session,request,options2){const{id,at,tools}=options2;
const dockerfile=await dockerfileToDebug(session,request);const atLast=at==="error"?await buildToLastFailure(session,request,
dockerfile,options2):null;if(atLast!==null)return atLast;const flags=session.docker.buildx?[]:[{name:"label",value:`${LABEL}\
=${id}`}];const first=await runFirstBuild(session,{follows:request,flags},options2);if(first.exitCode===0){const hint="l\
ook into it with --at result or --at LINE. If it fails elsewhere, add --pull --no-cache";throw new Refusal("config/inval\
id","the build succeeded, so it has no failing step",hint)}const diagnosis=await options2.diagnose(first);const{kind,reason,
line}=diagnosis.failure;const inStage=dockerfile.stages.some(({instructions})=>instructions.some(each=>each.firstLine===
line));if(kind!=="run"&&!(kind==="dockerfile"&&reason!=="syntax"&&inStage))return diagnosis;const again=at==="error"&&kind===
"run";const rerun=again?{failedCommand:diagnosis.command,commands:null,keep:"always"}:null;const position=positionOfFailure(
dockerfile,diagnosis);const build3={id,request,position,rerun,keepArgs:true,tools,tag:null};if(options2.inBuilder){const located=await withinTimeout(
session,options2,limited=>onFailedPlatform(limited,build3,diagnosis));session.log.info(`
Running the command on the builder, ${again?"after":"in place of"} the failed step.`);return runInBuilder(session,located,
options2.inBuilder,diagnosis.failure.runExitCode)}session.log.info(again?"\nRunning the failed step again, to keep its fi\
les.":"\nLoading the steps before it.");const run2=await withinTimeout(session,options2,async limited=>runDebugBuild(limited,
await onFailedPlatform(limited,build3,diagnosis)));if(run2.exitCode!==0)throw failureOfDebugBuild(run2,build3);if(again&&
run2.stepCode!=="0")rememberFailure(request,{...diagnosis,command:diagnosis.command&&session.redact(diagnosis.command)});
return{...build3,request:run2.request,image:await imageOf(session,id,run2),diagnosis,stepCode:run2.stepCode}}async function buildToLastFailure(session,asked,dockerfile,options2){
const{id,tools,inBuilder}=options2;const last=recallFailure(asked);if(!last)return null;const{request,diagnosis}=last;const rerun={
failedCommand:diagnosis.command,commands:null,keep:"if-failed"};const position=positionOfFailure(dockerfile,diagnosis);const build3={
id,request,position,rerun,keepArgs:true,tools,tag:null};session.log.info(`This build last failed on line ${diagnosis.failure.
line}. Running that step again, to keep its files.`);if(inBuilder){const exitCode=await runInBuilderIfFailed(session,build3,
inBuilder,diagnosis.failure.runExitCode);if(exitCode!==null)return exitCode}else{const run2=await withinTimeout(session,
options2,limited=>runDebugBuild(limited,build3));if(run2.exitCode===0)return{...build3,image:await imageOf(session,id,run2),
diagnosis,stepCode:run2.stepCode}}forgetFailure(asked);session.log.info("It did not end in the same way. Building, to fi\
nd the step that fails now.\n");return null}function runFirstBuild(session,build3,options2){const side={...build3,noCache:"\
as-asked"};return withinTimeout(session,options2,limited=>session.log.relay(write=>runSideBuild(limited,side,(_stream,text)=>write(
"stderr",text))))}function withinTimeout(session,{seconds},build3){const limited=seconds===null?session:withTimeLimit(session,
seconds);return build3(limited).finally(()=>{session.signal.throwIfAborted();if(!limited.signal.aborted)return;const hint="\
raise --attempt-timeout, or open a shell before the step that hangs with --at LINE";throw new Refusal("timeout",`the bui\
ld was stopped after ${seconds} s`,hint)})}async function imageOf(session,id,{imageId}){const images=await listImages(session,
`${LABEL}=${id}`);const image=images.find(each=>each.id===imageId)??images[0];if(image)return image.id;throw noImage()}var import_promises2=__toESM(require_promises2(),1);var sharedFlags=["add-host","shm-size","ulimit"];var PROXY_ARG=/^(https?|ftp|no|all)_proxy$/i;var NOT_FOUND=127;async function runShell(session,built,mounts,mode){
const{id,image,request,position,tools,keepArgs}=built;const network=position.next?flagsNamed(position.next,"network")[0]:
void 0;const shell=shellPath(tools);const addTools=tools?`export PATH="$PATH:${TOOLS_PATH}"; `:"";const addSecrets=mounts.
scripts.map(path=>`. ${path}; `).join("");const start="command"in mode?`exec "$0" -c "$1"`:`command -v bash >/dev/null &\
& exec bash; exec "$0"`;const proxies=Object.entries(buildArgsOf(request)).filter(([name])=>keepArgs&&PROXY_ARG.test(name));
const container={name:containerName(id),image,options:[...runOptions(request,network),...mounts.options,...proxies.map(pair=>`\
--env=${pair.join("=")}`)],argv:[shell,"-c",addSecrets+addTools+start,shell,..."command"in mode?[mode.command]:[]]};const hides="\
command"in mode&&session.redact.needles.length>0;const exitCode=await runAttached(session,container,{terminal:"terminal"in
mode?mode.terminal:null,forward:hides?(from,to)=>forwardRedacted(from,to,session.redact):void 0});session.signal.throwIfAborted();
if(exitCode===NOT_FOUND&&!await canStart(session,{...container,argv:[shell,"-c",":"]}))throw noShell();return exitCode}function runOptions(request,stepNetwork="\
default"){const network=stepNetwork==="default"?flagValue(request,"network"):stepNetwork;const shared=request.flags.filter(
({name})=>sharedFlags.includes(name));return[...shared.map(({name,value})=>`--${name}=${value}`),...network?[`--network=${network}`]:
[]]}async function forwardRedacted(from,to,redact){const filter=redactChunks(forBytes(redact));async function*redacted(chunks){
for await(const chunk of chunks)yield Buffer.from(filter.push(chunk.toString("latin1")),"latin1");yield Buffer.from(filter.
flush(),"latin1")}await(0,import_promises2.pipeline)(from,redacted,to,{end:false}).catch(()=>{})}var import_node_path5=__toESM(require_node_path(),1);function parseMount(options2,scope,workdir){const attributes=[...attributesOf(options2)].map(([key2,value2])=>[key2,expandVariables(
value2,scope)]);const last=(...names)=>attributes.findLast(([key2])=>names.includes(key2));const option=(...names)=>last(
...names)?.[1]??"";const[type,path]=[option("type").toLowerCase()||"bind",option("target","dst","destination")];if(type===
"secret"){const id=option("source","src")||option("id")||import_node_path5.posix.basename(path);const variable=option("e\
nv")||null;const target2=path||!variable?import_node_path5.posix.resolve("/",path||`/run/secrets/${import_node_path5.posix.
basename(id)}`):null;const places=[target2,variable&&`$${variable}`].filter(Boolean).join(" and ");const[uid,gid,mode]=[
Number(option("uid")),Number(option("gid")),Number.parseInt(option("mode")||"400",8)];return{type,label:`secret ${id} as\
 ${places}`,id,target:target2,variable,uid,gid,mode}}if(type!=="bind")return{type:"other",label:`${type} ${path||option(
"id")}`.trim()};const target=import_node_path5.posix.resolve("/",workdir,path);const[key,value]=last("rw","readwrite","r\
o","readonly")??["ro",""];const writable=(key==="rw"||key==="readwrite")===parseBoolean(value||"true");return{type,label:`\
bind ${target}${writable?" (a writable copy)":""}`,options:options2,target,writable}}var BINDS="/.buildmedic-binds";var SECRETS="/.buildmedic-secrets";var SCRIPT_PREFIX="/dev/.buildmedic-env-";var LARGEST_ID=2097151;
var HELD="--mount=type=volume,volume-driver=local,volume-nocopy";var HOLDER_OPTIONS=["--user=65534:65534","--cap-drop=AL\
L","--security-opt=no-new-privileges","--workdir=/",`${HELD},target=${BINDS}`,`${HELD},target=${SECRETS},volume-opt=type\
=tmpfs,volume-opt=device=tmpfs,volume-opt=o=mode=0700`];async function withMounts(session,built,work){const provided=new Map;
const absent=[];const warn=(what,error)=>{session.signal.throwIfAborted();session.log.warn(`the shell lacks ${what}: ${messageOf(
error)}`)};const mounts=await mountsAt(session,built).catch(error=>warn("the step's mounts",error))??[];for(const[index,
mount]of mounts.entries()){const found=await itemsOf(session,built,mount,`${index}`).catch(error=>warn(mount.label,error));
if(found)provided.set(mount,found);else absent.push(mount.label)}const present=[...provided.keys()].map(({label})=>label);
const without=()=>work({present:[],absent:[...present,...absent],options:[],scripts:[]});if(provided.size===0)return without();
const items=[...new Map([...provided.values()].flat().map(item=>[item.target,item])).values()];const scripts=items.map(({
target})=>target).filter(target=>target.startsWith(SCRIPT_PREFIX));const[name,shell]=[helperName(built.id,"mounts"),shellPath(
built.tools)];const holder={name,image:built.image,shell,script:"",options:HOLDER_OPTIONS};let isReady=false;return withWaitingContainer(
session,holder,async()=>{const options2=await fillVolumes(session,built,name,items);const trial={...holder,name:helperName(
built.id,"trial"),options:options2};await withWaitingContainer(session,trial,async()=>{});isReady=true;return work({present,
absent,options:options2,scripts})}).catch(error=>{if(isReady)throw error;warn("the step's mounts",error);return without()})}
async function mountsAt(session,{position,image}){const flags=position.next?.keyword==="RUN"?split(partsOf(position.next).
flags):[];const written=flags.flatMap(flag=>/^--mount=(.*)/s.exec(flag)?.[1]??[]);if(written.length===0)return[];const{variables,
workdir}=await imageSettings(session,image);const scope=new Map(variables.map(splitPair).map(([name,value=""])=>[name,value]));
return written.map(options2=>parseMount(options2,scope,workdir))}async function itemsOf(session,built,mount,name){if(mount.
type==="other")return null;if(mount.type==="bind"){session.log.info(`Copying ${visibleText(mount.target)} for the shell.`);
const archive=await exportMount(session,built,mount.options,{name});return[{volume:BINDS,name,archive,target:mount.target,
writable:mount.writable}]}const{id,target,variable,uid,gid,mode}=mount;const value=secretsById(built.request).get(id);if(!value)
throw new Error(`the build has no --secret id=${id}`);if(Math.max(uid,gid)>LARGEST_ID)throw new Error(`its uid or gid is\
 over ${LARGEST_ID}`);if(variable&&!/^[a-z_]\w*$/i.test(variable))throw new Error("a shell cannot set a variable of that\
 name");const items=target?[await secretFile(target,{name,data:value,uid,gid,mode})]:[];if(!variable)return items;const script=Buffer.
from(`export ${variable}=${quote(value.toString("latin1"))}
`,"latin1");return[...items,await secretFile(SCRIPT_PREFIX+name,{name:`${name}.sh`,data:script,mode:292})]}async function secretFile(target,file){
return{volume:SECRETS,name:file.name,archive:await createTar([file]),target,writable:false}}async function fillVolumes(session,{
id,image},holder,items){const volumes=(await volumesOf(session,holder)).filter(({target})=>target===BINDS||target===SECRETS);
const writer=helperName(id,"writer");const binds=volumes.map(({name,target})=>`${name}:${target}:nocopy`);const fill=async()=>{
for(const{volume,archive}of items)await uploadArchive(session,writer,volume,archive);for(const{volume,name,target}of items){
if(!await isFileOrFolder(session,writer,`${volume}/${name}`)){throw new Error(`the copy of ${target} is neither a file n\
or a folder`)}}};await withProbeContainer(session,{id:image,driver:null},fill,{name:writer,binds});return items.map(({volume,
name,target,writable})=>{const source=`${volumes.find(each=>each.target===volume)?.folder}/${name}`;return`--mount=${formatAttributes(
{type:"bind",source,target,readonly:`${!writable}`})}`})}var parsers={bake:parseBakeArguments,compose:parseComposeArguments};function parseDebugArguments(args,own){const names=optionsAmong(
args).map(option=>option.split("=",1)[0]);const[kind,other]=["bake","compose"].filter(name=>names.includes(`--${name}`));
if(other)throw usage("--bake and --compose cannot be combined","keep the one that your build uses");return kind?parsers[kind](
args,{...own,valued:[...own.valued,kind,"platform"]}):parseArguments(args,own)}async function requestToDebug(session,parsed){
const{scratch,signal}=session;if(parsed.own.has("bake")){const bake3=await bakeRequestOf(parsed,scratch,signal);const name=theOneNamed(
parsed,"bake",bake3.targets);return requestOfTarget(session,{...bake3,targets:[name]},name,parsed)}if(parsed.own.has("co\
mpose")){const name=theOneNamed(parsed,"compose",parsed.positionals);const bake3=await bakeRequestOfCompose(session,await composeRequestOf(
parsed,[name],scratch,signal));if(!bake3)throw usage(`the service ${name} has no build section`,"name a service that is \
built");return requestOfTarget(session,bake3,name,parsed)}const request=await requestOf(parsed,scratch,signal);checkRequest(
request);session.redact.add(secretsOf(request));return request}function theOneNamed({own},option,others){const[name,noun]=[
own.get(option)?.trim(),option==="bake"?"target":"service"];if(!name)throw usage(`--${option} needs the name of a ${noun}`);
if(others.length>0)throw usage(`debug opens one ${noun}, but also got ${listSome(others)}`,`name only one, with --${option}`);
return name}async function requestOfTarget(session,bake3,name,{own}){const settings=parseSettings(setting=>setting==="re\
try-on"?"none":"");const read=await readTargets(session,bake3,settings,{withFile:withLocalFile});if("diagnosis"in read&&
read.diagnosis)return read.diagnosis;const asked=read.targets.filter(({isOnlyLinked})=>!isOnlyLinked);const target=asked.
find(each=>each.name===name)??(asked.length===1?asked[0]:void 0);if(!target){const hint=`name one of them: ${listSome(asked.
map(each=>each.name))}`;throw usage(`${name} stands for ${asked.length} targets`,hint)}return onPlatform(target.request,
own.get("platform"))}async function debugCommand(args){const signal=catchStopSignals();const own=buildOptionsIn(args);const parsed=parseDebugArguments(
args,{valued:["at","tools","command",...own.valued],switches:["clean",...own.switches]});const scratch=createScratch((0,import_node_os2.tmpdir)());
if(parsed.own.has("clean")){if(args.join()!=="--clean")throw usage("--clean stands alone","run: buildmedic debug --clean");
const log2=createTerminalLog(signal);return withSession({log:log2,redact:createRedactor([]),signal,scratch},clean)}const[
at,tools]=[parseStopAt(parsed.own.get("at")??"error"),toolsOf(parsed.own.get("tools"))];const seconds=parseSettings(name=>parsed.
own.get(name)??"").attemptTimeoutSeconds;const options2={at,tools,seconds,mode:shellModeOf(parsed)};const isQuiet=parsed.
own.has("compose")?isQuietCompose(parsed):asksForQuiet(parsed);const log=isQuiet?onlyWarnings(createTerminalLog(signal)):
createTerminalLog(signal);const redact=createRedactor([]);for(const name of[...own.valued,...own.switches]){if(parsed.own.
has(name)&&name!=="attempt-timeout")log.warn(`--${name} is ignored: it is for buildmedic build`)}const ending=await withSession(
{log,redact,signal,scratch},async session=>{const request=await requestToDebug(session,withFirstBuilder(parsed));return"\
failure"in request?request:debug(session,withoutUnsetVariables(session,request),options2)}).catch(error=>diagnosisOf(signal.
aborted?cancellation():failureOf(error)));if(typeof ending==="number")return ending;process.stderr.write(`error: ${renderDiagnosis(
redactDiagnosis(ending,redact))}
`);return exitCodeOf(ending.failure)}async function debug(session,request,options2){const missing=await missingForImages(
session,request)??(session.docker.hasCli?null:"docker run");const inBuilder=missing&&"command"in options2.mode?options2.
mode.command:void 0;if(missing&&!inBuilder)throw new Refusal("config/unsupported",`a shell needs ${missing}`,"run one co\
mmand on the builder with --command CMD");const id=newDebugId();await cleanOld(session);try{const diagnose=async run2=>withLocalFile(
await diagnoseBuild(session,request,run2),request);const built=await buildDebugImage(session,request,{...options2,id,diagnose,
inBuilder});if(typeof built==="number"||"failure"in built)return built;return await withMounts(session,built,mounts=>{session.
log.info(bannerOf(built,mounts,dockerfileName(request)??"Dockerfile"));return runShell(session,built,mounts,options2.mode)})}finally{
await cleanOwn(session,id)}}async function clean(session){const{removed,kept}=await cleanAll(session).catch(error=>{const message=`\
debug containers and images could not be listed: ${messageOf(error)}`;throw new Refusal("engine/unavailable",message,"ch\
eck that docker info works")});const lines=[...removed.map(what=>`removed ${what}`),...kept.map(what=>`kept ${what}`)];process.
stdout.write(`${lines.join("\n")||"There are no debug containers or images."}
`);return 0}function parseStopAt(text){const at=text.trim().toLowerCase();if(at==="error"||at==="before"||at==="result")
return at;if(/^[1-9]\d*$/.test(at))return Number(at);if(/^stage:./.test(at))return{stage:at.slice("stage:".length)};throw usage(
`--at cannot be ${JSON.stringify(text)}`,"use error, before, result, stage:NAME or a line number")}function toolsOf(text){
if(text===void 0||isImageReference(text.trim()))return text?.trim()??null;throw usage(`--tools cannot be ${JSON.stringify(
text)}`,"name an image, such as busybox:musl")}function shellModeOf({own,options:options2,positionals}){const command=own.
get("command");if(command?.trim()==="")throw usage("--command is empty","give it a shell command, or leave it out");if(command!==
void 0)return{command};if(process.stdin.isTTY)return{terminal:0};const noTerminal=usage("a shell needs a terminal on sta\
ndard input","run one command with --command CMD");if(!positionals.includes("-")&&!namesStdin(options2))throw noTerminal;
try{return{terminal:(0,import_node_fs7.openSync)("/dev/tty","r+")}}catch{throw noTerminal}}function withoutUnsetVariables({
log},request){const flags=request.flags.filter(flag=>{const[variable,what]=variableOf(flag);if(!variable||environmentValue(
request,variable)!==void 0)return true;log.warn(`${variable} is not set, so the build has no ${what}`);return false});return{
...request,flags}}function variableOf({name,value=""}){if(name==="build-arg"&&!value.includes("="))return[value,"build a\
rgument of that name"];const secret=attributesOf(name==="secret"?value:"");return[secret.get("env"),`secret ${secret.get(
"id")}`]}var import_node_os3=__toESM(require_node_os(),1);function ok(check,subject,message){return{check,severity:"ok",subject,message,hint:""}}function warning(check,subject,message,hint,fix){
return{check,severity:"warning",subject,message,hint,fix}}function damage(check,subject,message,hint,fix){return{check,severity:"\
damage",subject,message,hint,fix}}function notChecked(check,subject,why,hint){const usualHint="run buildmedic doctor aga\
in; if this stays, read the daemon's log";return{...warning(check,subject,`not checked: ${messageOf(why)}`,hint??usualHint),
unchecked:[subject]}}function hasDamage(findings){return findings.some(({severity})=>severity==="damage")}function isHealthy(findings){
if(hasDamage(findings))return false;return findings.some(({unchecked})=>unchecked)?null:true}var import_node_util4=__toESM(require_node_util(),1);function fixFor(engine,damage2,limits){const{actions}=plan(engine,damage2,limits);return actions.length>0?{engine,damage:damage2,
actions}:void 0}function isSameFix(a,b){return(0,import_node_util4.isDeepStrictEqual)(a.actions.map(aimOf),b.actions.map(
aimOf))}function aimOf(action){const{images,bases}="fault"in action?action.fault:{images:"images"in action?action.images:
[],bases:[]};return[action.kind,images.map(({id})=>id),bases.map(({name})=>name),"ids"in action&&action.ids]}function describeFix({
engine,actions}){const builder=`the builder ${engine.builder.name}`;const words={"free-layer":"prune the cache records t\
hat rest on the damaged layers","prune-records":`prune the damaged cache records of ${builder}, and those that rest on t\
hem`,"prune-old":`prune the cache that ${builder} has not used for a day`,"prune-all":`prune the whole cache of ${builder}`,
"reset-builder":`reset ${builder}, by removing its container and its volume`,"collect-garbage":`delete the unused files \
of ${builder}`,"restart-builder":`restart ${builder}`};const steps=actions.flatMap(action=>{if(action.kind==="chore")return action.
what;if(action.kind==="remove-images")return describeRemoval(action.images);return[..."fault"in action?describeRemoval(action.
fault.images):[],words[action.kind]]});return steps.join(", then ")}function describeRemoval(images){const pulled=images.
flatMap(({names,source})=>source?names:[]);const lost=images.filter(({source})=>!source).flatMap(namesOf);return[...lost.
length>0?[`remove ${listSome(lost)}`]:[],...pulled.length>0?[`pull ${listSome(pulled)} again`]:[]]}var DAEMON="the Docker daemon";async function checkNeedlessDaemon(session,names){const builders=await Promise.all(names.
map(name=>findSharedBuilder(session.docker,name)));const absence=builders.every(builder=>builder?.needsDaemon===false)&&
await daemonAbsence(session);if(!absence)return null;if(!absence.isExpected)return ok("daemon",DAEMON,"there is none, an\
d builds that load no image need none");return notChecked("daemon",DAEMON,absence.words,"start or restart Docker, if job\
s here load or test images")}async function checkDaemon(session){try{const{Version}=await callApi(session,api=>api.version());
const{name}=await storeToRead(session);return[ok("daemon",`Docker ${Version}`,`answers${name?`, with the ${name} image s\
tore`:""}`)]}catch(error){session.signal.throwIfAborted();const hint="start or restart Docker, and check that docker inf\
o works for this user";return[damage("daemon",DAEMON,`does not answer, so nothing else was checked: ${daemonMessage(error)}`,
hint)]}}async function checkBuilder(session,daemon,name,limits,earlier){const{docker,signal}=session;if(!docker.buildx&&
name!==null&&name!=="default"){const hint="install the buildx plugin, and do not set DOCKER_BUILDKIT=0";return damage("b\
uilder",name,"cannot be reached without buildx",hint)}const builder=await inspectBuilder(docker,name,signal).catch(messageOf);
if(typeof builder==="string")return damage("builder",name??"the selected builder",builder,"docker buildx ls lists the bu\
ilders");if(builder.buildsInDaemon){if(builder.name===daemon.builder.name)return answers(builder);return notChecked("bui\
lder",builder.name,"it is another daemon's",`set DOCKER_CONTEXT=${builder.name}`)}const engine={...daemon,builder};const crash=await scanDatabase(
session,builder);if(crash){const hint=plan(engine,crash,limits).obstacle?.hint??hintFor(builder);const message="cannot s\
tart, because its database is damaged";return damage("builder",builder.name,message,hint,fixFor(engine,crash,limits))}const hasFailedToStart=earlier.
at(-1)?.remedies.some(({action,ok:ok2})=>action==="start-builder"&&!ok2);if(!hasFailedToStart&&await isStopped(session,builder)){
const stopped=notChecked("builder",builder.name,"it is not running",hintFor(builder));const run2=async()=>await errorOnBoot(
session,builder)===null;const fix=fixFor(engine,{kind:"chore",action:"start-builder",what:"start it and check it",run:run2},
limits);return{...stopped,fix}}const error=await errorOnBoot(session,builder);if(!error)return answers(builder);const nodes=builder.
isShared?storedBuilder(builder.name)?.nodes:null;const places=nodes?` (${nodes.map(describeNode).join(", ")})`:"";return damage(
"builder",builder.name,`does not answer: ${error}${places}`,hintFor(builder))}function answers(builder){return{...ok("bu\
ilder",builder.name,`answers, with the ${builder.driver} driver`),builder}}function errorOnBoot(session,builder){return bootBuilder(
withTimeLimit(session,CALL_SECONDS),builder).then(()=>null,error=>messageOf(error).replace(/^.*ERROR: /,"")||"buildx gav\
e no reason")}async function isStopped(session,builder){if(builder.buildkitVersion!==null||!builder.canStart)return false;
if(!builder.needsDaemon)return builder.nodes.some(({problem})=>problem);const running=(await listContainers(session)).filter(
({isRunning})=>isRunning);return!running.some(({name})=>builder.containerNames.includes(name))}function hintFor(builder){
const[container]=builder.containerNames;return container?`read its log: docker logs ${container}`:`see: docker buildx in\
spect ${builder.name}`}async function checkDisks(session,engine,limits){const{builder}=engine;const{layers,dataRoot}=await builder.disks(session);
const others=dataRoot&&dataRoot.device!==layers?.device?[findingFor(dataRoot)]:[];if(!layers){const why="the disk that h\
olds its layers cannot be measured from here";return[notChecked("disk",`the builder ${builder.name}`,why,"run df and df \
-i on its machine"),...others]}const records=isNearlyFull(layers)?await listRecords(session,builder).catch(()=>[]):[];const extent=extentToPrune(
layers,{records,builder},limits,Date.now());const fix=extent?fixFor(engine,{kind:"build-cache",records,extent},limits):void 0;
return[{...findingFor(layers),fix},...others]}function findingFor(disk){const{place,freeBytes,totalBytes,freeInodes,totalInodes}=disk;
const bytes=`${formatBytes(freeBytes)} of ${formatBytes(totalBytes)}`;const inodeShare=`${Math.floor(100*freeInodes/totalInodes)}\
% of the inodes`;if(!isNearlyFull(disk))return ok("disk",place,`${bytes} ${totalInodes>0?`and ${inodeShare} are`:"is"} f\
ree`);const{free,hint}=describeRoom(disk);return isFull(disk)?damage("disk",place,`full: ${free}`,hint):warning("disk",place,
`nearly full: ${free}`,hint)}var PROBE_LIFETIME_MS=3600*1e3;var TEST_LIFETIME_MS=5*24*PROBE_LIFETIME_MS;var UUID="[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9\
a-f]{12}";var PROBE_CONTAINER=new RegExp(`^buildmedic-probe-${UUID}$`);var PROBE_TAG=new RegExp(`^localhost/buildmedic-p\
robe:${UUID}$`);var TEST_TAG=new RegExp(`^localhost/buildmedic-(?:staged|test):${UUID}$`);var PROBE_LABEL_VALUE=new RegExp(
`^(\\d+)-${UUID}$`);async function checkLitter(session,engine,limits){const litter=[...await probeLeftovers(session),...await locks(
session)];const[old,young]=[litter.filter(({isOld})=>isOld),litter.filter(({isOld})=>!isOld)];const ofDebug=await findOld(
session);const run2=done=>remove(session,old,done);const fix=fixFor(engine,{kind:"chore",action:"remove-litter",what:"re\
move that",run:run2},limits);const findings=[...[...old.map(({what})=>what),...ofDebug].map(what=>warning("litter",what,
"left by a run that was killed","remove it with docker rm, rmi or volume rm",fix)),...young.map(({what})=>warning("litte\
r",what,"a running job may still use it","--fix removes that once it is an hour old"))];return findings.length>0?findings:
[ok("litter","buildmedic","has left nothing behind")]}async function remove(session,litter,{removed}){const kept=[];for(const{
what,remove:remove2}of litter){await remove2().then(()=>removed.push(what),error=>kept.push(`${what}: ${daemonMessage(error)}`))}
removed.push(...(await cleanOld(session)).removed);if(kept.length>0&&!session.signal.aborted)session.log.warn(`kept ${listSome(
kept)}`);return kept.length===0}async function probeLeftovers(connection){const litter=[];const add=(what,madeAt,remove2)=>litter.
push({what,isOld:Date.now()-madeAt>PROBE_LIFETIME_MS,remove:remove2});for(const{id,name,isRunning,createdAt}of await listContainers(
connection)){if(PROBE_CONTAINER.test(name)&&!isRunning)add(`container ${name}`,createdAt,()=>removeContainer(connection,
id,false))}for(const image of await listImages(connection)){for(const tag of image.tags.filter(each=>PROBE_TAG.test(each)||
TEST_TAG.test(each))){const taggedAt=(await inspectImage(connection,tag).catch(()=>null))?.taggedAt??Number.NaN;if(PROBE_TAG.
test(tag)||Date.now()-taggedAt>TEST_LIFETIME_MS)add(`tag ${tag}`,taggedAt,()=>untagKeepingImage(connection,image.id,tag))}
const madeAt=PROBE_LABEL_VALUE.exec(image.labels[PROBE_LABEL]??"")?.[1];if(madeAt&&image.tags.length===0)add(`image ${namesOf(
image).join()}`,Number(madeAt),()=>removeImage(connection,image.id))}return litter}async function locks(connection){return(await readQueue(
connection)).filter(({hasExpired})=>hasExpired).map(place=>({what:`volume ${listSome(place.volumes)}`,isOld:true,remove:()=>removePlace(
connection,place)}))}async function checkNetwork(session,builders){const faults=await downBridges(session,builders);return faults.map(({subject,
problem,hint})=>damage("network",subject,`${problem}, so a RUN on it reaches no host`,hint))}async function cachesOf(whole,builder){const stored=builder.hasSeveralCaches?storedBuilder(builder.name):null;if(!stored||
stored.nodes.length===1)return[{session:whole,builder,suffix:""}];const places=stored.nodes.map(async node=>{const session=onNode(
whole,stored,node);return{session,builder:await inspectBuilder(session.docker,builder.name,session.signal),suffix:` (nod\
e ${node.name})`}});return Promise.all(places)}function cacheOutOfReach(subject){const why="it has several pods, and bui\
ldx cannot be told which of them to ask";return notChecked("cache",subject,why,"delete a pod whose builds keep failing; \
Kubernetes starts a new one")}var import_promises3=__toESM(require_promises(),1);var import_node_path6=__toESM(require_node_path(),1);function checkBase(session,builder,base){const check=async context=>{await(0,import_promises3.writeFile)((0,import_node_path6.join)(
context,"Dockerfile"),`FROM ${base}
`);const flags=[{name:"builder",value:builder}];const request={context,flags,env:{BUILDX_GIT_INFO:"false"},stdinFile:null};
const dockerfile=parseDockerfile(await readDockerfile(session,request));const checkpoints=checkpointsOf(dockerfile,{steps:[],
legacy:false},null,new Map);const result=nothingChecked();const build3={session,request,platforms:[],legacy:false};const machine={
name:builder,bootedAt:0,isElsewhere:true};const options2={inDaemon:false,reader:readsEverything(),machine,predatesBoot:async()=>false};
await checkCheckpoints(build3,checkpoints,options2,result);return result};return inReusedContext(session,check,({damage:damage2})=>damage2.
some(({file,blob})=>!file&&!blob))}function contentReader(session,sound,show){const unread=[];return{unread,async images(all){for(const image of all)if(image.
error&&!/no such image/i.test(image.error))unread.push(uncheckedImage(image,image.error));const images=all.filter(({id,error})=>!sound.
has(id)&&!error);const progress=(done,total)=>show(`Reading layers: ${done} of ${total} images`);progress(0,images.length);
const result=await checkImages(session,images,progress);unread.push(...result.unread);for(const image of images){const isDamaged=result.
damage.some(({imageId})=>imageId===image.id);if(!isDamaged&&!result.unread.some(({id})=>id===null||id===image.id))sound.
add(image.id)}return result.damage},async base(builder,name){if(sound.has(name))return[];show(`Reading layers: ${name} o\
n the builder ${builder}`);const{damage:damage2,unchecked}=await checkBase(session,builder,name);unread.push(...unchecked.
map(why=>({id:name,message:`${name}: ${why}`})));if(damage2.length+unchecked.length===0)sound.add(name);return damage2}}}var BAD_DISK=/read-only file system|input\/output error|structure needs cleaning/;var MOST_UNCHECKED=5;function storeFindings(found,notRead,faults){
const{images,records,lostRecords,unchecked,imageIds}=found;const builder=`the builder ${found.builder.name}`;if(found.needsRestart){
const message=`its own folders are gone, so no image was checked: ${found.needsRestart}`;return[damage("daemon",DAEMON,message,
"run: sudo systemctl restart docker, and then buildmedic doctor --fix")]}const passed=[];if(found.builder.buildsInDaemon&&
images.length+unchecked.length===0){const message=["nothing to mount","it mounts"][imageIds.length]??"all mount";passed.
push(ok("images",counted(imageIds.length,"image"),message))}if(records&&basesOnlyInCache(found).length+lostRecords.length===
0)passed.push(ok("cache",builder,`lists ${counted(records.length,"record")}, ${formatBytes(sizeOf(records))}`));const notProbed=uncheckedFindings(
"images",builder,[...unchecked,...otherPlatforms(found)]);return[...passed,...faults,...notProbed,...notRead?contentFindings(
found,notRead,faults):[]]}function otherPlatforms({records}){return[...new Set(records?.flatMap(record2=>pulledFor(record2)??
[]))].filter(base=>pulledTops(records??[],base).length>1).map(id=>({id,message:`${id}: the cache also holds it for anoth\
er platform, which only a build can reach`}))}function faultsIn(engine,found,limits){const builder=`the builder ${found.
builder.name}`;const[hint,fix]=[hintFor2(engine,found,limits),fixFor(engine,found,limits)];const fault=(subject,{problem,
isInContents},where="")=>damage(isInContents?"contents":"images",subject,where+inShort(problem),hint,fix);const unlisted="\
its cache cannot be listed, because a record's files are gone";return[...found.images.map(image=>fault(namesOf(image).join(
", "),image)),...basesOnlyInCache(found).map(base=>fault(base.name,base,`in the cache of ${builder}, `)),...found.lostRecords.
length>0?[damage("cache",builder,unlisted,hint,fix)]:[]]}function contentFindings(found,notRead,faults){const{records,images}=found;
const builder=`the builder ${found.builder.name}`;const unknown=notRead.filter(({id})=>!images.some(image=>image.id===id));
const findings=uncheckedFindings("contents",builder,unknown);if(findings.length+faults.length===0){const what=found.builder.
buildsInDaemon?"images":"base images";findings.push(ok("contents",builder,`the files of its ${what} match their checksum\
s`))}const steps=(records??[]).filter(record2=>record2.type==="regular"&&!isBaseLayer(record2));const unread=steps.filter(
({shared})=>!shared||!found.builder.cacheStore?.sharesLayers);if(unread.length===0)return findings;const message=`only a\
 build can read its copies of ${counted(unread.length,"cached step")}`;return[...findings,warning("contents",builder,message,
"build with verify-contents: always to check those too")]}function uncheckedFindings(check,subject,all){const findings=all.
map(({id,message})=>BAD_DISK.test(message)?damage(check,subject,message,"check the disk under Docker's data root (dmesg)\
, then restart Docker"):{...notChecked(check,subject,message),unchecked:[id??subject]});findings.sort((a,b)=>Number(b.severity===
"damage")-Number(a.severity==="damage"));const more=findings.splice(MOST_UNCHECKED);const unchecked=more.flatMap(finding=>finding.
unchecked??[]);return more.length>0?[...findings,{...notChecked(check,subject,`${more.length} more`),unchecked}]:findings}
function inShort(problem){return/\/(overlay2|snapshots)\/.*no such file or directory/s.test(problem)?UNMOUNTABLE:problem}
function hintFor2(engine,found,limits){if(limits.prune==="never")return"--prune never, or BUILDMEDIC_PRUNE, forbids a re\
pair";if(engine.store?.allowsDeleting===false)return"--fix deletes nothing on this engine; remove what is named here";const{
obstacle}=plan(engine,found,limits);if(!obstacle)return`remove what is named here, then run: ${pruneCommand(found.builder)}`;
const orAdd=obstacle.liftedBy?`, or add --${obstacle.liftedBy.name} ${obstacle.liftedBy.value}`:"";return`--fix leaves t\
his alone, because ${obstacle.message}; ${obstacle.hint}${orAdd}`}function storeCheck(session,engine,limits,showReading){const{builder}=engine;const suspects=new Set;const sound=new Set;
return async earlier=>{const names=builder.buildsInDaemon?await checkNames(session,engine,limits):[];const reader=showReading?
contentReader(session,sound,showReading):void 0;const found=await scan(session,engine,{...noClues,everyImage:true,bases:[
...suspects],reader,repairedBases:earlier.flatMap(repaired=>repaired.plan.repairedBases??[])});for(const{name}of found.bases)
if(!builder.buildsInDaemon||name.includes("@"))suspects.add(name);const unlisted=found.records||found.needsRestart?[]:[await whyNotListed(
session,builder)];const faults=splitDamage(engine,found,limits).flatMap(part=>faultsIn(engine,part,limits));return[...names,
...unlisted,...storeFindings(found,reader?.unread,faults)]}}async function checkNames(session,engine,limits){const removed=await listRemovedNames(
session);const run2=()=>restoreAll(session,removed);const fix=fixFor(engine,{kind:"chore",action:"restore-names",what:"g\
ive it back",run:run2},limits);const message="a repair began to replace it, and has not given the name back";return removed.
map(each=>damage("images",each.names.join(", "),message,`run: ${commandsToRestore(each)}`,fix))}function splitDamage(engine,found,limits){
const parts=faultsOf(found).map(fault=>({...found,...fault,lostRecords:[]}));const held=parts.filter(part=>plan(engine,part,
limits).obstacle);const free=parts.filter(part=>!held.includes(part));const[images,bases]=[free.flatMap(part=>part.images),
free.flatMap(part=>part.bases)];return[{...found,images,bases},...held]}async function whyNotListed(session,builder){const subject=`\
the builder ${builder.name}`;const message=await listRecords(session,builder).then(()=>"the first try to list it failed",
messageOf);if(!showsDamage({status:"fails",message}))return notChecked("cache",subject,message);const command=session.docker.
buildx?`docker buildx prune --builder ${builder.name}`:"docker builder prune";return damage("cache",subject,`its cache c\
annot be listed: ${message}`,`run: ${command} --all`)}var MOST_ROUNDS=4;async function repairAll(session,first,check,limits,listener){const remedies=[];const wanted=first.find(
({fix})=>fix);if(!wanted?.fix)return{findings:first,remedies};const earlier=[];let tried=[];let findings=first;const nextDamage=async()=>{
findings=await check(earlier);const next=findings.find(({fix})=>fix&&!tried.some(other=>isSameFix(fix,other)))?.fix;if(!next||
earlier.length===MOST_ROUNDS)return null;tried=next.damage.kind==="builder-database"?[next]:[...tried,next];listener.findings(
findings.flatMap(finding=>finding.fix===next?{...finding,hint:""}:[]));return next.damage};try{for(;;){const repaired=await repair(
session,wanted.fix.engine,{kind:"check",check:nextDamage},limits);if(repaired.plan.actions.length===0)break;earlier.push(
repaired);for(const remedy of repaired.remedies.filter(isWorthTelling)){remedies.push(remedy);listener.remedy(remedy)}}}catch(error){
session.signal.throwIfAborted();findings=[...first,damage(wanted.check,wanted.subject,`it was not repaired: ${messageOf(
error)}`,AGAIN)]}return{findings:afterRepairs(first,findings,remedies),remedies}}var AGAIN="run buildmedic doctor --fix \
again; if this stays, read the daemon's log";function isWorthTelling(remedy){return!remedy.ok||changedSomething(remedy)||
["start-builder","restore-names"].includes(remedy.action)}function afterRepairs(before,after,remedies){if(hasDamage(after))
return after;const repaired=before.filter(({fix})=>fix);const hasFailed=remedies.some(({action})=>!remedies.findLast(later=>later.
action===action)?.ok);const isNewlyUnchecked=({check,unchecked=[]})=>unchecked.some(id=>!before.some(finding=>finding.check===
check&&finding.unchecked?.includes(id)));const isUnproved=hasDamage(repaired)&&after.some(isNewlyUnchecked);if(!hasFailed&&
!isUnproved)return after;const why=hasFailed?"its repair failed":"no check has shown that it is repaired";return[...after,
...repaired.map(({check,subject,message})=>damage(check,subject,`${message}; ${why}`,AGAIN))]}async function runDoctor(session,options2,listener){const{limits,fix}=options2;const checkup={findings:[],rounds:[]};const run2=async(name,subject,check,{
within=session,of}={})=>{const guarded=async earlier=>{const findings2=await check(earlier).catch(error=>[notChecked(name,
subject,error)]);session.signal.throwIfAborted();return findings2};const began=performance.now();const first=await guarded(
[]);const durationMs=Math.round(performance.now()-began);const{findings,remedies}=fix?await repairAll(within,first,guarded,
limits,listener):{findings:first.map(withOffer),remedies:[]};const shared=of===void 0?null:await findSharedBuilder(session.
docker,of);checkup.rounds.push({found:first,durationMs,remedies,sharedBuilder:shared&&addressOf(shared)});listener.findings(
findings);checkup.findings.push(...findings);return findings};const names=options2.builders.length>0?options2.builders:[
null];const noDaemon=await checkNeedlessDaemon(session,names);if(hasDamage(await run2("daemon",DAEMON,async()=>noDaemon?
[noDaemon]:checkDaemon(session))))return checkup;const store=noDaemon?null:await findStore(session);const daemon=await daemonEngine(
session,store).catch(()=>({builder:daemonBuilder("default",store),store}));if(!noDaemon)await run2("litter","buildmedic",
()=>checkLitter(session,daemon,limits));const caches=noDaemon?[]:[{session,builder:daemon.builder,suffix:""}];for(const name of names){
const check=async earlier=>[await checkBuilder(session,daemon,name,limits,earlier)];const[chosen]=await run2("builder",name??
"the selected builder",check,{of:name});if(chosen?.builder&&!chosen.builder.buildsInDaemon)caches.push(...await cachesOf(
session,chosen.builder))}const builders=caches.map(({builder})=>builder);if(!noDaemon)await run2("network","the daemon's\
 bridges",()=>checkNetwork(session,builders));for(const{session:within,builder,suffix}of caches){const[engine,subject]=[
{...daemon,builder},`the builder ${builder.name}`];const runThere=(name,check)=>{const named=async earlier=>(await check(
earlier)).map(finding=>({...finding,subject:finding.subject+suffix}));return run2(name,subject+suffix,named,{within,of:builder.
name})};await runThere("disk",()=>checkDisks(within,engine,limits));if(builder.hasSeveralCaches)await runThere("cache",async()=>[
cacheOutOfReach(subject)]);else await runThere("images",storeCheck(within,engine,limits,options2.deep?listener.progress:
null))}return checkup}function withOffer(finding){return finding.fix?{...finding,hint:`--fix would ${describeFix(finding.
fix)}`}:finding}var[SEVERITY_WIDTH,CHECK_WIDTH]=[9,10];function row(severity,check,text){return`${severity.padEnd(SEVERITY_WIDTH)}${check.
padEnd(CHECK_WIDTH)}${plainLine(text)}
`}function renderFindings(findings){const rows=findings.map(({severity,check,subject,message,hint},index)=>{const help=hint&&
hint!==findings[index+1]?.hint?row("","",`help: ${hint}`):"";return row(severity,check,`${subject}: ${message}`)+help});
return rows.join("")}function renderRemedy(remedy){return row("fix","",describeRemedy(remedy))}function renderVerdict({findings,
rounds},deep){const count=wanted=>findings.filter(({severity})=>severity===wanted).length;const warnings=count("warning")>
0?`, with ${counted(count("warning"),"warning")}`:"";const triedToFix=rounds.some(({remedies})=>remedies.length>0);if(hasDamage(
findings))return`The engine is ${triedToFix?"still ":""}damaged: ${counted(count("damage"),"fault")}${warnings}.
`;if(!isHealthy(findings))return`No damage was found, but not everything could be checked${warnings}.
`;if(deep&&!warnings)return`The engine is sound${triedToFix?" now":""}.
`;const limit=deep?"":" Only --deep reads the layers' files.";return`No damage ${triedToFix?"is left":"was found"}${warnings}\
.${limit}
`}function renderJson({findings,rounds}){const remedies=rounds.flatMap(round=>round.remedies);const listed=findings.filter(
({severity})=>severity!=="ok").map(({check,severity,subject,message,hint})=>({check,severity,subject,message,hint}));return`${JSON.
stringify({version:1,healthy:isHealthy(findings),findings:listed,remedies},null,2)}
`}var codes={daemon:"engine/unavailable",builder:"engine/unavailable",network:"run/network",disk:"engine/disk-full"};function failureAmong(findings){
const found=findings.find(({severity})=>severity==="damage");if(!found)return null;const code=codes[found.check]??"engin\
e/cache-corrupt";return createFailure(code,`${found.subject}: ${found.message}`,found.hint,{owner:"platform"})}function logCheckup({
findings,rounds},warn){const attempts=rounds.map(({found,...round})=>({failure:failureAmong(found),keptGoing:false,...round})).
filter(({failure,remedies})=>failure||remedies.length>0);const outcome=timed({...outcomeOf(failureAmong(findings)),attempts});
if(outcome.diagnosis||attempts.length>0)logReport(outcome,createRedactor([]),warn,"doctor")}var options={deep:{type:"boolean",default:false},fix:{type:"boolean",default:false},json:{type:"boolean",default:false},
builder:{type:"string"},prune:{type:"string"},"remove-damaged-images":{type:"string"}};var DAMAGED_EXIT_CODE=exitCodeOf(
createFailure("engine/cache-corrupt","",""));var CLEAR_LINE="\r\x1B[K";async function doctorCommand(args){const{json,...wanted}=parse(
args);const signal=catchStopSignals();for(const stream of[process.stdout,process.stderr])stream.on("error",()=>{});const print2=(stream,text)=>{
if(wanted.deep)showProgress("");stream.write(text)};const listener={findings:findings=>print2(process.stdout,json?"":renderFindings(
findings)),remedy:remedy=>print2(process.stdout,json?"":renderRemedy(remedy)),progress:showProgress};const said=new Set;
const log={info:message=>{if(!said.has(message))print2(process.stderr,`${message}
`);said.add(message)},warn:message=>print2(process.stderr,`warning: ${message}
`),relay:produce=>produce(async()=>{})};const checkup=await withSession({log,redact:createRedactor([]),signal,scratch:createScratch(
(0,import_node_os3.tmpdir)())},session=>runDoctor(session,wanted,listener)).catch(error=>{print2(process.stdout,"");if(signal.
aborted)throw new Refusal("cancelled","the check was cancelled","run it again when it is wanted");const{message,hint}=failureOf(
error);const findings=[damage("daemon",DAEMON,message,hint)];listener.findings(findings);return{findings,rounds:[]}});if(wanted.
fix)logCheckup(checkup,log.warn);print2(process.stdout,json?renderJson(checkup):renderVerdict(checkup,wanted.deep));return hasDamage(
checkup.findings)?DAMAGED_EXIT_CODE:0}function showProgress(text){const{isTTY,columns}=process.stderr;if(isTTY&&process.
env.TERM!=="dumb")process.stderr.write(CLEAR_LINE+text.slice(0,(columns||80)-1))}function parse(args){const{deep,fix,json,
...settings}=parseStrictly("doctor",{args,options}).values;const given=new Map(Object.entries(settings));const limits=parseSettings(
name=>given.get(name)??"",process.env);return{deep,fix,json,builders:limits.builders,limits}}var PREFIXED=/^ *(?:#\d+ |\d+\.\d+ |> \[|container_linux\.go:|runc run failed: )/;var OWN_LINE=/^ *(?:#\d+(?: |$)|\d+\.\d+(?: |$)|> |=> |-{6}|\S+:\d+$|ERROR|[Ee]rror:|WARN|failed to solve|executor failed running \[|buildx |\d+ warnings? found)/;
var STEP_TEXT=/^ *(?:#\d+ (?:ERROR:|\d+\.\d+)|\d+\.\d+|container_linux\.go:\d+:|runc run failed:) |^ *(?:#\d+|>) \[[^\]]{0,200}\] RUN .*[^:]$/;
var NARROWEST=60;var WIDEST=400;var MAX_JOINED=8192;var WINDOWS_STATUS=/^[2-4]\d{9}$/;function wouldWrap(line,next,width){
return width<=WIDEST&&line.length+1+(next.trimStart().split(" ",1)[0]??"").length>=width-2}function createUnwrapper(onLine){
let held="";let lastPiece="";let lastIndent=0;let width=0;let fullLines=0;function end(){if(held!=="")onLine(held);held=
""}function read(line,indent){const columns=lastPiece.length+(indent===0?lastIndent:0);if(line.length>width)fullLines=0;
width=Math.max(width,line.length);if(line.length===width)fullLines++;const open=Math.max(width,columns)>=NARROWEST&&held.
length<MAX_JOINED;const breaks=wouldWrap(lastPiece,line,width)||STEP_TEXT.test(held)&&lastPiece.length<=WIDEST&&wouldWrap(
lastPiece.padStart(columns),line,NARROWEST)&&!FINAL_ERROR.test(line);const whole=withWholeCode(held,line,columns>=width&&
(fullLines>1||PREFIXED.test(held)));if(whole!==null)held=whole;else if(open&&PREFIXED.test(held)&&!OWN_LINE.test(line)&&
breaks)held+=columns<width?` ${line.trimStart()}`:line;else{end();held=line}lastPiece=line;lastIndent=indent}return{read,
end,width:()=>width}}function withWholeCode(line,next,fillsWidth){const digits=/^\d+$|^\d{1,2}(?= ?(?:Error|ERROR|make)\b)/.
exec(next)?.[0];const code=digits&&/code: (-?\d+)$/.exec(line)?.[1];if(!code)return null;if(Number(code)>255||WINDOWS_STATUS.
test(code+digits))return line+digits;if(Number(code+digits)>255)return null;return!fillsWidth&&(digits==="1"||digits===code)?
line.slice(0,-code.length-1):line+digits}var SHORTEST_PIECE=40;var LONGEST_PIECE=250;var LONGEST_JOINED=2e3;function rejoinings(lines,width){const wasFolded=(piece,next)=>piece.
length>=SHORTEST_PIECE&&wouldWrap(piece,next,width);const wasCut=(piece,next)=>piece.length>=width-1&&wasFolded(piece,next);
return[rejoin(lines,wasCut,width),rejoin(lines,wasFolded,width),rejoin(lines,wasFolded,Infinity)]}function readingsOf(lines,width){
const atAnyWidth=(piece,next)=>piece.length<=LONGEST_PIECE&&wouldWrap(piece,next,SHORTEST_PIECE+3);const ownWidth=Math.max(
...lines.slice(0,3).map(({length})=>length));const guessed=[Infinity,ownWidth,0].map(each=>rejoin(lines,atAnyWidth,each));
const all=[lines,...rejoinings(lines,width).reverse(),...guessed];return[...new Set(all.map(([text=""])=>text.replace(/ (?= )| (?=: )(?<=\w{20} +)/g,
"").trim()))]}function rejoin(pieces,continues,width){const lines=[];for(const[index,text]of pieces.entries()){const piece=pieces[index-
1]??"";const start=continues(piece,text)&&(lines.at(-1)?.length??0)<LONGEST_JOINED?lines.pop():null;lines.push(start?start+
(piece.length<width?" ":"")+text:text)}return lines}var BAKE_ERROR=/(?:^\W*|ERROR: |failed with: )target ([\w.-]+): /;var COMPOSE_1_ERROR=/\bService '([^']{1,200})' failed to build/;
var COMPOSE_PROGRESS=/^\W*Service ([\w.-]+) +Building\b/;function failedTarget(log,step){const namesBy=pattern=>log.rest.
flatMap(line=>pattern.exec(line)?.[1]??[]);const named=namesBy(COMPOSE_1_ERROR).at(-1)??(log.legacy?null:namesBy(BAKE_ERROR).
at(-1));return named??targetShownBy(log,step)??only(namesBy(COMPOSE_PROGRESS))}function targetShownBy({steps,frame,legacy,
whole},step){if(legacy)return null;const targets=new Set([...steps,...step?[step]:[]].filter(startsWithTarget).map(firstWordOf));
if(step)return targets.has(firstWordOf(step))?firstWordOf(step):null;if(!frame||!whole)return null;const isCleared=({index,
operation,title})=>index!==null||operation==="load-definition"&&!title.endsWith(` ${frame.file.replace(/^.*[/\\]/,"")}`);
const cleared=new Set(steps.filter(isCleared).map(firstWordOf));return only([...targets].filter(target=>!cleared.has(target)))}
function startsWithTarget({label,index,phase}){const[first="",...others]=label.split(" ");if(first===""||first.includes(
"/"))return false;if(index!==null)return others.length>0;return others.at(-1)==="internal"||others.length===0&&/^(?:export|write|push|cache-export)$/.
test(phase??"")}function firstWordOf({label}){return label.split(" ",1).join("")}var BEFORE_CODE=/(?:returned a non-zero|(?:did not complete successfully|\]): exit) code:?$/;function explain(log){const diagnosis=diagnoseSaved(
log);return diagnosis&&{...diagnosis,failure:{...diagnosis.failure,target:failedTarget(log,diagnosis.step)}}}function explainTargets(log){
const first=explain(log);if(!first?.failure.target)return first?[first]:[];const found=new Map([[first.failure.target,first]]);
for(const error of log.errors.filter(({step,certain})=>certain&&step?.error&&step!==first.step)){const target=targetShownBy(
log,error.step);const draft=target&&!found.has(target)?bestReading([error],log):null;const diagnosis=draft&&complete(draft,
{...log,frame:null});if(target&&diagnosis&&failedByItself(diagnosis,first))found.set(target,{...diagnosis,failure:{...diagnosis.
failure,target}})}return[...found.values()]}function showsBuild({log,hasFailed},[first]){if(log.steps.length>0||!first)return true;
return log.errors.some(({certain})=>certain)||hasFailed&&first.failure.kind!=="unknown"}function diagnoseSaved(log){const isError=line=>line.
startsWith("ERROR: ")&&classify(line,{certain:false});if(log.wroteResult&&!log.rest.some(line=>isError(line.trim())))return null;
for(const readings of log.readings){const draft=bestReading(readings,log);if(draft)return complete(draft,log)}const cutShort=runCutShort(
log)??stepCutShort(log);if(cutShort)return complete(cutShort,log);const message=log.steps.length>0?"the log ends before \
the build does":"found no Docker build in this text";return unrecognised(log,message,"save the whole log with: docker bu\
ild --progress=plain . > build.log 2>&1")}function bestReading(readings,log){const ended=readings.find(({process:process2})=>process2?.
ended);if(ended)return wrappedProcess(ended,log);const drafts=readings.flatMap(error=>{const draft=lookUp(error,log);return draft&&
(error.certain||!error.amidOutput||/^(?:engine|dockerfile|run)\//.test(draft.code))?draft:[]});return drafts.sort((a,b)=>a.
rank-b.rank)[0]??null}function wrappedProcess({process:process2,step,output},{width}){const isDoubtful=process2?.ended&&
!step?.legacy&&mayBeStartupError(output,process2.ended.exitCode);const known=isDoubtful?{...process2,ended:{exitCode:null,
outOfMemory:false}}:process2;const asItStands=failedProcess({process:known,step,output});if(asItStands.code!=="run/exit")
return asItStands;const texts=output.map(({text})=>text);const shorter=rejoinings(texts,width).filter(({length})=>length<
output.length);const rejoined=shorter.map(lines=>failedProcess({process:known,step,output:numbered(lines)}));return rejoined.
find(({code})=>code!=="run/exit")??asItStands}function runCutShort(log){const{errors,failedStep,legacy}=log;const error=errors.
find(({certain})=>certain);const step=error?error.step:failedStep;const isRun=error?error.process?.cut:step?.phase==="ru\
n"&&!legacy;const output=step?.keptOutput??[];if(!(isRun&&output.length>0)&&!BEFORE_CODE.test(error?.text??""))return null;
return wrappedProcess({process:null,step,output},log)}function stepCutShort({steps,errors}){const step=steps.at(-1);if(step?.
status!=="failed"||errors.some(({certain})=>certain))return null;const match=classify(step.error??"",{certain:true,phase:step.
phase});return match&&{...match,cause:step.error||`${step.name} failed`,step}}var INVOKED=/\b(?:(?:docker(?: buildx)?|podman|buildah|nerdctl) (?:build|bake|bud)|(?:docker|podman)[ -]compose\b.{0,300}? (?:build|--build))(?: |$)|^\[\+\] Building |^WARN\[\d+\] |^Emulate Docker CLI using podman/;
var EXPLANATION=/^\s*(?:(?:denied|unknown|unauthorized|toomanyrequests|unsupported|(?:name|blob|manifest|tag) [a-z ]{1,30}): |["{}\]<])/i;
var BUILDAH_ERROR_LIST=/^Error: \d+ errors occurred:$/;var BEFORE_BUILDAH_ERROR=/^(.*\S)Error: building at STEP "/;var REFUSAL=/\b(?:error|fail|cannot|can't|unable|invalid|unknown|unsupported|missing|must|require|not?\b)/i;
var MAX_REFUSAL_LINES=3;var MAX_LINES=30;function possibleErrors(stream,amidOutput,width){const{legacy}=stream.facts;const afterStep=legacy&&
!amidOutput||stream.unfinished.some(({status})=>status==="failed");const scan2=(lines,late2)=>lines.flatMap((line,index)=>{
if(NOISE.test(line))return[];const final=FINAL_ERROR.test(line);const fromDaemon=!amidOutput&&/^\W*(?:ERROR: )?Error response from daemon: /.
test(line);const refused=late2&&(fromDaemon||ERROR_START.test(line)&&INVOKED.test(lines[index-1]??""));const certain=final||
refused||late2&&afterStep&&(index===0||ERROR_START.test(line));const pieces=upToTrailer(lines.slice(index,index+MAX_LINES));
const nextError=pieces.findIndex((next,at)=>at>0&&ERROR_START.test(next));const own=pieces.slice(0,nextError===-1?void 0:
nextError);const readings=[...final?explained(own,stream):[],...readingsOf(own,width)].map(text=>{const error=errorIn(stream,
text,amidOutput,certain);const lacksPrefix=late2&&error.process&&(legacy||!error.step?.output.length);return lacksPrefix?
{...error,output:outputIn(linesBefore(lines,index,error.step),line,legacy)}:error});return[{readings,certain,final}]});const late=scan2(
stream.messages,true);const early=scan2(stream.earlier,false);const others=late.filter(({final})=>!final);const all=[...late.
filter(({final})=>final).reverse(),...amidOutput?others.reverse():others,...early.filter(({final})=>final).reverse(),...legacy?
[]:early.filter(({final})=>!final).reverse()];return[...all.filter(({certain})=>certain).map(({readings})=>readings),...stepErrors(
stream,amidOutput).map(error=>[error]),...all.filter(({certain})=>!certain).map(({readings})=>readings),...refusalIn(stream)]}
function refusalIn(stream){const{facts,messages}=stream;const start=messages.findLastIndex(line=>INVOKED.test(line));const hasStarted=start>=
0||facts.steps.length>0;if(!hasStarted||facts.steps.some(({operation})=>operation!=="load-bake-files"))return[];const said=upToTrailer(
messages.slice(start+1).filter(line=>!NOISE.test(line)));const text=said.join(" ");return said.length<=MAX_REFUSAL_LINES&&
REFUSAL.test(text)?[[errorIn(stream,`ERROR: ${text}`,false)]]:[]}function explained([first="",...after],{earlier}){const end=after.
findIndex(line=>FINAL_ERROR.test(line)||!(EXPLANATION.test(line)||earlier.includes(line)));const rest=after.slice(0,end===
-1?void 0:end);const isAnswer=/\b[45]\d\d\b|\b(?:denied|unknown|unauthorized):/.test(first)&&!parseProcessError(first);return isAnswer&&
rest.length>0?[[first,...rest].map(line=>line.trim()).join(" ")]:[]}function outputIn(lines,error,legacy){const listed=lines.
findLastIndex(({text})=>BUILDAH_ERROR_LIST.test(text));const unfinished=numbered(BEFORE_BUILDAH_ERROR.exec(error)?.slice(
1)??[],(lines.at(-1)?.number??0)+1);const before=listed===-1?lines.concat(unfinished):lines.slice(0,listed);const repeated=before.
findIndex(({text})=>/returned a non-zero code|did not complete successfully/.test(text));const begun=error.includes("The\
 command '")?-1:before.findLastIndex(({text})=>text.includes("The command '"));const end=repeated===-1||legacy?begun:repeated;
return before.slice(0,end===-1?void 0:end)}function linesBefore(messages,index,step){const printed=step?.legacy?outputOf(
step,false):[];const end=printed.findLastIndex(({text})=>text===messages[index]);return end===-1?numbered(messages.slice(
0,index)):printed.slice(0,end)}var OPENING=/#\d{1,4} (?:building with "|\[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] )|Step \d{1,4}(?:\/\d{1,4})? : [A-Z]{3}|Sending build context to |\[\+\] Building |=> (?:ERROR |CACHED )?\[|> \[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] /;
var OWN_START=/^ *(?:#\d+ |\d+\.\d+ |--->|=> )/;var WIDEST2=120;function createMarginRemover(){let margin=null;let settled=false;
return line=>{if(!settled){const found=OWN_START.test(line)?0:line.search(OPENING);settled=found>=0&&found<=WIDEST2;if(settled)
margin=shapeOf(line.slice(0,found).trim())}return margin?line.replace(margin,""):line}}function shapeOf(text){if(text===
"")return null;const literal2=text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");return new RegExp(`^ *${literal2.replace(/\d+/g,
"\\d+").replace(/\s+/g,"\\s+")}(?:\\s|$|(?=#))`)}var import_node_util5=__toESM(require_node_util(),1);var JOB=/^(?:([^\t]{1,200})\t[^\t]{1,200}\t(?=\d{4}-)|\[([a-z][^\]/]{0,100}\/[^\]]{1,200})\] +\|)/i;function jobOf(line){
const[,viewed,acted]=JOB.exec(line)??[];const name=viewed??acted;return name?visibleText(name).trim():null}var PREFIXES=new RegExp(
`^${[/(?:[^\t]{1,200}\t){2}(?=\d{4}-)/,/ {0,8}\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| UTC)?\]?:?(?: \d\d[OE]\+?)?(?:[ \t]|$)/,
/\[?\d\d:\d\d:\d\d(?:\.\d{1,9})?\]?(?:[ \t]|$)/,/Step #\d+(?: - "[^"]{0,100}")?: /,/(?:\[(?:INFO|ERROR|WARN(?:ING)?|DEBUG)\]|remote:) /,
/(?:\[[^\]]{1,100}\] +|[a-zA-Z][\w.-]{0,80} +)\| /,/##\[(?:error|group|debug)\]|::error::/,/(?:INFO|FATA)\[\d{4}(?:-[\dT:Z+-]{10,30})?\] /].
map(prefix=>`(?:${prefix.source})?`).join("")}`);var BOLD=/(?<!\S)\*\*(\w[^*]{0,300}[^*\s/])\*\*(?![*/])/g;function withPlainSpacing(text){
return text.replace(/[\r\u0085\u2028\u2029]/g,"\n").replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g," ").replace(
/[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g,"")}function withoutDecoration(line){const isPlain=line.
search(CONTROLS)===-1;const text=isPlain?line:(0,import_node_util5.stripVTControlCharacters)(line).replace(CONTROLS,"");
return text.slice(PREFIXES.exec(text)?.[0].length).replace(BOLD,"$1").trimEnd()}var FIRST_LINE=/^(?:#0 building with "|#1 \[[^\]]{0,200}internal\] (?:load|boot)|\[\+\] Building .*\(0\/\d|Sending build context|Step 1\/\d+ : |(?:\[[^\]]{1,60}\] ){0,2}STEP 1[/:]|Resolved base name |Retrieving image manifest )/;
var EXPORT_LINE=/^(?:#\d+|=>(?: =>)?) (?:exporting|naming) to /;var NO_OUTPUT=/^ *(?:WARNING: |WARN\[\d+\] |time=.{0,60}msg=")No output specified /;
function createSavedRecorder(){const startBuild=()=>createStreamReader({saved:true});let[reader,ended,leftInCache]=[startBuild(),
false,false];const unwrapper=createUnwrapper(indented=>{const line=indented.trimStart();if(ended&&FIRST_LINE.test(line))
[reader,ended,leftInCache]=[startBuild(),false,false];if(reader.readProgress(line,indented))ended=reader.isLegacy()?reader.
legacy.facts.built:ended||EXPORT_LINE.test(line);else{ended=reader.messages.add(indented)||ended;leftInCache||=NO_OUTPUT.
test(line)}});const withoutMargin=createMarginRemover();function read(raw){const line=withoutMargin(withoutDecoration(raw));
if(line!=="")unwrapper.read(line,visibleText(raw).length-line.length)}const splitter=createLineSplitter(read);return{read,
write:text=>splitter.write(withPlainSpacing(text)),finish(){splitter.end();unwrapper.end();const stream=reader.result();
const readings=possibleErrors(stream,reader.legacy.inContainer(),unwrapper.width());const rest=stream.messages.filter(line=>!NOISE.
test(line));return{...stream.facts,errors:readings.flatMap(([first])=>first??[]),failedStep:stepFor(stream),whole:stream.
facts.steps.some(({operation})=>operation==="load-definition"),readings,width:unwrapper.width(),rest,wroteResult:wroteResult(
stream,leftInCache)&&!rest.some(line=>FINAL_ERROR.test(line))}}}}function wroteResult({facts,unfinished,messages,built},leftInCache){
if(/^sha256:[0-9a-f]{64}$/.test(messages.join("\n"))&&unfinished.length===0)return true;if(facts.legacy)return built;if(facts.
frame||unfinished.some(step=>step.status==="failed"&&isFatal(step)))return false;const exports=facts.steps.filter(({phase})=>/^(?:export|write|load|push|cache-export)$/.
test(phase??""));const instructions=facts.steps.filter(({index,phase})=>index!==null&&phase!=="pull");const reachedEnd=exports.
length>0||leftInCache&&instructions.length>0;return reachedEnd&&[...exports,...instructions].every(hasSucceeded)}var ROOM={all:64e6,least:1e5,most:8e6};function createJobsRecorder(onEnd){let started=0;const start=()=>({recorder:createSavedRecorder(),
order:started++,size:0,hasFailed:false});const open=new Map;let current=null;let held=0;function end(job,{recorder,size,
hasFailed}){open.delete(job);held-=size;onEnd({job,log:recorder.finish(),hasFailed})}const splitter=createLineSplitter(line=>{
const job=jobOf(line)??current;const earlier=open.get(job);if(earlier?.hasFailed&&line.includes("##[group]Run "))end(job,
earlier);const state=open.get(job)??start();if(job!==current)open.delete(job);open.set(job,state);current=job;state.recorder.
read(line);state.hasFailed||=line.includes("##[error]");const size=Math.min((state.size||ROOM.least)+line.length,ROOM.most);
held+=size-state.size;state.size=size;if(held<=ROOM.all)return;for(const oldest of open)if(held>ROOM.all)end(...oldest)});
return{write:text=>splitter.write(withPlainSpacing(text)),finish(){splitter.end();if(open.size===0)open.set(null,start());
for(const each of[...open].sort(([,a],[,b])=>a.order-b.order))end(...each)}}}var import_node_fs8=__toESM(require_node_fs(),1);var import_promises4=__toESM(require_promises2(),1);var import_encoding_sniffer=__toESM(require_encoding_sniffer(),1);async function readText(file,what,use){try{const texts=new import_encoding_sniffer.DecodeStream({transportLayerEncodingLabel:"\
utf-8"});await Promise.all([(0,import_promises4.pipeline)(file==="-"?process.stdin:(0,import_node_fs8.createReadStream)(
file),texts),use(texts)])}catch(error){const message=`cannot read ${file==="-"?"standard input":file}: ${messageOf(error)}`;
throw new Refusal("config/invalid",message,`give the path of ${what}, or - for standard input`)}}async function explainCommand(args){const options2={json:{type:"boolean"}};const{values,positionals:files}=parseStrictly(
"explain",{args,options:options2,allowPositionals:true});if(files.length>1)throw usage(`explain reads one log, but got ${files.
length}`);if(files.length===0&&process.stdin.isTTY)throw usage("explain got no log to read","name its file, or pipe it i\
n");const explained2=await explainJobs(files[0]??"-");if(values.json)console.log(JSON.stringify(jsonOf(explained2),null,
2));else console.log(explained2.map(({text})=>text).join("\n\n")||"The build succeeded.");return 0}async function explainJobs(file){
const builds=new Map;let withoutBuild=[];await record(file,ended=>{const{job,log,hasFailed}=ended;const diagnoses=explainTargets(
log);const heading=job===null?"":`job ${job}:
`;const explained2=diagnoses.map(each=>({job,failure:each.failure,text:heading+renderDiagnosis(each)}));if(showsBuild(ended,
diagnoses)){builds.delete(job);builds.set(hasFailed?Symbol():job,explained2)}else if(withoutBuild.every(({failure})=>failure.
kind==="unknown"))withoutBuild=explained2});const isCutShort=({failure})=>Number(failure.kind==="unknown"||failure.kind===
"cancelled");return builds.size===0?withoutBuild:[...builds.values()].flat().sort((a,b)=>isCutShort(a)-isCutShort(b))}function jsonOf(explained2){
const[first,second]=explained2;if(!first||first.job===null&&!second)return first?.failure??null;const failures=explained2.
map(({job,failure})=>({job,...failure}));return{...failures[0],failures}}async function record(file,onEnd){const recorder=createJobsRecorder(
onEnd);await readText(file,"a saved build log",async texts=>{for await(const text of texts)recorder.write(text)});recorder.
finish()}var overview=`buildmedic runs a Docker build and takes care of its failures.

Usage:
  buildmedic build     build an image, as docker build does
  buildmedic bake      build the targets of a Bake file, as docker buildx bake does
  buildmedic compose   build the services of a Compose project, as docker compose build does
  buildmedic explain   say why the build in a saved log failed
  buildmedic debug     open a shell in a build step
  buildmedic doctor    check a Docker engine for damage, and repair it
  buildmedic report    sum up the report logs of many runners
  buildmedic --version

Run buildmedic COMMAND --help for a command's options and examples.
`;var buildOptions2=`  --test COMMANDS               run them on $IMAGE before any tag is pushed or loaded; may be repea\
ted
  --retry-on LIST               auto (default), none, or kinds, reasons and kind/reason pairs
  --retry-on-output TEXT        retry a failed RUN that printed this text; may be repeated
  --max-attempts N              builds in all (4)
  --retry-delay SECONDS         before the first back-off; it doubles (2)
  --attempt-timeout SECONDS     stop an attempt after this long
  --stall-timeout SECONDS       stop an attempt when a step shows no output or progress for this long
  --prune LEVEL                 auto (default), all, targeted or never
  --remove-damaged-images WHICH replaceable (default), all or none
  --verify-load=false           skip the proof that a loaded image is usable
  --verify-contents WHEN        check the files in reused layers: auto (default), on-failure, always or never
  --verify-push=false           skip the proof that the registry serves what was pushed
  --explain-changes=false       keep no record of the inputs, and do not say what changed
  --debug-files GLOB            copy these files out of a failed RUN; may be repeated
  --report FILE                 write the failure, the attempts, the steps and the deliveries as JSON
  --github                      write the action's outputs, annotations and summary`;var targetOptions=noun=>`  --keep-g\
oing                  after a ${noun} fails, finish those that do not depend on it
  --all-or-nothing              push and load only once every ${noun} has built
${buildOptions2}`;var buildExitCodes=`Exit codes: a failed RUN's or test's own code; 1 for other faults of the applicati\
on;
125 for faults of the platform; 130 when cancelled.`;var build2=`buildmedic build builds an image, repairs the engine if\
 it is at fault, and proves that the image arrived.

Usage:
  buildmedic build [options] [docker build arguments]

It takes the arguments of docker build, such as -t, -f, --build-arg, --secret and --push.

Options:
${buildOptions2}

Examples:
  buildmedic build -t app .
  buildmedic build --push -t registry.example.com/app:1.2 .
  buildmedic build --retry-on auto,run/network --report report.json -t app .

${buildExitCodes}
`;var bake2=`buildmedic bake builds the targets of a Bake file, and takes care of each one's failures.

Usage:
  buildmedic bake [options] [bake arguments]

It takes the arguments of docker buildx bake, such as targets, a URL, -f, --set, --load and --push.
--metadata-file is also written after a failure, for the targets that finished.

Options:
${targetOptions("target")}

Examples:
  buildmedic bake --load
  buildmedic bake --keep-going api web
  buildmedic bake --push --all-or-nothing --metadata-file metadata.json release

${buildExitCodes} The first target to fail decides.
`;var compose2=`buildmedic compose build builds the services of a Compose project, and takes care of each one's failures\
.

Usage:
  buildmedic compose [compose options] build [options] [build arguments] [SERVICE...]

It builds the same images as docker compose build, and needs Compose 2.37 or later and buildx.
Compose options are those of docker compose, such as -f, -p, --profile and --env-file.
Build arguments are those of docker compose build, such as --build-arg, --pull and --push.

Options:
${targetOptions("service")}

Examples:
  buildmedic compose build && docker compose up --no-build
  buildmedic compose -f compose.ci.yaml --profile test build --keep-going
  buildmedic compose build --push --build-arg VERSION=1.2 api web

${buildExitCodes} The first service to fail decides.
`;var explain2=`buildmedic explain says why the build in a saved log failed.

Usage:
  buildmedic explain [--json] [FILE | -]

It reads logs of docker build, Bake and Compose, also with a CI system's timestamps and colours.
Without FILE it reads standard input. It needs no Docker.

Options:
  --json                        print the failure as JSON, or null for a build that succeeded

Examples:
  buildmedic explain build.log
  gh run view --log-failed | buildmedic explain
  docker compose build 2>&1 | buildmedic explain --json

Exit codes: 0 whenever the log could be read; 1 when it could not.
`;var debug2=`buildmedic debug opens a shell in a build step, by default the one that fails.

Usage:
  buildmedic debug [options] [docker build arguments]
  buildmedic debug --bake TARGET [options] [bake arguments]
  buildmedic debug --compose SERVICE [options] [compose options] [build arguments]
  buildmedic debug --clean

The help line of a failed RUN has the whole command for that step.

Options:
  --at WHERE                    error (default), before, result, stage:NAME, or a line number
  --command CMD                 run one command without a terminal and return its exit code
  --tools IMAGE                 take a static shell from this image, for stages that have none
  --attempt-timeout SECONDS     stop a build after this long; the shell has no limit
  --platform PLATFORM           choose one of the build's platforms
  --clean                       remove debug containers and images that are not running

Examples:
  buildmedic debug .
  buildmedic debug --at 12 -f api/Dockerfile api
  buildmedic debug --command 'cat config.log' .
  buildmedic debug --bake api -f docker-bake.hcl
  buildmedic debug --compose web --env-file ci.env
`;var doctor=`buildmedic doctor checks a Docker engine for damage, and can repair it.

Usage:
  buildmedic doctor [options]

It checks that the daemon and the builder answer, free space and inodes, that each image
mounts, that the build cache can be listed, and what killed runs of buildmedic left behind.
Without --fix it deletes nothing, and says what --fix would do.

Options:
  --deep                        also compare the layers' files with their recorded checksums
  --fix                         repair what it finds, and check again
  --json                        print the result as JSON
  --builder NAMES               check these builders instead of the selected one;
                                the default is BUILDMEDIC_BUILDER
  --prune LEVEL                 what --fix may prune: auto (default), all, targeted or never;
                                BUILDMEDIC_PRUNE caps it
  --remove-damaged-images WHICH what --fix may remove: replaceable (default), all or none

Examples:
  buildmedic doctor
  buildmedic doctor --deep --fix
  buildmedic doctor --json --builder ci

Exit codes: 0 when there is no damage, or none is left; 125 when there is;
1 for a wrong option; 130 when cancelled.
`;var report=`buildmedic report sums up the report logs of many runners.

Usage:
  buildmedic report [--json] [--since DAYS] FILE...

It lists the sick runners and builders, the failures, what healed, the time lost, flaky steps
and the cache misses that cost most. BUILDMEDIC_REPORT_LOG makes a runner write such a log.
A FILE of - is standard input. It needs no Docker.

Options:
  --json                        print the result as JSON, with longer lists
  --since DAYS                  count only the runs of the last DAYS days

Examples:
  buildmedic report --since 7 logs/*.jsonl
  zcat logs/*.gz | buildmedic report --json -

Exit codes: 0 whenever the logs could be read; 1 when one could not.
`;var byCommand=new Map(Object.entries({build:build2,bake:bake2,compose:compose2,explain:explain2,debug:debug2,doctor,report}));
function helpFor(command=""){return byCommand.get(command)??overview}var import_node_readline=__toESM(require_node_readline(),1);var v=__toESM(require_valibot(),1);function schema(){const text=v.nullish(v.string(),null);const milliseconds=v.nullish(
v.pipe(v.number(),v.finite()),0);const list=item=>v.nullish(v.array(item),[]);const failure=v.nullable(v.object({kind:v.string(),
reason:text,owner:text,message:text,cause:text,step:text,target:text}));const remedy=v.object({action:v.string(),ok:v.boolean(),
durationMs:milliseconds});const attempt=v.object({durationMs:milliseconds,failure,remedies:list(remedy),keptGoing:v.nullish(
v.boolean(),null),sharedBuilder:v.nullish(v.string())});const change=v.object({kind:v.string(),name:v.string()});return v.object(
{version:v.literal(1),command:text,failure,attempts:v.array(attempt),context:v.nullish(v.object({startedAt:text,repository:text,
runner:text,driver:text}),{}),targets:list(v.object({name:v.string(),status:v.string(),failure})),flakySteps:list(v.string()),
cacheMisses:list(v.object({step:text,reason:v.string(),changes:list(change),durationMs:milliseconds}))})}var START='{"ve\
rsion":';function lineReader(){const run2=schema();const read=part=>{try{const json=JSON.parse(part);const{success,output}=v.safeParse(
run2,json,{abortEarly:true});if(success)return output;const isLater=v.is(v.object({version:v.pipe(v.number(),v.minValue(
2))}),json);return isLater?"a later release of buildmedic wrote it":"it is not a report"}catch{return"it is cut short, o\
r is not JSON"}};return line=>line.split(START).map((part,index)=>index===0?part:START+part).filter(part=>part.trim()!==
"").map(read)}var ROWS_SHOWN=10;function section(title,rows,columns){if(rows.length===0)return[];const cells=rows.slice(0,ROWS_SHOWN).
map(row2=>Object.values(columns).map(cell=>plainLine(String(cell(row2)??"-"))));const lines=[Object.keys(columns),...cells];
const widthOf=column=>Math.max(...lines.map(line=>line[column]?.length??0));const table=lines.map(line=>`  ${line.map((cell,column)=>cell.
padEnd(widthOf(column))).join("  ")}`);const more=rows.length>ROWS_SHOWN?["  --json lists more."]:[];return[[title,...table.
map(line=>line.trimEnd()),...more].join("\n")]}function renderFleet(report2){const runs=({runs:runs2})=>runs2;const machine=noun=>({
FAULTS:row2=>`${row2.faults} in ${counted(row2.runs,"run")}`,"NOT HEALED":row2=>row2.failed,[noun]:row2=>row2.name,"LAST\
 FAULT":({lastFault})=>[lastFault?.code,dayOf(lastFault?.at)].filter(Boolean).join(" on ")});const sections=[headline(report2),
...section("Sick runners",report2.runners,machine("RUNNER")),...section("Sick shared builders",report2.builders,machine(
"BUILDER")),...section("Failures",report2.failures,{RUNS:runs,OWNER:row2=>row2.owner,FAILURE:row2=>row2.code}),...section(
"Commonest causes",report2.causes,{RUNS:runs,REPOSITORY:row2=>row2.repository,CAUSE:row2=>row2.cause}),...section("Heale\
d",report2.healed,{RUNS:runs,FAILURE:row2=>row2.code,BY:row2=>row2.remedies.join(", ")||"building again"}),...section("F\
laky steps",report2.flakySteps,{RUNS:runs,REPOSITORY:row2=>row2.repository,STEP:row2=>row2.step}),...section("Cache miss\
es that cost most",report2.cacheMisses,{TIME:row2=>formatDuration(row2.durationMs/1e3),RUNS:runs,REPOSITORY:row2=>row2.repository,
CAUSE:row2=>row2.cause,STEP:row2=>row2.step}),...report2.approximate?["Some lists had too many entries to count exactly.\
 Their numbers may be too low."]:[]];return`${sections.join("\n\n")}
`}function headline({builds,failedBuilds,doctorRuns,from,to,lost}){const period=from&&to?` from ${dayOf(from)} to ${dayOf(
to)}`:"";const doctor2=doctorRuns>0?` doctor --fix acted ${counted(doctorRuns,"time")}.`:"";const[retries,repairs,waits]=[
lost.retriesMs,lost.repairsMs,lost.waitsMs].map(ms=>formatDuration(ms/1e3));return`${counted(builds,"build")}${period}, \
of which ${failedBuilds} failed.${doctor2}
Time lost: ${retries} in attempts that were repeated, ${repairs} in repairs and ${waits} in waits.`}function dayOf(time){
return plainLine(time?.slice(0,"2000-01-01".length)??"")}function codeOf2({kind,reason}){return reason?`${kind}/${reason}`:kind}var NOT_OF_A_MACHINE=["registry","push","cache","\
unknown"];function isFaultOfMachine({owner,kind}){return owner==="platform"&&!NOT_OF_A_MACHINE.includes(kind)}function sharedBuilderOf({
context:{driver}},{sharedBuilder}){if(sharedBuilder!==void 0)return sharedBuilder;return driver&&featuresOf({driver}).isShared?
`an unnamed ${driver} builder`:null}function builderAtFault(run2,attempt){return attempt.failure?.kind==="load"?null:sharedBuilderOf(
run2,attempt)}function lastFailuresOf({failure,targets}){const ofTargets=targets.flatMap(target=>target.failure??[]);return failure&&
(failure.target===null||ofTargets.length===0)?[failure,...ofTargets]:ofTargets}function wasRetried({attempts,targets},attempt){
const later=attempts.slice(attempts.indexOf(attempt)+1);if(attempt.keptGoing!==null)return attempt.failure!==null&&!attempt.
keptGoing&&later.length>0;const name=attempt.failure?.target;const endsFailed=targets.some(target=>target.name===name&&target.
status==="failed");return attempt.failure!==null&&later.some(({failure})=>!endsFailed||failure?.target===name)}function wasHealed(run2,failure){
const ends=lastFailuresOf(run2).filter(({target})=>!target||!failure.target||target===failure.target);const wasStopped=run2.
targets.some(({name,status})=>name===failure.target&&status==="interrupted");return!wasStopped&&ends.every(({owner})=>owner===
"app"&&failure.owner==="platform")}var MOST_ROWS=4e3;function createTally(weightOf,most=MOST_ROWS){const rows=new Map;let isApproximate=false;const sorted=()=>[
...rows].sort(([,a],[,b])=>weightOf(b)-weightOf(a));return{row(blank){const key=JSON.stringify(Object.values(blank).filter(
value=>typeof value!=="number"));const known=rows.get(key);if(known)return known;for(const[lighter,row2]of rows.size<most?
[]:sorted().slice(most/2)){isApproximate||=weightOf(row2)>0;rows.delete(lighter)}rows.set(key,blank);return blank},top:count=>sorted().
slice(0,count).flatMap(([,row2])=>weightOf(row2)>0?row2:[]),isApproximate:()=>isApproximate}}var ROWS=100;var LONGEST_TEXT=200;var short=text=>text.slice(0,LONGEST_TEXT);function createSummary(){const byRuns=({runs})=>runs;
const byFaults=({faults,failed})=>faults+failed;const tallies={runners:createTally(byFaults),builders:createTally(byFaults),
failures:createTally(byRuns),causes:createTally(byRuns),healed:createTally(byRuns),flakySteps:createTally(byRuns),cacheMisses:createTally(
({durationMs})=>durationMs)};const totals={builds:0,failedBuilds:0,doctorRuns:0};const period={from:null,to:null};const lost={
retriesMs:0,repairsMs:0,waitsMs:0};function addMachine(tally,name,run2,met){const machine=tally.row({name:short(name),runs:0,
faults:0,failed:0,lastFault:null});const faults=met.flatMap(failure=>failure&&isFaultOfMachine(failure)?failure:[]);const[
last,at]=[faults.at(-1),run2.context.startedAt];machine.runs++;if(!last)return;machine.faults++;machine.failed+=Number(faults.
some(fault=>!wasHealed(run2,fault)));if((at??"")>=(machine.lastFault?.at??""))machine.lastFault={code:codeOf2(last),at}}
function addMachines(run2){const{attempts,context,failure}=run2;const faultsOf2=builder=>attempts.filter(attempt=>builderAtFault(
run2,attempt)===builder).map(attempt=>attempt.failure);if(context.runner)addMachine(tallies.runners,context.runner,run2,
attempts[0]?faultsOf2(null):[failure]);for(const builder of new Set(attempts.flatMap(attempt=>sharedBuilderOf(run2,attempt)??
[])))addMachine(tallies.builders,builder,run2,faultsOf2(builder))}function addFailures(run2){const{repository}=run2.context;
const rows=lastFailuresOf(run2).flatMap(failure=>{const[code,cause]=[codeOf2(failure),failure.cause??failure.message];const row2=tallies.
failures.row({owner:failure.owner,code,runs:0});return cause&&failure.owner?[row2,tallies.causes.row({repository,code,cause:short(
cause),runs:0})]:row2});for(const row2 of new Set(rows))row2.runs++}function addHealed(run2){const cures=new Map;for(const{
failure,remedies}of run2.attempts){if(!failure||!wasHealed(run2,failure))continue;const actions=remedies.flatMap(({action,
ok:ok2})=>ok2?action:[]);cures.set(codeOf2(failure),[...cures.get(codeOf2(failure))??[],...actions])}for(const[code,actions]of cures)
tallies.healed.row({code,remedies:[...new Set(actions)],runs:0}).runs++}function addBuild(run2){const{repository}=run2.context;
totals.builds++;totals.failedBuilds+=Number(run2.failure!==null&&run2.failure.kind!=="cancelled");addFailures(run2);for(const attempt of run2.
attempts){if(wasRetried(run2,attempt))lost.retriesMs+=attempt.durationMs;for(const{action,durationMs}of attempt.remedies)
lost[action==="wait"?"waitsMs":"repairsMs"]+=durationMs}for(const step of run2.flakySteps)tallies.flakySteps.row({repository,
step:short(step),runs:0}).runs++;for(const{step,reason,changes,durationMs}of run2.cacheMisses){const cause=short(changes.
length>0?listSome([...new Set(changes.map(subjectOf))].sort(),2):reason);const miss=tallies.cacheMisses.row({repository,
step:short(step??""),cause,runs:0,durationMs:0});miss.runs++;miss.durationMs+=durationMs}}return{add(run2){const{startedAt}=run2.
context;if(startedAt&&startedAt<(period.from??"~"))period.from=startedAt;if(startedAt&&startedAt>(period.to??""))period.
to=startedAt;addMachines(run2);addHealed(run2);if(run2.command==="doctor")totals.doctorRuns++;else addBuild(run2)},result:()=>({
version:1,...totals,...period,lost,runners:tallies.runners.top(ROWS),builders:tallies.builders.top(ROWS),failures:tallies.
failures.top(ROWS),causes:tallies.causes.top(ROWS),healed:tallies.healed.top(ROWS),flakySteps:tallies.flakySteps.top(ROWS),
cacheMisses:tallies.cacheMisses.top(ROWS),approximate:Object.values(tallies).some(tally=>tally.isApproximate())})}}function subjectOf({
kind,name}){if(kind==="file")return name.replace(/\/.*/s,"/");return kind==="instruction"?"the instruction":`${kind} ${name}`}var DAY_MS=24*3600*1e3;var SKIPS_NAMED=5;async function reportCommand(args){const{json,since,files}=parse2(args);const[summary,
read]=[createSummary(),lineReader()];const warn=message=>process.stderr.write(`warning: ${plainLine(message)}
`);let[skipped,undated]=[0,0];for(const file of new Set(files)){await readText(file,"a report log",async input=>{let number2=0;
for await(const line of(0,import_node_readline.createInterface)({input,crlfDelay:Infinity})){number2++;for(const run2 of read(
line)){if(typeof run2==="string"){if(++skipped<=SKIPS_NAMED)warn(`skipped ${file}:${number2}: ${run2}`)}else if(since===
null||Date.parse(run2.context.startedAt??"")>=since)summary.add(run2);else if(!run2.context.startedAt)undated++}}})}if(skipped>
SKIPS_NAMED)warn(`skipped ${counted(skipped-SKIPS_NAMED,"more line")}`);if(undated>0)warn(`--since left out ${counted(undated,
"report")} without a date`);const report2=summary.result();process.stdout.write(json?`${JSON.stringify({...report2,skipped},
null,2)}
`:renderFleet(report2));return 0}function parse2(args){const options2={json:{type:"boolean"},since:{type:"string"}};const{
values,positionals:files}=parseStrictly("report",{args,options:options2,allowPositionals:true});const days=values.since===
void 0?null:Number(values.since);if(days!==null&&!(days>0))throw usage(`--since takes a number of days, not "${values.since}\
"`);if(files.length===0)throw usage("report got no log to read","name its file, or - for standard input");return{json:values.
json,since:days&&Date.now()-days*DAY_MS,files}}var commands=new Map([["build",buildCommand],["bake",bakeCommand],["compose",composeCommand],["explain",explainCommand],
["debug",debugCommand],["doctor",doctorCommand],["report",reportCommand]]);async function run([name="",...args]){if(/^(help|--help|-h)$/.
test(name))return print(helpFor(args[0]));if(optionsAmong(args).some(option=>option==="--help"||option==="-h"))return print(
helpFor(name));if(name==="--version"||name==="version")return print(`${"1.1.0"}
`);const command=commands.get(name);if(command)return command(args);const problem=name?`there is no command ${JSON.stringify(
name)}`:"a command is missing";throw usage(problem,`use one of: ${[...commands.keys()].join(", ")}; see buildmedic --hel\
p`)}function print(text){process.stdout.write(text);return 0}process.exitCode=await run(process.argv.slice(2)).catch(error=>{
const failure=failureOf(error);process.stderr.write(`error: ${renderDiagnosis(diagnosisOf(failure))}
`);return exitCodeOf(failure)});
