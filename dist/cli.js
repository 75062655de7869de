#!/usr/bin/env node
const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{buildResults,dockerBuildJob}from"./shared-WVXRKPZM.js";import{bakeResults,readTargets,runBake}from"./shared-ZH37SQHE.js";
import{CALL_SECONDS,CONTROLS,ERROR_START,FINAL_ERROR,LABEL,LONG_CALL_SECONDS,NOISE,PROBE_LABEL,Refusal,STAMP,SUMMARY,TOOLS_PATH,
UNMOUNTABLE,__commonJS,__require,__toESM,asksForLegacyBuilder,attributesOf,bakeCommandLine,bakeMetadataOf,basesOnlyInCache,
bootBuilder,buildArgsOf,buildxVersion,callApi,canStart,cancellation,capture,catchStopSignals,changedSomething,checkCheckpoints,
checkImages,checkRequest,checkpointsOf,classify,cleanAll,cleanOld,cleanOwn,codeOf,commandsToRestore,complete,containerName,
counted,createFailure,createLineSplitter,createRedactor,createRunnerLog,createScratch,createStreamReader,createTar,daemonBuilder,
daemonEngine,daemonMessage,debugFailedRun,deliveriesOf,describeRemedy,describeRerun,diagnoseBuild,diagnosisOf,digestOf,dockerfileOrigin,
dockerfileToDebug,environmentValue,errorIn,exitCodeOf,expandVariables,exportMount,exportsToStdout,extentToPrune,failedByItself,
failedProcess,failureOf,failureOfDebugBuild,faultsOf,findOld,findStore,flagValue,flagsNamed,forBytes,formatAttributes,formatBytes,
formatOption,hasArrived,hasFlag,hasSucceeded,helpInFull,helperName,imageSettings,inReusedContext,inspectBuilder,inspectImage,
isBaseLayer,isFatal,isFileOrFolder,isFull,isImageReference,isNamed,isNearlyFull,isRemote,isShortOfInodes,lastTaggedAt,listContainers,
listImages,listRecords,listRemovedNames,listSome,logReport,lookUp,mayBeStartupError,messageOf,namesOf,nearestPlatform,newDebugId,
noClues,noImage,noShell,numbered,onFailedPlatform,onPlatform,onlyEvaluates,outcomeOf,outputOf,pacedWriter,parseBoolean,parseChoice,
parseDockerfile,parseFileList,parseSettings,partsOf,plan,positionBeforeLine,positionOfFailure,positionOfResult,pruneCommand,
publish,pulledFor,pulledTops,quote,readDockerfile,readQueue,readWorkflowRun,redactChunks,redactDiagnosis,redactMetadataFile,
redactTargetNames,removeContainer,removeImage,removePlace,renderDiagnosis,repair,reportOf,require_node_fs,require_node_os,
require_node_path,require_node_util,require_promises,require_promises3 as require_promises2,resultOf,runAttached,runDebugBuild,
runPipeline,runProcess,runSideBuild,scan,scanDatabase,secretsById,secretsInOptions,secretsOf,settingNames,shellPath,showsDamage,
sideBuildOf,sizeOf,split,splitPair,stepErrors,stepFor,storeToRead,switchFlags,toolingProblem,uncheckedImage,unrecognised,
untagKeepingImage,upToTrailer,uploadArchive,valuedFlags,visibleText,volumesOf,withBasesPulled,withCreatedContainer,withDefaultLoad,
withDescendants,withRepositoryFile,withSession,withTimeLimit,withWaitingContainer}from"./shared-MEY3KJ3F.js";var require_encoding_sniffer=__commonJS({"lazy:encoding-sniffer"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
encoding-sniffer"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(
function(){},{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var import_node_fs3=__toESM(require_node_fs(),1);var import_node_util=__toESM(require_node_util(),1);var array=[];var characterCodeCache=[];function leven(first,second,options2){if(first===second){return 0}const maxDistance=options2?.
maxDistance;const swap=first;if(first.length>second.length){first=second;second=swap}let firstLength=first.length;let secondLength=second.
length;while(firstLength>0&&first.charCodeAt(~-firstLength)===second.charCodeAt(~-secondLength)){firstLength--;secondLength--}
let start=0;while(start<firstLength&&first.charCodeAt(start)===second.charCodeAt(start)){start++}firstLength-=start;secondLength-=
start;if(maxDistance!==void 0&&secondLength-firstLength>maxDistance){return maxDistance}if(firstLength===0){return maxDistance!==
void 0&&secondLength>maxDistance?maxDistance:secondLength}let bCharacterCode;let result;let temporary;let temporary2;let index=0;
let index2=0;while(index<firstLength){characterCodeCache[index]=first.charCodeAt(start+index);array[index]=++index}while(index2<
secondLength){bCharacterCode=second.charCodeAt(start+index2);temporary=index2++;result=index2;for(index=0;index<firstLength;index++){
temporary2=bCharacterCode===characterCodeCache[index]?temporary:temporary+1;temporary=array[index];result=array[index]=temporary>
result?temporary2>result?result+1:temporary2:temporary2>temporary?temporary+1:temporary2}if(maxDistance!==void 0){let rowMinimum=result;
for(index=0;index<firstLength;index++){if(array[index]<rowMinimum){rowMinimum=array[index]}}if(rowMinimum>maxDistance){return maxDistance}}}
array.length=firstLength;characterCodeCache.length=firstLength;return maxDistance!==void 0&&result>maxDistance?maxDistance:
result}var onlyInAction=new Map([["cache","use --cache-from and --cache-to"],["cache-key","use --cache-from and --cache-to"],["\
cache-matrix","use --cache-from and --cache-to"],["context","give the context as an argument; to choose a Docker context\
, set DOCKER_CONTEXT"],["debug-commands","use buildmedic debug --command CMD"],["debug-image","use buildmedic debug, whi\
ch opens a shell in the failed step"],["github-token","use --secret id=GIT_AUTH_TOKEN,env=VARIABLE"],["secret-envs","use\
 --secret id=ID,env=VARIABLE"],["secret-files","use --secret id=ID,src=FILE"]]);function refuseMistakenOption(name,known){
const instead2=onlyInAction.get(name.toLowerCase());if(instead2)throw new Refusal("config/invalid",`--${name} exists onl\
y in the action, as an input`,instead2);const distanceTo=option=>leven(name.toLowerCase(),option);const[meant]=known.filter(
option=>distanceTo(option)<=typosAllowedIn(option)).sort((a,b)=>distanceTo(a)-distanceTo(b));if(meant)throw new Refusal(
"config/invalid",`there is no option --${name}`,`did you mean --${meant}?`)}function typosAllowedIn(option){return option.
length<8?1:2}var listOptions=["debug-files"];function readArguments(args,own,command){const option=type=>name=>{const short=command.shortNames[name];
return[name,short?{type,short}:{type}]};const takesValue=[...command.valued,...own.valued];const types=Object.fromEntries(
[...takesValue.map(option("string")),...[...command.switches,...own.switches].map(option("boolean"))]);const{tokens,positionals}=(0,import_node_util.parseArgs)(
{args,options:types,strict:false,tokens:true});const known=Object.keys(types);const ownValues=new Map;const options2=[];
let isLeading=true;for(const token of tokens){isLeading&&=token.kind==="option";if(token.kind!=="option")continue;const{
name,rawName}=token;const value=token.inlineValue&&!rawName.startsWith("--")?token.value.replace(/^=/,""):token.value;if(value===
void 0&&takesValue.includes(name))throw usage(`${rawName} needs a value`);if(name.length===1)throw usage(`${command.name}\
 has no option ${rawName}`);const instead2=command.instead?.get(name);if(instead2&&!known.includes(name))throw usage(`${command.
name} has no option ${rawName}`,instead2);if(!known.includes(name))refuseMistakenOption(name,known);if(listOptions.includes(
name)&&ownValues.has(name))ownValues.set(name,`${ownValues.get(name)}
${value}`);else if(own.valued.includes(name)||own.switches.includes(name))ownValues.set(name,value??"true");else options2.
push({name,value,rawName,isLeading})}return{own:ownValues,options:options2,positionals}}function turnsOn({rawName,value}){
const isOn2=parseBoolean(value??"true");if(isOn2===null)throw usage(`${rawName} is true or false, not ${JSON.stringify(value)}`);
return isOn2}function lastUse(options2,name){return options2.findLast(option=>option.name===name)}function isOn(options2,name){
const last=lastUse(options2,name);return last!==void 0&&turnsOn(last)}function usage(message,hint="add --help to see the\
 command's options"){return new Refusal("config/invalid",message,hint)}var import_node_fs=__toESM(require_node_fs(),1);var import_node_path=__toESM(require_node_path(),1);var import_promises=__toESM(require_promises2(),1);
async function keepStdin(scratch,signal){const stdinFile=(0,import_node_path.join)(scratch,"stdin");await(0,import_promises.pipeline)(
process.stdin,(0,import_node_fs.createWriteStream)(stdinFile),{signal});return stdinFile}function descriptorNamedBy(path){
const[whole,number]=/^\/(?:dev|proc\/self)\/(?:stdin|fd\/(\d+))$/.exec(path)??[];return whole?Number(number??0):null}function keepPipedFile(path,scratch){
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
function isQuietBake({options:options2}){return/^(quiet|none)$/.test(lastUse(options2,"progress")?.value??"")}async function bakeRequestOf({
options:options2,positionals},scratch,signal){const[first="",second=""]=positionals;const remotes=positionals.slice(0,isRemote(
first)?isRemote(second)?2:1:0);const readsStdin=options2.some(({name,value})=>name==="file"&&value==="-");return{remotes,
targets:positionals.slice(remotes.length),options:options2.filter(({name})=>!NOT_OF_REQUEST.includes(name)).map(({name,value})=>({
name,value:name==="file"&&value?keepPipedFile(value,scratch):value})),env:{},stdinFile:readsStdin?await keepStdin(scratch,
signal):null}}function buildOptionsIn(args,moreSwitches=[]){const names=[...settingNames,"report","debug-files",...moreSwitches];const takesWord=name=>/^(true|false)$/i.
test(args[args.indexOf(`--${name}`)+1]??"");const switches2=["verify-load","verify-push",...moreSwitches].filter(name=>!takesWord(
name));return{valued:names.filter(name=>!switches2.includes(name)),switches:[...switches2,"github"]}}function bakeOptionsIn(args){
return buildOptionsIn(args,["keep-going","all-or-nothing"])}var import_node_fs2=__toESM(require_node_fs(),1);var import_node_os=__toESM(require_node_os(),1);var import_node_path3=__toESM(require_node_path(),1);var RESULT_WIDTH="interrupted".length;function renderTargets(all){const targets=all.filter(({request})=>!onlyEvaluates(request));
const width=Math.max(0,...targets.map(({name})=>name.length));const lines=targets.map(target=>[target.name.padEnd(width),
resultOf(target).padEnd(RESULT_WIDTH),detailsOf(target)].join("  ").trimEnd());return lines.length>0?`
${lines.join("\n")}
`:""}function detailsOf(target){if(target.isOnlyLinked&&!target.diagnosis)return"only used by other targets";if(target.status===
"withheld")return"not pushed or loaded, because of --all-or-nothing";const arrived=["load","push"].flatMap(kind=>{const deliveries=deliveriesOf(
target,kind).filter(hasArrived);if(deliveries.length===0)return[];const names=listSome(deliveries.map(({name})=>name??"a\
n image without a tag"));const doubt=deliveries.some(({state})=>state==="unverified")?" (not verified)":"";return`${kind===
"load"?"loaded":"pushed"} ${names}${doubt}`});return[...target.diagnosis?[codeOf(target.diagnosis.failure)]:[],...arrived].
join("; ")}var import_node_path2=__toESM(require_node_path(),1);function createTerminalLog(signal){const streams={stdout:pacedWriter(process.stdout,signal),stderr:pacedWriter(process.stderr,
signal)};return{info:message=>void streams.stderr(`${message}
`),warn:message=>void streams.stderr(`warning: ${message}
`),notice:message=>void streams.stderr(`
notice: ${message}
`),relay:produce=>produce((stream,text)=>streams[stream](text))}}function onlyWarnings({warn,notice}){return{info(){},warn,
notice,relay:produce=>produce(async()=>{})}}function onlyWarningsAndResults(log){return{...onlyWarnings(log),relay:produce=>log.
relay(write=>produce(async(stream,text)=>stream==="stdout"?write(stream,text):void 0))}}function isQuiet(request){return hasFlag(
request,"quiet")||flagValue(request,"progress")==="quiet"}function dockerfileName(request){const origin=dockerfileOrigin(
request);if(origin.from==="disk")return(0,import_node_path2.relative)(".",origin.path);return origin.from==="git"?origin.
path:null}function withLocalFile(diagnosis,request){const file=diagnosis.failure.line===null?null:dockerfileName(request);
const sources=diagnosis.failure.sources.map(source=>(0,import_node_path2.isAbsolute)(source.file)?{...source,file:(0,import_node_path2.relative)(
".",source.file)}:source);return{...diagnosis,failure:{...diagnosis.failure,file,sources}}}async function chooseReporter(args,signal){const options2=args.slice(0,args.includes("--")?args.indexOf("--"):void 0);const option=options2.
findLast(each=>/^--github(=|$)/.test(each));const value=option?option.split("=")[1]??"true":"false";const isWanted=parseBoolean(
value);if(isWanted===null)throw usage(`--github is true or false, not ${JSON.stringify(value)}`);if(isWanted&&process.env.
GITHUB_OUTPUT)return githubReporter(signal);const log=createTerminalLog(signal);if(isWanted)log.warn("--github does noth\
ing here, because GITHUB_OUTPUT is not set");return{log,withFile:withLocalFile,async finish(outcome,redact,debug3){logReport(
outcome,redact,log.warn);const{diagnosis,targets}=redactTargetNames(outcome,redact);if(!diagnosis)return null;const all=[
diagnosis,...targets.flatMap(target=>target.diagnosis??[])];process.stderr.write([...new Set(all.map(renderError))].join(
"\n"));if(debug3?.folder)process.stderr.write(`debug-files: ${debug3.folder}
`);return diagnosis.failure},listTargets:({targets},redact)=>void process.stderr.write(redact(renderTargets(targets)))}}
function githubReporter(signal){const run2=readWorkflowRun();const log=createRunnerLog(signal);return{log,withFile:withRepositoryFile(
run2),finish(outcome,redact,debug3=null){const results=outcome.isBake?bakeResults:buildResults;return publish(outcome,{run:run2,
results,outcome,redact,debug:debug3,cacheNotes:[]},log.close())}}}function renderError(diagnosis){const help=helpInFull(
diagnosis);return`error: ${renderDiagnosis(diagnosis)}
${help?`${help}
`:""}`}var EXIT_MS=4500;async function runCommand(args,parse3,command){const signal=catchStopSignals();signal.addEventListener(
"abort",()=>setTimeout(()=>process.exit(exitCodeOf(cancellation())),EXIT_MS).unref());const reporter=await chooseReporter(
args,signal);const redact=createRedactor([process.env.ACTIONS_RUNTIME_TOKEN??""]);const known={reportPath:null,debug:null,
isQuiet:false};async function start(){const parsed=parse3();known.reportPath=writablePath("--report",parsed.own.get("rep\
ort"));const settings=parseSettings(name=>parsed.own.get(name)??"",process.env);const debug3={commands:null,tag:null,files:parseFileList(
parsed.own.get("debug-files")??"")};const scratch=createScratch((0,import_node_os.tmpdir)());const build3=(quieten,work)=>{
known.isQuiet=quieten!==null;return withSession({log:quieten?.(reporter.log)??reporter.log,redact,signal,scratch},async session=>{
const outcome2=await work(session);known.debug=await debugFailedRun(session,outcome2,debug3,settings.attemptTimeoutSeconds);
const targets=outcome2.targets.map(({metadata,...target})=>({...target,metadata:metadata&&redactMetadataFile(metadata,redact)}));
return{...outcome2,targets}})};return command(parsed,{settings,scratch,signal,redact,withFile:reporter.withFile,build:build3})}
const outcome=await start().catch(error=>{const failure2=signal.aborted?cancellation():failureOf(error);return outcomeOf(
{...failure2,message:redact(failure2.message),hint:redact(failure2.hint)})});if(typeof outcome==="number")return outcome;
const failure=await reporter.finish(outcome,redact,known.debug);if(outcome.isBake&&!known.isQuiet)reporter.listTargets?.(
outcome,redact);if(known.reportPath)(0,import_node_fs2.writeFileSync)(known.reportPath,`${JSON.stringify(reportOf(outcome,
redact),null,2)}
`);return exitCodeOf(failure)}function writablePath(option,path){try{if(path)(0,import_node_fs2.accessSync)((0,import_node_path3.dirname)(
path),import_node_fs2.constants.W_OK);return path||null}catch(error){throw usage(`${option} cannot be written: ${messageOf(
error)}`,"name a file in a folder that exists")}}function refuseOutputToStdout(request){if(!exportsToStdout(request))return;
const message="an output cannot go to standard output, where a retry would write it twice";throw new Refusal("config/uns\
upported",message,"give it a file with dest=FILE")}function targetBuilder({own,options:options2},{settings,withFile,redact}){redact.add(secretsInOptions(options2));const isOn2=name=>parseChoice(
name,own.get(name)??"",["false","true"])==="true";const[keepGoing,allOrNothing]=[isOn2("keep-going"),isOn2("all-or-nothi\
ng")];return(session,request)=>runBake(session,request,settings,{withFile,keepGoing,allOrNothing,prepare(targets){for(const target of targets)
refuseOutputToStdout(target.request);return targets}})}function passThrough({redact,signal,scratch},stdinFile,commandLine){
return withSession({log:createTerminalLog(signal),redact,signal,scratch},async session=>{const argv=await commandLine(session);
const exitCode=await session.log.relay(write=>runProcess(argv,{signal,stdinFile},write));return signal.aborted?exitCodeOf(
cancellation()):exitCode??1})}function bakeCommand(args){return runCommand(args,()=>parseBakeArguments(args,bakeOptionsIn(args)),bake)}async function bake(parsed,run2){
const{options:options2}=parsed;const buildTargets=targetBuilder(parsed,run2);const request=await bakeRequestOf(parsed,run2.
scratch,run2.signal);const isQuiet2=isQuietBake(parsed);const shown=options2.filter(({name})=>name.startsWith("list")||name===
"print"&&isOn(options2,name));if(shown.length>0){const showing={...request,options:[...request.options,...shown]};return passThrough(
run2,request.stdinFile,({docker})=>bakeCommandLine(showing,docker,isQuiet2?"quiet":"plain"))}const metadataFile=writablePath(
"--metadata-file",lastUse(options2,"metadata-file")?.value);const outcome=await run2.build(isQuiet2?onlyWarningsAndResults:
null,session=>buildTargets(session,request));if(metadataFile&&outcome.targets.length>0)(0,import_node_fs3.writeFileSync)(
metadataFile,bakeMetadataOf(outcome.targets)??"{}");return outcome}var import_node_fs5=__toESM(require_node_fs(),1);var import_node_fs4=__toESM(require_node_fs(),1);var switches=switchFlags;var dockerBuild={name:"docker build",valued:valuedFlags,switches,shortNames:{"cpu-shares":"c",debug:"\
D",file:"f",memory:"m",output:"o",quiet:"q",tag:"t"}};function parseArguments(args,own){const{options:options2,...others}=readArguments(
args,own,dockerBuild);let flags=[];for(const option of options2){const name=option.name;if(!switches.includes(name)||name===
"rm")flags.push({name,value:option.value});else if(turnsOn(option))flags.push({name});else flags=flags.filter(flag=>flag.
name!==name)}return{...others,flags}}async function requestOf({flags,positionals},scratch,signal){const[context,extra]=positionals;
if(context===void 0)throw usage("the build context is missing",'add its folder or URL, such as "."');if(extra!==void 0){
const unknown=flags.find(({name,value})=>value===void 0&&!switches.includes(name));const hint=unknown?`if --${unknown.name}\
 takes a value, write --${unknown.name}=VALUE`:"quote a value that has spaces";throw usage(`a build has one context, but\
 got ${positionals.map(text=>JSON.stringify(text)).join(", ")}`,hint)}const env={};const request={context,flags:flags.map(
flag=>keepPipedSecret(flag,env)),env,stdinFile:null};if(context!=="-"&&flagValue(request,"file")!=="-")return request;if(context===
flagValue(request,"file"))throw usage("standard input cannot be both the context and the Dockerfile");return{...request,
stdinFile:await keepStdin(scratch,signal)}}function keepPipedSecret(flag,env){if(flag.name!=="secret")return flag;const secret=attributesOf(
flag.value??"");const descriptor=descriptorNamedBy(secret.get("src")??secret.get("source")??"");if(descriptor===null)return flag;
const variable=`BUILDMEDIC_SECRET_${Object.keys(env).length}`;env[variable]=(0,import_node_fs4.readFileSync)(descriptor,
"utf8");return{...flag,value:formatAttributes({id:secret.get("id")??"",env:variable})}}function buildCommand(args){return runCommand(args,()=>parseArguments(args,buildOptionsIn(args)),build)}async function build(parsed,run2){
const request=withDefaultLoad(await requestOf(parsed,run2.scratch,run2.signal));run2.redact.add(secretsOf(request));refuseOutputToStdout(
request);const iidfile=writablePath("--iidfile",flagValue(request,"iidfile"));const metadataFile=writablePath("--metadat\
a-file",flagValue(request,"metadata-file"));if(iidfile)(0,import_node_fs5.rmSync)(iidfile,{force:true});const quiet=isQuiet(
request);const outcome=await run2.build(quiet&&!onlyEvaluates(request)?onlyWarnings:null,session=>runPipeline(session,dockerBuildJob(
session,request),run2.settings,{withFile:run2.withFile}));const[target]=outcome.targets;if(outcome.diagnosis||!target)return outcome;
const{imageId,metadata}=target;if(iidfile&&imageId)(0,import_node_fs5.writeFileSync)(iidfile,imageId);if(metadataFile)(0,import_node_fs5.writeFileSync)(
metadataFile,metadata??JSON.stringify({"containerimage.digest":digestOf(target)??void 0}));if(quiet&&imageId)process.stdout.
write(`${imageId}
`);return outcome}function composeCommandLine({projectOptions:projectOptions2},...command){return["docker","compose",...projectOptions2.map(
formatOption),...command]}function buildArguments({buildOptions:buildOptions3,services},...more){return["build",...buildOptions3.
map(formatOption),...more,"--",...services]}var OLDEST=[2,37];var NEEDED=`Docker Compose ${OLDEST.join(".")} or later`;async function requireCompose({docker,signal}){
const answer=docker.hasCli?await capture(["docker","compose","version","--short"],{signal}):null;if(answer?.exitCode!==0){
const hint=`install the plugin of ${NEEDED}; a standalone docker-compose is not used`;throw new Refusal("config/unsuppor\
ted","there is no docker compose on this machine",hint)}const version=answer.stdout.trim();if(isBefore(version,OLDEST)){
const message=`Docker Compose ${version} is too old to say what it would build`;throw new Refusal("config/unsupported",message,
`upgrade to ${NEEDED}`)}if(!docker.buildx){const hint=asksForLegacyBuilder()?"unset DOCKER_BUILDKIT=0":"install the Dock\
er buildx plugin";throw new Refusal("config/unsupported","building a Compose project needs buildx",hint)}}function isBefore(version,[
major,minor]){const[,first=Number.NaN,second=Number.NaN]=/^v?(?!0\.0\.0)(\d+)\.(\d+)/.exec(version)?.map(Number)??[];return first<
major||first===major&&second<minor}var import_node_fs6=__toESM(require_node_fs(),1);var import_node_path4=__toESM(require_node_path(),1);var LOG_LINE=/^time="[^"]*" level=(\w+) msg=(?:"(.*)"|(\S*))/;async function askCompose({signal},request,command){const argv=composeCommandLine(
request,"--progress=quiet",...command);const options2={signal,stdinFile:request.stdinFile,limitSeconds:LONG_CALL_SECONDS};
const{exitCode,stdout,stderr}=await capture(argv,options2);const{warnings,error}=readMessages(stderr);if(exitCode===0)return{
stdout,warnings};throw refusalOf(error,exitCode)}function readMessages(stderr){const lines=stderr.split(/\r?\n/).map(line=>{
const[,level,quoted,bare]=LOG_LINE.exec(line)??[];return{level,text:quoted?.replace(/\\(["\\])/g,"$1")??bare??line}});const textsOf=levels=>lines.
filter(({level=""})=>levels.test(level)).map(({text})=>text);return{warnings:[...new Set(textsOf(/^warning$/))],error:textsOf(
/^(|error|fatal)$/).join(" ").replace(/\s+/g," ").trim()}}function refusalOf(error,exitCode){if(error===""){const message=`\
docker compose ended with ${exitCode===null?"a signal":`code ${exitCode}`} and printed no error`;return new Refusal("unk\
nown",message,"check whether something killed it, then build again")}const flag=/^unknown flag: (--[\w-]+)/.exec(error)?.[1];
if(flag)return new Refusal("config/unsupported",`this Compose has no option ${flag}`,"correct it, or upgrade Compose");return new Refusal(
"config/invalid",error,hintFor(error))}function hintFor(error){if(error.startsWith("no configuration file provided"))return"\
run it in the project's folder, or name the file with -f";if(error.startsWith("no such service"))return"`docker compose \
config --services` lists the services";return"correct the Compose file or its variables; `docker compose config` checks \
them without building"}var NOTHING_TO_BUILD="No services to build";var SERVICE_LABEL="com.docker.compose.service";var BAKE_OPTIONS=["builder","\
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
"")?"valued":"switches";const namesOf2=kind=>[...all.flatMap(names=>names[kind]),...kind===parallel?["parallel"]:[]];const dockerCompose={
name:"docker compose build",valued:namesOf2("valued"),switches:namesOf2("switches"),shortNames:{file:"f",memory:"m","pro\
ject-name":"p",quiet:"q"},instead};return readArguments(args,own,dockerCompose)}function isQuietCompose({options:options2}){
const progress=lastUse(options2,"progress")?.value??process.env.COMPOSE_PROGRESS??"";return isOn(options2,"quiet")||/^(quiet|none)$/.
test(progress)}async function composeRequestOf({options:options2},services,scratch,signal){const passed=options2.filter(
option=>!isAmong(outputOptions,option)&&option.name!=="parallel");const isOfProject=option=>isAmong(projectOptions,option)||
option.isLeading&&!isAmong(buildOptions,option);const kept=({name,value})=>({name,value:value&&(name==="file"||name==="e\
nv-file")?keepPipedFile(value,scratch):value});const readsStdin=options2.some(({name,value})=>name==="file"&&value==="-");
return{projectOptions:passed.filter(isOfProject).map(kept),buildOptions:passed.filter(option=>!isOfProject(option)).map(
kept),services,stdinFile:readsStdin?await keepStdin(scratch,signal):null}}function isAmong({valued,switches:switches2},{
name}){return valued.includes(name)||switches2.includes(name)}function composeCommand(args){return runCommand(args,()=>parseComposeArguments(args,bakeOptionsIn(args)),compose)}async function compose(parsed,run2){
const{options:options2,positionals}=parsed;const[command,...services]=positionals;if(command===void 0)throw usage("the w\
ord build is missing","run: buildmedic compose build");if(command!=="build"){const hint="run buildmedic compose build, a\
nd use docker compose for everything else";throw usage(`buildmedic compose has no command ${JSON.stringify(command)}`,hint)}
const buildTargets=targetBuilder(parsed,run2);const request=await composeRequestOf(parsed,services,run2.scratch,run2.signal);
const shown=["print","dry-run"].filter(name=>isOn(options2,name)).map(name=>`--${name}`);if(shown.length>0){const argv=composeCommandLine(
request,...buildArguments(request,...shown));return passThrough(run2,request.stdinFile,session=>requireCompose(session).
then(()=>argv))}return run2.build(isQuietCompose(parsed)?onlyWarningsAndResults:null,async session=>{const bake3=await bakeRequestOfCompose(
session,request);if(bake3)return buildTargets(session,bake3);session.log.warn("there is nothing to build: no selected se\
rvice has a build section");return{...outcomeOf(null),isBake:true}})}var import_node_fs7=__toESM(require_node_fs(),1);var import_node_os2=__toESM(require_node_os(),1);function bannerOf(built,{present,absent},file){const{position,tools,diagnosis,stepCode}=built;const{next}=position;const instruction=next&&
visibleText(next.text.trim());const lines=[describePosition(built,file),instruction&&`  ${diagnosis?"failed":"next"}: ${instruction}`,
stepCode?`  ${describeRerun(stepCode,diagnosis?.failure.runExitCode??null)}`:null,diagnosis&&!stepCode?`  ${diagnosis.failure.
message}`:null,present.length>0&&`  mounts: ${visibleText(present.join(", "))}`,absent.length>0&&`  absent mounts: ${visibleText(
absent.join(", "))}`,tools&&`  tools: ${tools}, in ${TOOLS_PATH} at the end of PATH`];return lines.filter(Boolean).join(
"\n")}function describePosition({position,request,rerun,stepCode},file){const{stage,next}=position;const platform=flagValue(
request,"platform");const inStage=`stage ${stage.name??stage.index}${platform?`, ${platform}`:""}`;if(!next)return`You a\
re in the result of ${file} (${inStage}).`;const point=!rerun?"before":stepCode==="0"?"after":"at the error in";return`Y\
ou are ${point} ${file}:${next.firstLine} (${inStage}).`}async function buildDebugImage(session,asked,options2){const{id,at,tools}=options2;if(at==="error"||at==="before")return buildToFailure(
session,asked,options2);const request=onPlatform(asked,nearestPlatform(asked));const dockerfile=await dockerfileToDebug(
session,request);const position=at==="result"?positionOfResult(dockerfile):positionBeforeLine(dockerfile,at);const build3={
id,request,position,rerun:null,keepArgs:at!=="result",tools,tag:null};const run2=await runFirstBuild(session,sideBuildOf(
build3),options2);if(run2.exitCode===0)return{...build3,image:await imageOf(session,id,run2),diagnosis:null,stepCode:null};
const problem=toolingProblem(run2,build3);if(problem)throw problem;return options2.diagnose(run2)}async function buildToFailure(session,request,options2){
const{id,at,tools}=options2;const dockerfile=await dockerfileToDebug(session,request);const flags=session.docker.buildx?
[]:[{name:"label",value:`${LABEL}=${id}`}];const first=await runFirstBuild(session,{follows:request,flags},options2);if(first.
exitCode===0){const hint="look into it with --at result or --at LINE. If it fails elsewhere, add --pull --no-cache";throw new Refusal(
"config/invalid","the build succeeded, so it has no failing step",hint)}const diagnosis=await options2.diagnose(first);const{
kind,reason,line}=diagnosis.failure;const inStage=dockerfile.stages.some(({instructions})=>instructions.some(each=>each.
firstLine===line));if(kind!=="run"&&!(kind==="dockerfile"&&reason!=="syntax"&&inStage))return diagnosis;const again=at===
"error"&&kind==="run";const rerun=again?{failedCommand:diagnosis.command,commands:null,keep:"always"}:null;const position=positionOfFailure(
dockerfile,diagnosis);const build3={id,request,position,rerun,keepArgs:true,tools,tag:null};session.log.info(again?"\nRun\
ning the failed step again, to keep its files.":"\nLoading the steps before it.");const run2=await withinTimeout(session,
options2,async limited=>runDebugBuild(limited,await onFailedPlatform(limited,build3,diagnosis)));if(run2.exitCode!==0)throw failureOfDebugBuild(
run2,build3);return{...build3,request:run2.request,image:await imageOf(session,id,run2),diagnosis,stepCode:run2.stepCode}}
function runFirstBuild(session,build3,options2){const side={...build3,noCache:"as-asked"};return withinTimeout(session,options2,
limited=>session.log.relay(write=>runSideBuild(limited,side,(_stream,text)=>write("stderr",text))))}function withinTimeout(session,{
seconds},build3){const limited=seconds===null?session:withTimeLimit(session,seconds);return build3(limited).finally(()=>{
session.signal.throwIfAborted();if(!limited.signal.aborted)return;const hint="raise --attempt-timeout, or open a shell b\
efore the step that hangs with --at LINE";throw new Refusal("timeout",`the build was stopped after ${seconds} s`,hint)})}
async function imageOf(session,id,{imageId}){const images=await listImages(session,`${LABEL}=${id}`);const image=images.
find(each=>each.id===imageId)??images[0];if(image)return image.id;throw noImage()}var import_promises2=__toESM(require_promises2(),1);var sharedFlags=["add-host","shm-size","ulimit"];var PROXY_ARG=/^(https?|ftp|no|all)_proxy$/i;var NOT_FOUND=127;async function runShell(session,built,mounts,mode){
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
const writer=helperName(id,"writer");await withCreatedContainer(session,{name:writer,image,volumes},async()=>{for(const{
volume,archive}of items)await uploadArchive(session,writer,volume,archive);for(const{volume,name,target}of items){if(!await isFileOrFolder(
session,writer,`${volume}/${name}`)){throw new Error(`the copy of ${target} is neither a file nor a folder`)}}});return items.
map(({volume,name,target,writable})=>{const source=`${volumes.find(each=>each.target===volume)?.folder}/${name}`;return`\
--mount=${formatAttributes({type:"bind",source,target,readonly:`${!writable}`})}`})}function parseDebugArguments(args,own){const options2=args.slice(0,args.includes("--")?args.indexOf("--"):void 0);const[
kind,other]=["bake","compose"].filter(name=>options2.some(option=>option.split("=",1)[0]===`--${name}`));if(other)throw usage(
"--bake and --compose cannot be combined","keep the one that your build uses");if(!kind)return plainBuild(args,own);const withChoice={
...own,valued:[...own.valued,kind,"platform"]};return kind==="bake"?bakeTarget(args,withChoice):composeService(args,withChoice)}
function plainBuild(args,own){const parsed=parseArguments(args,own);async function subject(scratch,signal){const request=await requestOf(
parsed,scratch,signal);checkRequest(request);async function resolve({redact}){redact.add(secretsOf(request));return request}
return{isQuiet:isQuiet(request),stdinFile:request.stdinFile,resolve}}return{own:parsed.own,subject}}function bakeTarget(args,own){
const parsed=parseBakeArguments(args,own);async function subject(scratch,signal){const bake3=await bakeRequestOf(parsed,
scratch,signal);const name=theOneNamed(parsed,"bake",bake3.targets);const resolve=session=>requestOfTarget(session,{...bake3,
targets:[name]},name,parsed);return{isQuiet:isQuietBake(parsed),stdinFile:bake3.stdinFile,resolve}}return{own:parsed.own,
subject}}function composeService(args,own){const parsed=parseComposeArguments(args,own);async function subject(scratch,signal){
const name=theOneNamed(parsed,"compose",parsed.positionals);const compose3=await composeRequestOf(parsed,[name],scratch,
signal);async function resolve(session){const bake3=await bakeRequestOfCompose(session,compose3);if(!bake3)throw usage(`\
the service ${name} has no build section`,"name a service that is built");return requestOfTarget(session,bake3,name,parsed)}
return{isQuiet:isQuietCompose(parsed),stdinFile:compose3.stdinFile,resolve}}return{own:parsed.own,subject}}function theOneNamed({
own},option,others){const[name,noun]=[own.get(option)?.trim(),option==="bake"?"target":"service"];if(!name)throw usage(`\
--${option} needs the name of a ${noun}`);if(others.length>0)throw usage(`debug opens one ${noun}, but also got ${listSome(
others)}`,`name only one, with --${option}`);return name}async function requestOfTarget(session,bake3,name,{own}){const settings=parseSettings(
setting=>setting==="retry-on"?"none":"");const read=await readTargets(session,bake3,settings,{withFile:withLocalFile});if("\
diagnosis"in read&&read.diagnosis)return read.diagnosis;const asked=read.targets.filter(({isOnlyLinked})=>!isOnlyLinked);
const target=asked.find(each=>each.name===name)??(asked.length===1?asked[0]:void 0);if(!target){const hint=`name one of \
them: ${listSome(asked.map(each=>each.name))}`;throw usage(`${name} stands for ${asked.length} targets`,hint)}return onPlatform(
target.request,own.get("platform"))}async function debugCommand(args){const signal=catchStopSignals();const own=buildOptionsIn(args);const parsed=parseDebugArguments(
args,{valued:["at","tools","command",...own.valued],switches:["clean",...own.switches]});const scratch=createScratch((0,import_node_os2.tmpdir)());
if(parsed.own.has("clean")){if(args.join()!=="--clean")throw usage("--clean stands alone","run: buildmedic debug --clean");
const log2=createTerminalLog(signal);return withSession({log:log2,redact:createRedactor([]),signal,scratch},clean)}const[
at,tools]=[parseStopAt(parsed.own.get("at")??"error"),toolsOf(parsed.own.get("tools"))];const seconds=parseSettings(name=>parsed.
own.get(name)??"").attemptTimeoutSeconds;const subject=await parsed.subject(scratch,signal);const options2={at,tools,seconds,
mode:shellModeOf(parsed.own.get("command"),subject.stdinFile)};const log=subject.isQuiet?onlyWarnings(createTerminalLog(
signal)):createTerminalLog(signal);const redact=createRedactor([]);for(const name of[...own.valued,...own.switches]){if(parsed.
own.has(name)&&name!=="attempt-timeout")log.warn(`--${name} is ignored: it is for buildmedic build`)}const ending=await withSession(
{log,redact,signal,scratch},async session=>{const request=await subject.resolve(session);return"failure"in request?request:
debug(session,withoutUnsetVariables(session,request),options2)}).catch(error=>diagnosisOf(signal.aborted?cancellation():
failureOf(error)));if(typeof ending==="number")return ending;process.stderr.write(`error: ${renderDiagnosis(redactDiagnosis(
ending,redact))}
`);return exitCodeOf(ending.failure)}async function debug(session,request,options2){if(!session.docker.hasCli)throw new Refusal(
"config/unsupported","a shell needs docker run","install Docker");const id=newDebugId();await cleanOld(session);try{const diagnose=async run2=>withLocalFile(
await diagnoseBuild(session,request,run2),request);const built=await buildDebugImage(session,request,{...options2,id,diagnose});
if("failure"in built)return built;return await withMounts(session,built,mounts=>{session.log.info(bannerOf(built,mounts,
dockerfileName(request)??"Dockerfile"));return runShell(session,built,mounts,options2.mode)})}finally{await cleanOwn(session,
id)}}async function clean(session){const{removed,kept}=await cleanAll(session).catch(error=>{const message=`debug contai\
ners and images could not be listed: ${messageOf(error)}`;throw new Refusal("engine/unavailable",message,"check that doc\
ker info works")});const lines=[...removed.map(what=>`removed ${what}`),...kept.map(what=>`kept ${what}`)];process.stdout.
write(`${lines.join("\n")||"There are no debug containers or images."}
`);return 0}function parseStopAt(text){const at=text.trim().toLowerCase();if(at==="error"||at==="before"||at==="result")
return at;if(/^[1-9]\d*$/.test(at))return Number(at);throw usage(`--at cannot be ${JSON.stringify(text)}`,"use error, be\
fore, result or a line number")}function toolsOf(text){if(text===void 0||isImageReference(text.trim()))return text?.trim()??
null;throw usage(`--tools cannot be ${JSON.stringify(text)}`,"name an image, such as busybox:musl")}function shellModeOf(command,stdinFile){
if(command?.trim()==="")throw usage("--command is empty","give it a shell command, or leave it out");if(command!==void 0)
return{command};if(process.stdin.isTTY)return{terminal:0};const noTerminal=usage("a shell needs a terminal on standard i\
nput","run one command with --command CMD");if(!stdinFile)throw noTerminal;try{return{terminal:(0,import_node_fs7.openSync)(
"/dev/tty","r+")}}catch{throw noTerminal}}function withoutUnsetVariables({log},request){const flags=request.flags.filter(
flag=>{const[variable,what]=variableOf(flag);if(!variable||environmentValue(request,variable)!==void 0)return true;log.warn(
`${variable} is not set, so the build has no ${what}`);return false});return{...request,flags}}function variableOf({name,
value=""}){if(name==="build-arg"&&!value.includes("="))return[value,"build argument of that name"];const secret=attributesOf(
name==="secret"?value:"");return[secret.get("env"),`secret ${secret.get("id")}`]}var import_node_os3=__toESM(require_node_os(),1);var import_node_util3=__toESM(require_node_util(),1);function ok(check,subject,message){return{check,severity:"ok",subject,message,hint:""}}function warning(check,subject,message,hint,fix){
return{check,severity:"warning",subject,message,hint,fix}}function damage(check,subject,message,hint,fix){return{check,severity:"\
damage",subject,message,hint,fix}}function notChecked(check,subject,why,hint){const usualHint="run buildmedic doctor aga\
in; if this stays, read the daemon's log";return{...warning(check,subject,`not checked: ${messageOf(why)}`,hint??usualHint),
unchecked:[subject]}}function hasDamage(findings){return findings.some(({severity})=>severity==="damage")}function isHealthy(findings){
if(hasDamage(findings))return false;return findings.some(({unchecked})=>unchecked)?null:true}var import_node_util2=__toESM(require_node_util(),1);function fixFor(engine,damage2,limits){const{actions}=plan(engine,damage2,limits);return actions.length>0?{engine,damage:damage2,
actions}:void 0}function isSameFix(a,b){return(0,import_node_util2.isDeepStrictEqual)(a.actions.map(aimOf),b.actions.map(
aimOf))}function aimOf(action){const{images,bases}="fault"in action?action.fault:{images:"images"in action?action.images:
[],bases:[]};return[action.kind,images.map(({id})=>id),bases.map(({name})=>name),"ids"in action&&action.ids]}function describeFix({
actions}){return actions.map(describeAction).join(", then ")}function describeRemoval(images){const pulled=images.flatMap(
({names,source})=>source?names:[]);const lost=images.filter(({source})=>!source).flatMap(namesOf);const parts=[lost.length>
0&&`remove ${listSome(lost)}`,pulled.length>0&&`pull ${listSome(pulled)} again`];return parts.filter(Boolean).join(" and\
 ")}function describeAction(action){switch(action.kind){case"remove-images":return describeRemoval(action.images);case"f\
ree-layer":return[describeRemoval(action.fault.images),"prune the cache records that rest on the damaged layers"].filter(
Boolean).join(", then ");case"prune-records":{const count=withDescendants(action.damage.records??[],action.ids).length;return`\
prune up to ${counted(count,"cache record")} of the builder ${action.damage.builder.name}`}case"prune-ids":return`prune ${counted(
action.ids.length,"cache record")} of the builder ${action.builder.name}`;case"restore-names":return`give back ${listSome(
action.removed.flatMap(({names})=>names))}`;case"collect-garbage":return`delete the unused files of the builder ${action.
builder.name}`;case"prune-old":return`prune the cache that the builder ${action.builder.name} has not used for a day`;case"\
prune-all":return`prune the whole cache of the builder ${action.builder.name}`;case"reset-builder":return`reset the buil\
der, by removing ${listSome(action.containers.flatMap(({name,volume})=>[name,volume]))}`;case"remove-litter":return"remo\
ve that";case"start-builder":return"start it and check it";case"restart-builder":return`restart the builder ${action.builder.
name}`}}var DAEMON="the Docker daemon";async function checkDaemon(session){try{const{Version}=await callApi(session,api=>api.version());
const{name}=await storeToRead(session);return[ok("daemon",`Docker ${Version}`,`answers${name?`, with the ${name} image s\
tore`:""}`)]}catch(error){session.signal.throwIfAborted();const hint="start or restart Docker, and check that docker inf\
o works for this user";return[damage("daemon",DAEMON,`does not answer, so nothing else was checked: ${daemonMessage(error)}`,
hint)]}}async function checkBuilder(session,daemon,name,limits,earlier){const{docker,signal}=session;if(!docker.buildx&&
name!==null&&name!=="default"){const hint="install the buildx plugin, and do not set DOCKER_BUILDKIT=0";return damage("b\
uilder",name,"cannot be reached without buildx",hint)}const builder=await inspectBuilder(docker,name,signal).catch(messageOf);
if(typeof builder==="string")return damage("builder",name??"the selected builder",builder,"docker buildx ls lists the bu\
ilders");if(builder.buildsInDaemon){if(builder.name===daemon.builder.name)return answers(builder);return notChecked("bui\
lder",builder.name,"it is another daemon's",`set DOCKER_CONTEXT=${builder.name}`)}const engine={...daemon,builder};const crash=await scanDatabase(
session,builder);if(crash){const hint=plan(engine,crash,limits).obstacle?.hint??hintFor2(builder);const message="cannot \
start, because its database is damaged";return damage("builder",builder.name,message,hint,fixFor(engine,crash,limits))}const hasFailedToStart=earlier.
at(-1)?.remedies.some(({action,ok:ok2})=>action==="start-builder"&&!ok2);if(!hasFailedToStart&&await isStopped(session,builder)){
const stopped=notChecked("builder",builder.name,"it is not running",hintFor2(builder));return{...stopped,fix:fixFor(engine,
{kind:"stopped-builder"},limits)}}const error=await errorOnBoot(session,builder);return error?damage("builder",builder.name,
`does not answer: ${error}`,hintFor2(builder)):answers(builder)}function answers(builder){return{...ok("builder",builder.
name,`answers, with the ${builder.driver} driver`),builder}}function errorOnBoot(session,builder){return bootBuilder(withTimeLimit(
session,CALL_SECONDS),builder).then(()=>null,error=>messageOf(error).replace(/^.*ERROR: /,"")||"buildx gave no reason")}
async function isStopped(session,builder){if(builder.buildkitVersion!==null||!builder.canStart)return false;const running=(await listContainers(
session)).filter(({isRunning})=>isRunning);return!running.some(({name})=>builder.containerNames.includes(name))}function hintFor2(builder){
const[container]=builder.containerNames;return container?`read its log: docker logs ${container}`:`see: docker buildx in\
spect ${builder.name}`}async function checkDisks(session,engine,limits){const{builder}=engine;const{layers,dataRoot}=await builder.disks(session);
const others=dataRoot&&dataRoot.device!==layers?.device?[findingFor(dataRoot)]:[];if(!layers){const why="the disk that h\
olds its layers cannot be measured from here";return[notChecked("disk",`the builder ${builder.name}`,why,"run df and df \
-i on its machine"),...others]}const records=isNearlyFull(layers)?await listRecords(session,builder).catch(()=>[]):[];const extent=extentToPrune(
layers,{records,builder},limits,Date.now());const fix=extent?fixFor(engine,{kind:"build-cache",records,extent},limits):void 0;
return[{...findingFor(layers),fix},...others]}function findingFor(disk){const{place,freeBytes,totalBytes,freeInodes,totalInodes}=disk;
const bytes=`${formatBytes(freeBytes)} of ${formatBytes(totalBytes)}`;const inodeShare=`${Math.floor(100*freeInodes/totalInodes)}\
% of the inodes`;if(!isNearlyFull(disk))return ok("disk",place,`${bytes} ${totalInodes>0?`and ${inodeShare} are`:"is"} f\
ree`);const[free,hint]=isShortOfInodes(disk)?[`${freeInodes} of ${totalInodes} inodes are free`,"remove files that are n\
ot needed; du --inodes counts them"]:[`${bytes} is free`,"remove what is not needed; docker system df -v lists it"];return isFull(
disk)?damage("disk",place,`full: ${free}`,hint):warning("disk",place,`nearly full: ${free}`,hint)}var PROBE_LIFETIME_MS=3600*1e3;var UUID="[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";var PROBE_CONTAINER=new RegExp(`^b\
uildmedic-probe-${UUID}$`);var PROBE_TAG=new RegExp(`^localhost/buildmedic-probe:${UUID}$`);var PROBE_LABEL_VALUE=new RegExp(
`^(\\d+)-${UUID}$`);async function checkLitter(session,engine,limits){const litter=[...await probeLeftovers(session),...await locks(
session)];const[old,young]=[litter.filter(({isOld})=>isOld),litter.filter(({isOld})=>!isOld)];const ofDebug=await findOld(
session);const fix=fixFor(engine,{kind:"litter",remove:done=>remove(session,old,done)},limits);const findings=[...[...old.
map(({what})=>what),...ofDebug].map(what=>warning("litter",what,"left by a run that was killed","remove it with docker r\
m, rmi or volume rm",fix)),...young.map(({what})=>warning("litter",what,"a running job may still use it","--fix removes \
that once it is an hour old"))];return findings.length>0?findings:[ok("litter","buildmedic","has left nothing behind")]}
async function remove(session,litter,{removed}){const kept=[];for(const{what,remove:remove2}of litter){await remove2().then(
()=>removed.push(what),error=>kept.push(`${what}: ${daemonMessage(error)}`))}removed.push(...(await cleanOld(session)).removed);
if(kept.length>0&&!session.signal.aborted)session.log.warn(`kept ${listSome(kept)}`);return kept.length===0}async function probeLeftovers(connection){
const litter=[];const add=(what,madeAt,remove2)=>litter.push({what,isOld:Date.now()-madeAt>PROBE_LIFETIME_MS,remove:remove2});
for(const{id,name,isRunning,createdAt}of await listContainers(connection)){if(PROBE_CONTAINER.test(name)&&!isRunning)add(
`container ${name}`,createdAt,()=>removeContainer(connection,id,false))}for(const image of await listImages(connection)){
for(const tag of image.tags.filter(each=>PROBE_TAG.test(each))){const taggedAt=await lastTaggedAt(connection,tag).catch(
()=>Number.NaN);add(`tag ${tag}`,taggedAt,()=>untagKeepingImage(connection,image.id,tag))}const madeAt=PROBE_LABEL_VALUE.
exec(image.labels[PROBE_LABEL]??"")?.[1];if(madeAt&&image.tags.length===0)add(`image ${namesOf(image).join()}`,Number(madeAt),
()=>removeImage(connection,image.id))}return litter}async function locks(connection){return(await readQueue(connection)).
filter(({hasExpired})=>hasExpired).map(place=>({what:`volume ${listSome(place.volumes)}`,isOld:true,remove:()=>removePlace(
connection,place)}))}var BAD_DISK=/read-only file system|input\/output error|structure needs cleaning/;var MOST_UNCHECKED=5;function storeFindings(found,contents,faults){
const{images,records,lostRecords,unchecked,imageIds}=found;const builder=`the builder ${found.builder.name}`;if(found.needsRestart){
const message=`its own folders are gone, so no image was checked: ${found.needsRestart}`;return[damage("daemon",DAEMON,message,
"run: sudo systemctl restart docker, and then buildmedic doctor --fix")]}const passed=[];if(found.builder.buildsInDaemon&&
images.length+unchecked.length===0){const message=["nothing to mount","it mounts"][imageIds.length]??"all mount";passed.
push(ok("images",counted(imageIds.length,"image"),message))}if(records&&basesOnlyInCache(found).length+lostRecords.length===
0)passed.push(ok("cache",builder,`lists ${counted(records.length,"record")}, ${formatBytes(sizeOf(records))}`));const notProbed=uncheckedFindings(
"images",builder,[...unchecked,...otherPlatforms(found)]);return[...passed,...faults,...notProbed,...contents?contentFindings(
found,contents,faults):[]]}function otherPlatforms({records}){return[...new Set(records?.flatMap(record2=>pulledFor(record2)??
[]))].filter(base=>pulledTops(records??[],base).length>1).map(id=>({id,message:`${id}: the cache also holds it for anoth\
er platform, which only a build can reach`}))}function faultsIn(engine,found,limits){const builder=`the builder ${found.
builder.name}`;const[hint,fix]=[hintFor3(engine,found,limits),fixFor(engine,found,limits)];const fault=(subject,{problem,
isInContents},where="")=>damage(isInContents?"contents":"images",subject,where+inShort(problem),hint,fix);const unlisted="\
its cache cannot be listed, because a record's files are gone";return[...found.images.map(image=>fault(namesOf(image).join(
", "),image)),...basesOnlyInCache(found).map(base=>fault(base.name,base,`in the cache of ${builder}, `)),...found.lostRecords.
length>0?[damage("cache",builder,unlisted,hint,fix)]:[]]}function contentFindings(found,contents,faults){const{records,images}=found;
const builder=`the builder ${found.builder.name}`;const unknown=contents.unread.filter(({id})=>!images.some(image=>image.
id===id));const findings=uncheckedFindings("contents",builder,unknown);if(findings.length+faults.length===0){const what=found.
builder.buildsInDaemon?"images":"base images";findings.push(ok("contents",builder,`the files of its ${what} match their \
checksums`))}const steps=(records??[]).filter(record2=>record2.type==="regular"&&!isBaseLayer(record2));const unread=steps.
filter(({shared})=>!shared||!found.builder.cacheStore?.sharesLayers);if(unread.length===0)return findings;const message=`\
only a build can read its copies of ${counted(unread.length,"cached step")}`;return[...findings,warning("contents",builder,
message,"build with verify-contents: always to check those too")]}function uncheckedFindings(check,subject,all){const findings=all.
map(({id,message})=>BAD_DISK.test(message)?damage(check,subject,message,"check the disk under Docker's data root (dmesg)\
, then restart Docker"):{...notChecked(check,subject,message),unchecked:[id??subject]});findings.sort((a,b)=>Number(b.severity===
"damage")-Number(a.severity==="damage"));const more=findings.splice(MOST_UNCHECKED);const unchecked=more.flatMap(finding=>finding.
unchecked??[]);return more.length>0?[...findings,{...notChecked(check,subject,`${more.length} more`),unchecked}]:findings}
function inShort(problem){return/\/(overlay2|snapshots)\/.*no such file or directory/s.test(problem)?UNMOUNTABLE:problem}
function hintFor3(engine,found,limits){if(limits.prune==="never")return"--prune never, or BUILDMEDIC_PRUNE, forbids a re\
pair";if(engine.store?.allowsDeleting===false)return"--fix deletes nothing on this engine; remove what is named here";const{
obstacle}=plan(engine,found,limits);if(!obstacle)return`remove what is named here, then run: ${pruneCommand(found.builder)}`;
const orAdd=obstacle.liftedBy?`, or add --${obstacle.liftedBy.name} ${obstacle.liftedBy.value}`:"";return`--fix leaves t\
his alone, because ${obstacle.message}; ${obstacle.hint}${orAdd}`}function storeCheck(session,engine,limits,readContents){const{builder}=engine;const suspects=new Set;return async earlier=>{
const names=builder.buildsInDaemon?await checkNames(session,engine,limits):[];const contents=await readContents?.()??null;
const found=await scan(session,engine,{...noClues,everyImage:true,bases:[...suspects],damagedLayers:contents?.damage??[],
repairedBases:earlier.flatMap(repaired=>repaired.plan.repairedBases??[])});for(const{name}of found.bases)if(!builder.buildsInDaemon||
name.includes("@"))suspects.add(name);const unlisted=found.records||found.needsRestart?[]:[await whyNotListed(session,builder)];
const faults=splitDamage(engine,found,limits).flatMap(part=>faultsIn(engine,part,limits));return[...names,...unlisted,...storeFindings(
found,contents,faults)]}}async function checkNames(session,engine,limits){const removed=await listRemovedNames(session);
const fix=fixFor(engine,{kind:"removed-names",removed},limits);const message="a repair began to replace it, and has not \
given the name back";return removed.map(each=>damage("images",each.names.join(", "),message,`run: ${commandsToRestore(each)}`,
fix))}function splitDamage(engine,found,limits){const parts=faultsOf(found).map(fault=>({...found,...fault,lostRecords:[]}));
const held=parts.filter(part=>plan(engine,part,limits).obstacle);const free=parts.filter(part=>!held.includes(part));const[
images,bases]=[free.flatMap(part=>part.images),free.flatMap(part=>part.bases)];return[{...found,images,bases},...held]}async function whyNotListed(session,builder){
const subject=`the builder ${builder.name}`;const message=await listRecords(session,builder).then(()=>"the first try to \
list it failed",messageOf);if(!showsDamage({status:"fails",message}))return notChecked("cache",subject,message);const command=session.
docker.buildx?`docker buildx prune --builder ${builder.name}`:"docker builder prune";return damage("cache",subject,`its \
cache cannot be listed: ${message}`,`run: ${command} --all`)}var import_promises3=__toESM(require_promises(),1);var import_node_path6=__toESM(require_node_path(),1);function checkBase(session,builder,base){const check=async context=>{await(0,import_promises3.writeFile)((0,import_node_path6.join)(
context,"Dockerfile"),`FROM ${base}
`);const flags=[{name:"builder",value:builder}];const request={context,flags,env:{BUILDX_GIT_INFO:"false"},stdinFile:null};
const dockerfile=parseDockerfile(await readDockerfile(session,request));const checkpoints=checkpointsOf(dockerfile,{steps:[],
legacy:false},null,new Map);const result={damage:[],unchecked:[],unrecorded:[],soundChains:[]};const build3={session,request,
platforms:[],legacy:false};await checkCheckpoints(build3,checkpoints,{inDaemon:false,compare:true,record:false},result);
return result};return inReusedContext(session,check,({damage:damage2})=>damage2.some(({file,blob})=>!file&&!blob))}function contentReader(session,builder,showProgress2){const sound=new Set;const seenBases=new Set;async function readImages(listed){
const[images,unread]=[[],[]];for(const each of listed.filter(({id})=>!sound.has(id))){await inspectImage(session,each.id).
then(image=>image&&images.push(image),error=>unread.push(uncheckedImage(each,daemonMessage(error))))}const progress=(done,total)=>showProgress2(
`Reading layers: ${done} of ${total} images`);progress(0,images.length);const result=await checkImages(session,images,progress);
for(const image of images){const isDamaged=result.damage.some(({imageId})=>imageId===image.id);if(!isDamaged&&!result.unread.
some(({id})=>id===null||id===image.id))sound.add(image.id)}return{damage:result.damage,unread:[...unread,...result.unread]}}
async function readBases(bases){const result={damage:[],unread:[]};for(const[done,base]of bases.entries()){showProgress2(
`Reading layers: ${done} of ${bases.length} base images of the builder ${builder.name}`);const{damage:damage2,unchecked}=await checkBase(
session,builder.name,base);result.damage.push(...damage2);result.unread.push(...unchecked.map(why=>({id:base,message:`${base}\
: ${why}`})));if(damage2.length+unchecked.length===0)sound.add(base)}return result}return async()=>{const records=await listRecords(
session,builder).catch(()=>[]);const bases=[...new Set(records.flatMap(record2=>pulledFor(record2)??[]))];for(const base of bases)
seenBases.add(base);if(!builder.buildsInDaemon)return readBases([...seenBases].filter(base=>!sound.has(base)));const listed=await listImages(
session);const absent=bases.filter(base=>!listed.some(image=>isNamed(image,base)));return withBasesPulled(session,absent,
[],listed,readImages)}}var MOST_ROUNDS=4;async function repairAll(session,first,check,limits,listener){const remedies=[];const wanted=first.find(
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
...repaired.map(({check,subject,message})=>damage(check,subject,`${message}; ${why}`,AGAIN))]}async function runDoctor(session,options2,listener){const{limits,fix}=options2;const checkup={findings:[],remedies:[]};const run2=async(name,subject,check)=>{
const guarded=async earlier=>{const findings2=await check(earlier).catch(error=>[notChecked(name,subject,error)]);session.
signal.throwIfAborted();return findings2};const first=await guarded([]);const{findings,remedies}=fix?await repairAll(session,
first,guarded,limits,listener):{findings:first.map(withOffer),remedies:[]};checkup.remedies.push(...remedies);listener.findings(
findings);checkup.findings.push(...findings);return findings};if(hasDamage(await run2("daemon",DAEMON,()=>checkDaemon(session))))
return checkup;const store=await findStore(session);const daemon=await daemonEngine(session,store).catch(()=>({builder:daemonBuilder(
"default",store),store}));await run2("litter","buildmedic",()=>checkLitter(session,daemon,limits));const[chosen]=await run2(
"builder",options2.builder??"the selected builder",async earlier=>[await checkBuilder(session,daemon,options2.builder,limits,
earlier)]);const engines=chosen?.builder&&!chosen.builder.buildsInDaemon?[daemon,{...daemon,builder:chosen.builder}]:[daemon];
for(const engine of engines){const subject=`the builder ${engine.builder.name}`;await run2("disk",subject,()=>checkDisks(
session,engine,limits));const readContents=options2.deep?contentReader(session,engine.builder,listener.progress):null;await run2(
"images",subject,storeCheck(session,engine,limits,readContents))}return checkup}function withOffer(finding){return finding.
fix?{...finding,hint:`--fix would ${describeFix(finding.fix)}`}:finding}var[SEVERITY_WIDTH,CHECK_WIDTH]=[9,10];function row(severity,check,text){const plain=text.replace(new RegExp("\\p{Cc}+",
"gu")," ").replaceAll("##[","## [");return`${severity.padEnd(SEVERITY_WIDTH)}${check.padEnd(CHECK_WIDTH)}${plain}
`}function renderFindings(findings){const rows=findings.map(({severity,check,subject,message,hint},index)=>{const help=hint&&
hint!==findings[index+1]?.hint?row("","",`help: ${hint}`):"";return row(severity,check,`${subject}: ${message}`)+help});
return rows.join("")}function renderRemedy(remedy){return row("fix","",describeRemedy(remedy))}function renderVerdict({findings,
remedies},deep){const count=wanted=>findings.filter(({severity})=>severity===wanted).length;const warnings=count("warnin\
g")>0?`, with ${counted(count("warning"),"warning")}`:"";const triedToFix=remedies.length>0;if(hasDamage(findings))return`\
The engine is ${triedToFix?"still ":""}damaged: ${counted(count("damage"),"fault")}${warnings}.
`;if(!isHealthy(findings))return`No damage was found, but not everything could be checked${warnings}.
`;if(deep&&!warnings)return`The engine is sound${triedToFix?" now":""}.
`;const limit=deep?"":" Only --deep reads the layers' files.";return`No damage ${triedToFix?"is left":"was found"}${warnings}\
.${limit}
`}function renderJson({findings,remedies}){const listed=findings.filter(({severity})=>severity!=="ok").map(({check,severity,
subject,message,hint})=>({check,severity,subject,message,hint}));return`${JSON.stringify({version:1,healthy:isHealthy(findings),
findings:listed,remedies},null,2)}
`}var options={deep:{type:"boolean",default:false},fix:{type:"boolean",default:false},json:{type:"boolean",default:false},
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
error);const findings=[damage("daemon",DAEMON,message,hint)];listener.findings(findings);return{findings,remedies:[]}});
print2(process.stdout,json?renderJson(checkup):renderVerdict(checkup,wanted.deep));return hasDamage(checkup.findings)?DAMAGED_EXIT_CODE:
0}function showProgress(text){const{isTTY,columns}=process.stderr;if(isTTY&&process.env.TERM!=="dumb")process.stderr.write(
CLEAR_LINE+text.slice(0,(columns||80)-1))}function parse(args){for(const token of(0,import_node_util3.parseArgs)({args,options,
strict:false,tokens:true}).tokens){if(token.kind==="option"&&!(token.name in options))refuseMistakenOption(token.name,Object.
keys(options))}const{deep,fix,json,builder,...settings}=parseStrictly(args);const given=new Map(Object.entries(settings));
const limits=parseSettings(name=>given.get(name)??"",{BUILDMEDIC_PRUNE:process.env.BUILDMEDIC_PRUNE});return{deep,fix,json,
builder:builder?.trim()||null,limits}}function parseStrictly(args){try{return(0,import_node_util3.parseArgs)({args,options}).
values}catch(error){throw usage(messageOf(error).split(". ",1).join(""),"see buildmedic doctor --help")}}var import_node_fs8=__toESM(require_node_fs(),1);var import_promises4=__toESM(require_promises2(),1);var import_node_util5=__toESM(require_node_util(),1);
var import_encoding_sniffer=__toESM(require_encoding_sniffer(),1);var CODE=/code: (-?\d+)$/;var WINDOWS_STATUS=/^[2-4]\d{9}$/;function cutInNumber(pieces,evident){const index=pieces.findIndex(
piece=>CODE.test(piece));const code=CODE.exec(pieces[index]??"")?.[1];const rest=pieces[index+1]??"";const next=/^\d/.test(
pieces[0]??"")?rest:rest.replace(/^(\d{1,2}) ?(?:Error|ERROR|make)\b.*/,"$1");if(!code||!/^\d+$/.test(next))return"no";if(evident||
Number(code)>255||WINDOWS_STATUS.test(code+next))return"yes";if(Number(code+next)>255)return"no";return next==="1"||next===
code?"perhaps":"yes"}function withoutCode(error){return error.replace(/^(.*code:) -?\d.*/,"$1")}var PREFIXED=/^ *(?:#\d+ |\d+\.\d+ |> \[|container_linux\.go:|runc run failed: )/;var OWN_LINE=/^ *(?:#\d+(?: |$)|\d+\.\d+(?: |$)|> |=> |-{6}|\S+:\d+$|ERROR|[Ee]rror:|WARN|failed to solve|executor failed running \[|buildx |\d+ warnings? found)/;
var STEP_TEXT=/^ *(?:#\d+ (?:ERROR:|\d+\.\d+)|\d+\.\d+|container_linux\.go:\d+:|runc run failed:) |^ *(?:#\d+|>) \[[^\]]{0,200}\] RUN .*[^:]$/;
var NARROWEST=60;var WIDEST=400;var MAX_JOINED=8192;function wouldWrap(line,next,width){return width<=WIDEST&&line.length+
1+(next.trimStart().split(" ",1)[0]??"").length>=width-2}function createUnwrapper(onLine){let held="";let lastPiece="";let lastIndent=0;
let width=0;let fullLines=0;function end(){if(held!=="")onLine(held);held=""}function read(line,indent){const columns=lastPiece.
length+(indent===0?lastIndent:0);if(line.length>width)fullLines=0;width=Math.max(width,line.length);if(line.length===width)
fullLines++;const open=Math.max(width,columns)>=NARROWEST&&held.length<MAX_JOINED;const breaks=wouldWrap(lastPiece,line,
width)||STEP_TEXT.test(held)&&lastPiece.length<=WIDEST&&wouldWrap(lastPiece.padStart(columns),line,NARROWEST)&&!FINAL_ERROR.
test(line);if(open&&PREFIXED.test(held)&&!OWN_LINE.test(line)&&breaks){const cut=held.includes(" ERROR: ")?cutInNumber([
held,line],columns>=width):"no";held+=columns<width&&cut==="no"?` ${line.trimStart()}`:line;if(cut==="perhaps")held=withoutCode(
held)}else{end();held=line}lastPiece=line;lastIndent=indent}return{read,end,result:()=>({width,evident:fullLines>1})}}var SHORTEST_PIECE=40;var LONGEST_PIECE=250;var LONGEST_JOINED=2e3;function readingsOf(first,after,{width,evident}){const piecesOf=continues=>{
const end=after.findIndex((next,index)=>!continues(after[index-1]??first,next));return[first,...after.slice(0,end===-1?void 0:
end)]};const atWidth=piecesOf((line,next)=>wouldWrap(line,next,width));const atAnyWidth=piecesOf((line,next)=>{return line.
length<=LONGEST_PIECE&&line.length+(next.trim().split(" ",1)[0]??"").length>=SHORTEST_PIECE});const hardCut=(pieces,limit)=>pieces.
map(piece=>piece.length<limit?`${piece} `:piece).join("");const ownWidth=Math.max(...atAnyWidth.slice(0,3).map(({length})=>length));
let readings=[atWidth.join(" "),hardCut(atWidth,width),atAnyWidth.join(" "),hardCut(atAnyWidth,ownWidth),atAnyWidth.join(
"")];const cut=cutInNumber(atAnyWidth,false);if(cutInNumber(atWidth,evident)==="yes")readings=[hardCut(atWidth,width)];else if(cut===
"yes")readings=[atAnyWidth.join(""),hardCut(atAnyWidth,ownWidth)];else if(cut==="perhaps")readings=[withoutCode(atAnyWidth.
join(""))];else readings.unshift(first);return[...new Set(readings.map(text=>text.replace(/ (?= )| (?=: )(?<=\w{20} +)/g,
"").trim()))]}function rejoinings(output,{width}){const rejoin=(continues,glue)=>{const lines=[];for(const[index,{text}]of output.
entries()){const piece=output[index-1]?.text??"";const start=continues(piece,text)&&(lines.at(-1)?.text.length??0)<LONGEST_JOINED?
lines.pop():null;lines.push({number:lines.length+1,text:start?start.text+glue(piece)+text:text})}return lines};const wasFolded=(piece,next)=>piece.
length>=SHORTEST_PIECE&&wouldWrap(piece,next,width);const wasCut=(piece,next)=>piece.length>=width-1&&wasFolded(piece,next);
const lostSpace=piece=>piece.length<width?" ":"";const all=[rejoin(wasCut,lostSpace),rejoin(wasFolded,lostSpace),rejoin(
wasFolded,()=>" ")];return all.filter(({length})=>length<output.length)}var BAKE_ERROR=/(?:^\W*|ERROR: |failed with: )target ([\w.-]+): /;var COMPOSE_1_ERROR=/\bService '([^']{1,200})' failed to build/;
var COMPOSE_PROGRESS=/^\W*Service ([\w.-]+) +Building\b/;function targetNamedIn(messages,legacy){const namesBy=pattern=>messages.
flatMap(line=>pattern.exec(line)?.[1]??[]);return namesBy(COMPOSE_1_ERROR).at(-1)??(legacy?null:namesBy(BAKE_ERROR).at(-1)??
null)}function serviceLeftIn(messages){return theOnly(messages.flatMap(line=>COMPOSE_PROGRESS.exec(line)?.[1]??[]))}function targetShownBy({
steps,frame,legacy,whole},step){if(legacy)return null;const targets=new Set([...steps,...step?[step]:[]].filter(startsWithTarget).
map(firstWordOf));if(step)return targets.has(firstWordOf(step))?firstWordOf(step):null;if(!frame||!whole)return null;const isCleared=({
index,operation,title})=>index!==null||operation==="load-definition"&&!title.endsWith(` ${frame.file.replace(/^.*[/\\]/,
"")}`);const cleared=new Set(steps.filter(isCleared).map(firstWordOf));return theOnly([...targets].filter(target=>!cleared.
has(target)))}function startsWithTarget({label,index,phase}){const[first="",...others]=label.split(" ");if(first===""||first.
includes("/"))return false;if(index!==null)return others.length>0;return others.at(-1)==="internal"||others.length===0&&
/^(?:export|write|push|cache-export)$/.test(phase??"")}function firstWordOf({label}){return label.split(" ",1).join("")}
function theOnly(names){return new Set(names).size===1?names[0]??null:null}var BEFORE_CODE=/(?:returned a non-zero|(?:did not complete successfully|\]): exit) code:?$/;function explain(log){const diagnosis=diagnoseSaved(
log);if(!diagnosis)return null;const target=log.namedTarget??targetShownBy(log,diagnosis.step)??log.serviceLeft;return{...diagnosis,
failure:{...diagnosis.failure,target}}}function explainTargets(log){const first=explain(log);if(!first?.failure.target)return first?
[first]:[];const found=new Map([[first.failure.target,first]]);for(const error of log.errors.filter(({step,certain})=>certain&&
step?.error&&step!==first.step)){const target=targetShownBy(log,error.step);const draft=target&&!found.has(target)?bestReading(
[error],log):null;const diagnosis=draft&&complete(draft,{...log,frame:null});if(target&&diagnosis&&failedByItself(diagnosis,
first))found.set(target,{...diagnosis,failure:{...diagnosis.failure,target}})}return[...found.values()]}function showsBuild({
log,hasFailed},[first]){if(log.steps.length>0||!first)return true;return log.errors.some(({certain})=>certain)||hasFailed&&
first.failure.kind!=="unknown"}function diagnoseSaved(log){const isError=line=>line.startsWith("ERROR: ")&&classify(line,
{certain:false});if(log.afterResult&&!log.afterResult.some(line=>isError(line.trim())))return null;for(const readings of log.
readings){const draft=bestReading(readings,log);if(draft)return complete(draft,log)}const cutShort=runCutShort(log)??stepCutShort(
log);if(cutShort)return complete(cutShort,log);const message=log.steps.length>0?"the log ends before the build does":"fo\
und no Docker build in this text";return unrecognised(log,message,"save the whole log with: docker build --progress=plai\
n . > build.log 2>&1")}function bestReading(readings,log){const ended=readings.find(({process:process2})=>process2?.ended);
if(ended)return wrappedProcess(ended,log);const drafts=readings.flatMap(error=>{const draft=lookUp(error,log);return draft&&
(error.certain||!error.amidOutput||/^(?:engine|dockerfile|run)\//.test(draft.code))?draft:[]});return drafts.sort((a,b)=>a.
rank-b.rank)[0]??null}function wrappedProcess({process:process2,step,output},{wrap}){const isDoubtful=process2?.ended&&!step?.
legacy&&mayBeStartupError(output,process2.ended.exitCode);const known=isDoubtful?{...process2,ended:{exitCode:null,outOfMemory:false}}:
process2;const asItStands=failedProcess({process:known,step,output});if(asItStands.code!=="run/exit")return asItStands;const rejoined=rejoinings(
output,wrap).map(lines=>failedProcess({process:known,step,output:lines}));return rejoined.find(({code})=>code!=="run/exi\
t")??asItStands}function runCutShort(log){const{errors,failedStep,legacy}=log;const error=errors.find(({certain})=>certain);
const step=error?error.step:failedStep;const isRun=error?error.process?.cut:step?.phase==="run"&&!legacy;const output=step?.
keptOutput??[];if(!(isRun&&output.length>0)&&!BEFORE_CODE.test(error?.text??""))return null;return wrappedProcess({process:null,
step,output},log)}function stepCutShort({steps,errors}){const step=steps.at(-1);if(step?.status!=="failed"||errors.some(
({certain})=>certain))return null;const match=classify(step.error??"",{certain:true,phase:step.phase});return match&&{...match,
cause:step.error||`${step.name} failed`,step}}var INVOKED=/\bdocker(?: buildx)? (?:build|bake) |^\[\+\] Building /;var BUILDAH_ERROR_LIST=/^Error: \d+ errors occurred:$/;
var BEFORE_BUILDAH_ERROR=/^(.*\S)Error: building at STEP "/;var MAX_LINES=30;function possibleErrors(stream,amidOutput,wrap){
const{legacy}=stream.facts;const afterStep=legacy&&!amidOutput||stream.unfinished.some(({status})=>status==="failed");const scan2=(lines,late2)=>lines.
flatMap((line,index)=>{if(NOISE.test(line))return[];const final=FINAL_ERROR.test(line);const fromDaemon=!amidOutput&&/^\W*(?:ERROR: )?Error response from daemon: /.
test(line);const refused=late2&&(fromDaemon||ERROR_START.test(line)&&INVOKED.test(lines[index-1]??""));const certain=final||
refused||late2&&afterStep&&(index===0||ERROR_START.test(line));const[,...after]=upToTrailer(lines.slice(index,index+MAX_LINES));
const nextError=after.findIndex(next=>ERROR_START.test(next));const readings=readingsOf(line,after.slice(0,nextError===-1?
void 0:nextError),wrap).map(text=>{const error=errorIn(stream,text,amidOutput,certain);const lacksPrefix=late2&&error.process&&
(legacy||!error.step?.output.length);return lacksPrefix?{...error,output:outputIn(linesBefore(lines,index,error.step),line,
legacy)}:error});return[{readings,certain,final}]});const late=scan2(stream.messages,true);const early=scan2(stream.earlier,
false);const others=late.filter(({final})=>!final);const all=[...late.filter(({final})=>final).reverse(),...amidOutput?others.
reverse():others,...early.filter(({final})=>final).reverse(),...legacy?[]:early.filter(({final})=>!final).reverse()];return[
...all.filter(({certain})=>certain).map(({readings})=>readings),...stepErrors(stream,amidOutput).map(error=>[error]),...all.
filter(({certain})=>!certain).map(({readings})=>readings)]}function outputIn(lines,error,legacy){const listed=lines.findLastIndex(
({text})=>BUILDAH_ERROR_LIST.test(text));const unfinished=numbered(BEFORE_BUILDAH_ERROR.exec(error)?.slice(1)??[],(lines.
at(-1)?.number??0)+1);const before=listed===-1?lines.concat(unfinished):lines.slice(0,listed);const repeated=before.findIndex(
({text})=>/returned a non-zero code|did not complete successfully/.test(text));const begun=error.includes("The command '")?
-1:before.findLastIndex(({text})=>text.includes("The command '"));const end=repeated===-1||legacy?begun:repeated;return before.
slice(0,end===-1?void 0:end)}function linesBefore(messages,index,step){const printed=step?.legacy?outputOf(step,false):[];
const end=printed.findLastIndex(({text})=>text===messages[index]);return end===-1?numbered(messages.slice(0,index)):printed.
slice(0,end)}var OPENING=/#\d{1,4} (?:building with "|\[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] )|Step \d{1,4}(?:\/\d{1,4})? : [A-Z]{3}|Sending build context to |\[\+\] Building |=> (?:ERROR |CACHED )?\[|> \[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] /;
var OWN_START=/^ *(?:#\d+ |\d+\.\d+ |--->|=> )/;var WIDEST2=120;function createMarginRemover(){let margin=null;let settled=false;
return line=>{if(!settled){const found=OWN_START.test(line)?0:line.search(OPENING);settled=found>=0&&found<=WIDEST2;if(settled)
margin=shapeOf(line.slice(0,found).trim())}return margin?line.replace(margin,""):line}}function shapeOf(text){if(text===
"")return null;const literal=text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");return new RegExp(`^ *${literal.replace(/\d+/g,"\
\\d+").replace(/\s+/g,"\\s+")}(?:\\s|$|(?=#))`)}var TERMINAL_ROW=/^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/;var TERMINAL_STATUS={ERROR:"failed",CANCELED:"\
cancelled",CACHED:"cached"};var AFTER_SUMMARY=/^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/;function readOtherProgress(line,buildKit){
const[,name=""]=SUMMARY.exec(line)??[];const[stamp]=STAMP.exec(line)??[];const[,mark,row2]=TERMINAL_ROW.exec(line)??[];if(/^\[|^(?:ex|im)porting /.
test(name))buildKit.readSummary(name);else if(stamp)buildKit.readOutput("0",line.slice(stamp.length));else if(row2){const status=TERMINAL_STATUS[mark]??
"done";if(mark!=="=>")buildKit.setStatus(row2.replace(/ \d{1,9}\.\ds$/,"").trimEnd(),status)}else if(isBareOutput(line,buildKit.
summarised()))buildKit.readOutput("0",line);else return false;return true}function isBareOutput(line,step){const isCommand=step!==
void 0&&/^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(step);return isCommand&&!AFTER_SUMMARY.test(line)&&!FINAL_ERROR.
test(line)}var import_node_util4=__toESM(require_node_util(),1);var JOB=/^(?:([^\t]{1,200})\t[^\t]{1,200}\t(?=\d{4}-)|\[([a-z][^\]/]{0,100}\/[^\]]{1,200})\] +\|)/i;function jobOf(line){
const[,viewed,acted]=JOB.exec(line)??[];const name=viewed??acted;return name?visibleText(name).trim():null}var PREFIXES=new RegExp(
`^${[/(?:[^\t]{1,200}\t){2}(?=\d{4}-)/,/ {0,8}\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| UTC)?\]?:?(?: \d\d[OE]\+?)?(?:[ \t]|$)/,
/\[?\d\d:\d\d:\d\d(?:\.\d{1,9})?\]?(?:[ \t]|$)/,/Step #\d+(?: - "[^"]{0,100}")?: /,/(?:\[(?:INFO|ERROR|WARN(?:ING)?|DEBUG)\]|remote:) /,
/(?:\[[^\]]{1,100}\] +|[a-zA-Z][\w.-]{0,80} +)\| /,/##\[(?:error|group|debug)\]|::error::/,/(?:INFO|FATA)\[\d{4}(?:-[\dT:Z+-]{10,30})?\] /].
map(prefix=>`(?:${prefix.source})?`).join("")}`);var BOLD=/(?<!\S)\*\*(\w[^*]{0,300}[^*\s/])\*\*(?![*/])/g;function withPlainSpacing(text){
return text.replace(/[\r\u0085\u2028\u2029]/g,"\n").replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g," ").replace(
/[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g,"")}function withoutDecoration(line){const isPlain=line.
search(CONTROLS)===-1;const text=isPlain?line:(0,import_node_util4.stripVTControlCharacters)(line).replace(CONTROLS,"");
return text.slice(PREFIXES.exec(text)?.[0].length).replace(BOLD,"$1").trimEnd()}var FIRST_LINE=/^(?:#0 building with "|#1 \[[^\]]{0,200}internal\] (?:load|boot)|\[\+\] Building .*\(0\/\d|Sending build context|Step 1\/\d+ : |(?:\[[^\]]{1,60}\] ){0,2}STEP 1[/:]|Resolved base name |Retrieving image manifest )/;
var EXPORT_LINE=/^(?:#\d+|=>(?: =>)?) (?:exporting|naming) to /;var NO_OUTPUT=/^ *(?:WARNING: |WARN\[\d+\] |time=.{0,60}msg=")No output specified /;
function createSavedRecorder(){const startBuild=()=>createStreamReader({hasGaps:true,readOther:readOtherProgress});let[reader,
ended,leftInCache]=[startBuild(),false,false];const unwrapper=createUnwrapper(indented=>{const line=indented.trimStart();
if(ended&&FIRST_LINE.test(line))[reader,ended,leftInCache]=[startBuild(),false,false];if(reader.readProgress(line,indented))
ended=reader.isLegacy()?reader.legacy().facts.built:ended||EXPORT_LINE.test(line);else{ended=reader.messages.add(indented)||
ended;leftInCache||=NO_OUTPUT.test(line)}});const withoutMargin=createMarginRemover();function read(raw){const line=withoutMargin(
withoutDecoration(raw));if(line!=="")unwrapper.read(line,visibleText(raw).length-line.length)}const splitter=createLineSplitter(
read);return{read,write:text=>splitter.write(withPlainSpacing(text)),finish(){splitter.end();unwrapper.end();const stream=reader.
result();const readings=possibleErrors(stream,reader.legacy().inContainer(),unwrapper.result());const rest=stream.messages.
filter(line=>!NOISE.test(line));return{...stream.facts,errors:readings.flatMap(([first])=>first??[]),failedStep:stepFor(
stream),whole:stream.facts.steps.some(({operation})=>operation==="load-definition"),readings,wrap:unwrapper.result(),afterResult:wroteResult(
stream,leftInCache)&&!rest.some(line=>FINAL_ERROR.test(line))?rest:null,namedTarget:targetNamedIn(rest,stream.facts.legacy),
serviceLeft:serviceLeftIn(rest)}}}}function wroteResult({facts,unfinished,messages,built},leftInCache){if(/^sha256:[0-9a-f]{64}$/.
test(messages.join("\n"))&&unfinished.length===0)return true;if(facts.legacy)return built;if(facts.frame||unfinished.some(
step=>step.status==="failed"&&isFatal(step)))return false;const exports=facts.steps.filter(({phase})=>/^(?:export|write|load|push|cache-export)$/.
test(phase??""));const instructions=facts.steps.filter(({index,phase})=>index!==null&&phase!=="pull");const reachedEnd=exports.
length>0||leftInCache&&instructions.length>0;return reachedEnd&&[...exports,...instructions].every(hasSucceeded)}var ROOM={all:64e6,least:1e5,most:8e6};function createJobsRecorder(onEnd){let started=0;const start=()=>({recorder:createSavedRecorder(),
order:started++,size:0,hasFailed:false});const open=new Map;let current=null;let held=0;function end(job,{recorder,size,
hasFailed}){open.delete(job);held-=size;onEnd({job,log:recorder.finish(),hasFailed})}const splitter=createLineSplitter(line=>{
const job=jobOf(line)??current;const earlier=open.get(job);if(earlier?.hasFailed&&line.includes("##[group]Run "))end(job,
earlier);const state=open.get(job)??start();if(job!==current)open.delete(job);open.set(job,state);current=job;state.recorder.
read(line);state.hasFailed||=line.includes("##[error]");const size=Math.min((state.size||ROOM.least)+line.length,ROOM.most);
held+=size-state.size;state.size=size;if(held<=ROOM.all)return;for(const oldest of open)if(held>ROOM.all)end(...oldest)});
return{write:text=>splitter.write(withPlainSpacing(text)),finish(){splitter.end();if(open.size===0)open.set(null,start());
for(const each of[...open].sort(([,a],[,b])=>a.order-b.order))end(...each)}}}var USAGE="buildmedic explain [--json] [FILE | -]";async function explainCommand(args){const{json,file}=parse2(args);const explained=await explainJobs(
file);if(json)console.log(JSON.stringify(jsonOf(explained),null,2));else console.log(explained.map(({text})=>text).join(
"\n\n")||"The build succeeded.");return 0}async function explainJobs(file){const builds=new Map;let withoutBuild=[];await record(
file,ended=>{const{job,log,hasFailed}=ended;const diagnoses=explainTargets(log);const heading=job===null?"":`job ${job}:\

`;const explained=diagnoses.map(each=>({job,failure:each.failure,text:heading+renderDiagnosis(each)}));if(showsBuild(ended,
diagnoses)){builds.delete(job);builds.set(hasFailed?Symbol():job,explained)}else if(withoutBuild.every(({failure})=>failure.
kind==="unknown"))withoutBuild=explained});const isCutShort=({failure})=>Number(failure.kind==="unknown"||failure.kind===
"cancelled");return builds.size===0?withoutBuild:[...builds.values()].flat().sort((a,b)=>isCutShort(a)-isCutShort(b))}function jsonOf(explained){
const[first,second]=explained;if(!first||first.job===null&&!second)return first?.failure??null;const failures=explained.
map(({job,failure})=>({job,...failure}));return{...failures[0],failures}}function parse2(args){const options2={json:{type:"\
boolean"}};try{const{values,positionals}=(0,import_node_util5.parseArgs)({args,options:options2,allowPositionals:true});
if(positionals.length>1)throw new Error(`explain reads one log, but got ${positionals.length}`);if(positionals.length===
0&&process.stdin.isTTY)throw new Error("explain got no log to read");return{...values,file:positionals[0]??"-"}}catch(error){
throw new Refusal("config/invalid",messageOf(error).split(". ",1).join(""),`run it as: ${USAGE}`)}}async function record(file,onEnd){
const recorder=createJobsRecorder(onEnd);try{const input=file==="-"?process.stdin:(0,import_node_fs8.createReadStream)(file);
await(0,import_promises4.pipeline)(input,new import_encoding_sniffer.DecodeStream({transportLayerEncodingLabel:"utf-8"}),
async texts=>{for await(const text of texts)recorder.write(text)})}catch(error){const message=`cannot read ${file==="-"?
"standard input":file}: ${messageOf(error)}`;throw new Refusal("config/invalid",message,"give the path of a saved build \
log, or - for standard input")}recorder.finish()}var overview=`buildmedic runs a Docker build and takes care of its failures.

Usage:
  buildmedic build     build an image, as docker build does
  buildmedic bake      build the targets of a Bake file, as docker buildx bake does
  buildmedic compose   build the services of a Compose project, as docker compose build does
  buildmedic explain   say why the build in a saved log failed
  buildmedic debug     open a shell in a build step
  buildmedic doctor    check a Docker engine for damage, and repair it
  buildmedic --version

Run buildmedic COMMAND --help for a command's options and examples.
`;var buildOptions2=`  --retry-on LIST               auto (default), none, or kinds, reasons and kind/reason pairs
  --max-attempts N              builds in all (4)
  --retry-delay SECONDS         before the first back-off; it doubles (2)
  --attempt-timeout SECONDS     stop an attempt after this long
  --stall-timeout SECONDS       stop an attempt when a step shows no output or progress for this long
  --prune LEVEL                 auto (default), all, targeted or never
  --remove-damaged-images WHICH replaceable (default), all or none
  --verify-load=false           skip the proof that a loaded image is usable
  --verify-contents WHEN        check the files in reused layers: on-failure (default), always or never
  --verify-push=false           skip the proof that the registry serves what was pushed
  --debug-files GLOB            copy these files out of a failed RUN; may be repeated
  --report FILE                 write the failure, the attempts, the steps and the deliveries as JSON
  --github                      write the action's outputs, annotations and summary`;var targetOptions=noun=>`  --keep-g\
oing                  after a ${noun} fails, finish those that do not depend on it
  --all-or-nothing              push and load only once every ${noun} has built
${buildOptions2}`;var buildExitCodes=`Exit codes: a failed RUN's own code; 1 for other faults of the application;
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
  --at WHERE                    error (default), before, result, or a line number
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
  --builder NAME                check this builder instead of the selected one
  --prune LEVEL                 what --fix may prune: auto (default), all, targeted or never;
                                BUILDMEDIC_PRUNE caps it
  --remove-damaged-images WHICH what --fix may remove: replaceable (default), all or none

Examples:
  buildmedic doctor
  buildmedic doctor --deep --fix
  buildmedic doctor --json --builder ci

Exit codes: 0 when there is no damage, or none is left; 125 when there is;
1 for a wrong option; 130 when cancelled.
`;var byCommand=new Map(Object.entries({build:build2,bake:bake2,compose:compose2,explain:explain2,debug:debug2,doctor}));
function helpFor(command=""){return byCommand.get(command)??overview}async function run([command,...args]){const options2=[command,...args.slice(0,args.includes("--")?args.indexOf("--"):void 0)];
if(command==="help"||options2.includes("--help")||options2.includes("-h")){const topic=/^(help|--help|-h)$/.test(command??
"")?args[0]:command;return print(helpFor(topic))}switch(command){case"--version":case"version":return print(`${"1.0.0"}
`);case"build":return buildCommand(args);case"bake":return bakeCommand(args);case"compose":return composeCommand(args);case"\
doctor":return doctorCommand(args);case"debug":return debugCommand(args);case"explain":return explainCommand(args);default:{
const problem=command?`there is no command ${JSON.stringify(command)}`:"a command is missing";throw new Refusal("config/\
invalid",problem,"use build, bake, compose, explain, debug or doctor; see buildmedic --help")}}}function print(text){process.
stdout.write(text);return 0}process.exitCode=await run(process.argv.slice(2)).catch(error=>{const failure=failureOf(error);
process.stderr.write(`error: ${renderDiagnosis(diagnosisOf(failure))}
`);return exitCodeOf(failure)});
