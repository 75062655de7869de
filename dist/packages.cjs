var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/dockerfile-ast/lib/argument.js
var require_argument = __commonJS({
  "node_modules/dockerfile-ast/lib/argument.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Argument = void 0;
    var Argument = class {
      constructor(value, range) {
        this.value = value;
        this.range = range;
      }
      toString() {
        return this.value;
      }
      getRange() {
        return this.range;
      }
      getValue() {
        return this.value;
      }
      isAfter(position) {
        if (this.range.end.line < position.line) {
          return false;
        }
        return this.range.start.line > position.line ? true : this.range.start.character > position.character;
      }
      isBefore(position) {
        if (this.range.start.line < position.line) {
          return true;
        }
        return this.range.end.line > position.line ? false : this.range.end.character < position.character;
      }
    };
    exports2.Argument = Argument;
  }
});

// node_modules/dockerfile-ast/lib/jsonArgument.js
var require_jsonArgument = __commonJS({
  "node_modules/dockerfile-ast/lib/jsonArgument.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.JSONArgument = void 0;
    var argument_1 = require_argument();
    var JSONArgument = class extends argument_1.Argument {
      constructor(value, range, jsonRange) {
        super(value, range);
        this.jsonRange = jsonRange;
      }
      getJSONRange() {
        return this.jsonRange;
      }
      getJSONValue() {
        let value = super.getValue();
        value = value.substring(1, value.length - 1);
        return value;
      }
    };
    exports2.JSONArgument = JSONArgument;
  }
});

// node_modules/vscode-languageserver-types/lib/esm/main.js
var main_exports = {};
__export(main_exports, {
  AnnotatedTextEdit: () => AnnotatedTextEdit,
  ApplyKind: () => ApplyKind,
  ChangeAnnotation: () => ChangeAnnotation,
  ChangeAnnotationIdentifier: () => ChangeAnnotationIdentifier,
  CodeAction: () => CodeAction,
  CodeActionContext: () => CodeActionContext,
  CodeActionKind: () => CodeActionKind,
  CodeActionTag: () => CodeActionTag,
  CodeActionTriggerKind: () => CodeActionTriggerKind,
  CodeDescription: () => CodeDescription,
  CodeLens: () => CodeLens,
  Color: () => Color,
  ColorInformation: () => ColorInformation,
  ColorPresentation: () => ColorPresentation,
  Command: () => Command,
  CompletionItem: () => CompletionItem,
  CompletionItemKind: () => CompletionItemKind,
  CompletionItemLabelDetails: () => CompletionItemLabelDetails,
  CompletionItemTag: () => CompletionItemTag,
  CompletionList: () => CompletionList,
  CreateFile: () => CreateFile,
  DeleteFile: () => DeleteFile,
  Diagnostic: () => Diagnostic,
  DiagnosticRelatedInformation: () => DiagnosticRelatedInformation,
  DiagnosticSeverity: () => DiagnosticSeverity,
  DiagnosticTag: () => DiagnosticTag,
  DocumentHighlight: () => DocumentHighlight,
  DocumentHighlightKind: () => DocumentHighlightKind,
  DocumentLink: () => DocumentLink,
  DocumentSymbol: () => DocumentSymbol,
  DocumentUri: () => DocumentUri,
  EOL: () => EOL,
  FoldingRange: () => FoldingRange,
  FoldingRangeKind: () => FoldingRangeKind,
  FormattingOptions: () => FormattingOptions,
  Hover: () => Hover,
  InlayHint: () => InlayHint,
  InlayHintKind: () => InlayHintKind,
  InlayHintLabelPart: () => InlayHintLabelPart,
  InlineCompletionContext: () => InlineCompletionContext,
  InlineCompletionItem: () => InlineCompletionItem,
  InlineCompletionList: () => InlineCompletionList,
  InlineCompletionTriggerKind: () => InlineCompletionTriggerKind,
  InlineValueContext: () => InlineValueContext,
  InlineValueEvaluatableExpression: () => InlineValueEvaluatableExpression,
  InlineValueText: () => InlineValueText,
  InlineValueVariableLookup: () => InlineValueVariableLookup,
  InsertReplaceEdit: () => InsertReplaceEdit,
  InsertTextFormat: () => InsertTextFormat,
  InsertTextMode: () => InsertTextMode,
  LanguageKind: () => LanguageKind,
  Location: () => Location,
  LocationLink: () => LocationLink,
  MarkedString: () => MarkedString,
  MarkupContent: () => MarkupContent,
  MarkupKind: () => MarkupKind,
  OptionalVersionedTextDocumentIdentifier: () => OptionalVersionedTextDocumentIdentifier,
  ParameterInformation: () => ParameterInformation,
  Position: () => Position,
  Range: () => Range,
  RenameFile: () => RenameFile,
  SelectedCompletionInfo: () => SelectedCompletionInfo,
  SelectionRange: () => SelectionRange,
  SemanticTokenModifiers: () => SemanticTokenModifiers,
  SemanticTokenTypes: () => SemanticTokenTypes,
  SemanticTokens: () => SemanticTokens,
  SignatureInformation: () => SignatureInformation,
  SnippetTextEdit: () => SnippetTextEdit,
  StringValue: () => StringValue,
  SymbolInformation: () => SymbolInformation,
  SymbolKind: () => SymbolKind,
  SymbolTag: () => SymbolTag,
  TextDocument: () => TextDocument,
  TextDocumentEdit: () => TextDocumentEdit,
  TextDocumentIdentifier: () => TextDocumentIdentifier,
  TextDocumentItem: () => TextDocumentItem,
  TextEdit: () => TextEdit,
  URI: () => URI,
  VersionedTextDocumentIdentifier: () => VersionedTextDocumentIdentifier,
  WorkspaceChange: () => WorkspaceChange,
  WorkspaceEdit: () => WorkspaceEdit,
  WorkspaceFolder: () => WorkspaceFolder,
  WorkspaceSymbol: () => WorkspaceSymbol,
  integer: () => integer,
  uinteger: () => uinteger
});
var DocumentUri, URI, integer, uinteger, Position, Range, Location, LocationLink, Color, ColorInformation, ColorPresentation, FoldingRangeKind, FoldingRange, DiagnosticRelatedInformation, DiagnosticSeverity, DiagnosticTag, CodeDescription, Diagnostic, Command, TextEdit, ChangeAnnotation, ChangeAnnotationIdentifier, AnnotatedTextEdit, TextDocumentEdit, CreateFile, RenameFile, DeleteFile, WorkspaceEdit, TextEditChangeImpl, SnippetTextEdit, ChangeAnnotations, WorkspaceChange, TextDocumentIdentifier, VersionedTextDocumentIdentifier, OptionalVersionedTextDocumentIdentifier, LanguageKind, TextDocumentItem, MarkupKind, MarkupContent, CompletionItemKind, InsertTextFormat, CompletionItemTag, InsertReplaceEdit, InsertTextMode, ApplyKind, CompletionItemLabelDetails, CompletionItem, CompletionList, MarkedString, Hover, ParameterInformation, SignatureInformation, DocumentHighlightKind, DocumentHighlight, SymbolKind, SymbolTag, SymbolInformation, WorkspaceSymbol, DocumentSymbol, CodeActionKind, CodeActionTriggerKind, CodeActionContext, CodeActionTag, CodeAction, CodeLens, FormattingOptions, DocumentLink, SelectionRange, SemanticTokenTypes, SemanticTokenModifiers, SemanticTokens, InlineValueText, InlineValueVariableLookup, InlineValueEvaluatableExpression, InlineValueContext, InlayHintKind, InlayHintLabelPart, InlayHint, StringValue, InlineCompletionItem, InlineCompletionList, InlineCompletionTriggerKind, SelectedCompletionInfo, InlineCompletionContext, WorkspaceFolder, EOL, TextDocument, FullTextDocument, Is;
var init_main = __esm({
  "node_modules/vscode-languageserver-types/lib/esm/main.js"() {
    "use strict";
    (function(DocumentUri2) {
      function is(value) {
        return typeof value === "string";
      }
      DocumentUri2.is = is;
    })(DocumentUri || (DocumentUri = {}));
    (function(URI2) {
      function is(value) {
        return typeof value === "string";
      }
      URI2.is = is;
    })(URI || (URI = {}));
    (function(integer2) {
      integer2.MIN_VALUE = -2147483648;
      integer2.MAX_VALUE = 2147483647;
      function is(value) {
        return typeof value === "number" && integer2.MIN_VALUE <= value && value <= integer2.MAX_VALUE;
      }
      integer2.is = is;
    })(integer || (integer = {}));
    (function(uinteger2) {
      uinteger2.MIN_VALUE = 0;
      uinteger2.MAX_VALUE = 2147483647;
      function is(value) {
        return typeof value === "number" && uinteger2.MIN_VALUE <= value && value <= uinteger2.MAX_VALUE;
      }
      uinteger2.is = is;
    })(uinteger || (uinteger = {}));
    (function(Position2) {
      function create(line, character) {
        if (line === Number.MAX_VALUE) {
          line = uinteger.MAX_VALUE;
        }
        if (character === Number.MAX_VALUE) {
          character = uinteger.MAX_VALUE;
        }
        return { line, character };
      }
      Position2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.uinteger(candidate.line) && Is.uinteger(candidate.character);
      }
      Position2.is = is;
    })(Position || (Position = {}));
    (function(Range2) {
      function create(one, two, three, four) {
        if (Is.uinteger(one) && Is.uinteger(two) && Is.uinteger(three) && Is.uinteger(four)) {
          return { start: Position.create(one, two), end: Position.create(three, four) };
        } else if (Position.is(one) && Position.is(two)) {
          return { start: one, end: two };
        } else {
          throw new Error(`Range#create called with invalid arguments[${one}, ${two}, ${three}, ${four}]`);
        }
      }
      Range2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Position.is(candidate.start) && Position.is(candidate.end);
      }
      Range2.is = is;
    })(Range || (Range = {}));
    (function(Location2) {
      function create(uri, range) {
        return { uri, range };
      }
      Location2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.range) && (Is.string(candidate.uri) || Is.undefined(candidate.uri));
      }
      Location2.is = is;
    })(Location || (Location = {}));
    (function(LocationLink2) {
      function create(targetUri, targetRange, targetSelectionRange, originSelectionRange) {
        return { targetUri, targetRange, targetSelectionRange, originSelectionRange };
      }
      LocationLink2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.targetRange) && Is.string(candidate.targetUri) && Range.is(candidate.targetSelectionRange) && (Range.is(candidate.originSelectionRange) || Is.undefined(candidate.originSelectionRange));
      }
      LocationLink2.is = is;
    })(LocationLink || (LocationLink = {}));
    (function(Color2) {
      function create(red, green, blue, alpha) {
        return {
          red,
          green,
          blue,
          alpha
        };
      }
      Color2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.numberRange(candidate.red, 0, 1) && Is.numberRange(candidate.green, 0, 1) && Is.numberRange(candidate.blue, 0, 1) && Is.numberRange(candidate.alpha, 0, 1);
      }
      Color2.is = is;
    })(Color || (Color = {}));
    (function(ColorInformation2) {
      function create(range, color) {
        return {
          range,
          color
        };
      }
      ColorInformation2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.range) && Color.is(candidate.color);
      }
      ColorInformation2.is = is;
    })(ColorInformation || (ColorInformation = {}));
    (function(ColorPresentation2) {
      function create(label, textEdit, additionalTextEdits) {
        return {
          label,
          textEdit,
          additionalTextEdits
        };
      }
      ColorPresentation2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.label) && (Is.undefined(candidate.textEdit) || TextEdit.is(candidate.textEdit)) && (Is.undefined(candidate.additionalTextEdits) || Is.typedArray(candidate.additionalTextEdits, TextEdit.is));
      }
      ColorPresentation2.is = is;
    })(ColorPresentation || (ColorPresentation = {}));
    (function(FoldingRangeKind2) {
      FoldingRangeKind2.Comment = "comment";
      FoldingRangeKind2.Imports = "imports";
      FoldingRangeKind2.Region = "region";
    })(FoldingRangeKind || (FoldingRangeKind = {}));
    (function(FoldingRange2) {
      function create(startLine, endLine, startCharacter, endCharacter, kind, collapsedText) {
        const result = {
          startLine,
          endLine
        };
        if (Is.defined(startCharacter)) {
          result.startCharacter = startCharacter;
        }
        if (Is.defined(endCharacter)) {
          result.endCharacter = endCharacter;
        }
        if (Is.defined(kind)) {
          result.kind = kind;
        }
        if (Is.defined(collapsedText)) {
          result.collapsedText = collapsedText;
        }
        return result;
      }
      FoldingRange2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.uinteger(candidate.startLine) && Is.uinteger(candidate.endLine) && (Is.undefined(candidate.startCharacter) || Is.uinteger(candidate.startCharacter)) && (Is.undefined(candidate.endCharacter) || Is.uinteger(candidate.endCharacter)) && (Is.undefined(candidate.kind) || Is.string(candidate.kind));
      }
      FoldingRange2.is = is;
    })(FoldingRange || (FoldingRange = {}));
    (function(DiagnosticRelatedInformation2) {
      function create(location, message) {
        return {
          location,
          message
        };
      }
      DiagnosticRelatedInformation2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Location.is(candidate.location) && Is.string(candidate.message);
      }
      DiagnosticRelatedInformation2.is = is;
    })(DiagnosticRelatedInformation || (DiagnosticRelatedInformation = {}));
    (function(DiagnosticSeverity2) {
      DiagnosticSeverity2.Error = 1;
      DiagnosticSeverity2.Warning = 2;
      DiagnosticSeverity2.Information = 3;
      DiagnosticSeverity2.Hint = 4;
    })(DiagnosticSeverity || (DiagnosticSeverity = {}));
    (function(DiagnosticTag2) {
      DiagnosticTag2.Unnecessary = 1;
      DiagnosticTag2.Deprecated = 2;
    })(DiagnosticTag || (DiagnosticTag = {}));
    (function(CodeDescription2) {
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.href);
      }
      CodeDescription2.is = is;
    })(CodeDescription || (CodeDescription = {}));
    (function(Diagnostic2) {
      function create(range, message, severity, code, source, relatedInformation) {
        const result = { range, message };
        if (Is.defined(severity)) {
          result.severity = severity;
        }
        if (Is.defined(code)) {
          result.code = code;
        }
        if (Is.defined(source)) {
          result.source = source;
        }
        if (Is.defined(relatedInformation)) {
          result.relatedInformation = relatedInformation;
        }
        return result;
      }
      Diagnostic2.create = create;
      function is(value) {
        var _a;
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.range) && (Is.string(candidate.message) || MarkupContent.is(candidate.message)) && (Is.number(candidate.severity) || Is.undefined(candidate.severity)) && (Is.integer(candidate.code) || Is.string(candidate.code) || Is.undefined(candidate.code)) && (Is.undefined(candidate.codeDescription) || Is.string((_a = candidate.codeDescription) === null || _a === void 0 ? void 0 : _a.href)) && (Is.string(candidate.source) || Is.undefined(candidate.source)) && (Is.undefined(candidate.relatedInformation) || Is.typedArray(candidate.relatedInformation, DiagnosticRelatedInformation.is));
      }
      Diagnostic2.is = is;
      function is3_17(value) {
        return Is.string(value.message);
      }
      Diagnostic2.is3_17 = is3_17;
      function getMessageString(diagnostic) {
        if (Is.string(diagnostic.message)) {
          return diagnostic.message;
        } else if (MarkupContent.is(diagnostic.message)) {
          return diagnostic.message.value;
        } else {
          throw new Error(`Unknown message type ${typeof diagnostic.message}`);
        }
      }
      Diagnostic2.getMessageString = getMessageString;
    })(Diagnostic || (Diagnostic = {}));
    (function(Command2) {
      function create(title, command, ...args) {
        const result = { title, command };
        if (Is.defined(args) && args.length > 0) {
          result.arguments = args;
        }
        return result;
      }
      Command2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.title) && (candidate.tooltip === void 0 || Is.string(candidate.tooltip)) && Is.string(candidate.command);
      }
      Command2.is = is;
    })(Command || (Command = {}));
    (function(TextEdit2) {
      function replace(range, newText) {
        return { range, newText };
      }
      TextEdit2.replace = replace;
      function insert(position, newText) {
        return { range: { start: position, end: position }, newText };
      }
      TextEdit2.insert = insert;
      function del(range) {
        return { range, newText: "" };
      }
      TextEdit2.del = del;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.newText) && Range.is(candidate.range);
      }
      TextEdit2.is = is;
    })(TextEdit || (TextEdit = {}));
    (function(ChangeAnnotation2) {
      function create(label, needsConfirmation, description) {
        const result = { label };
        if (needsConfirmation !== void 0) {
          result.needsConfirmation = needsConfirmation;
        }
        if (description !== void 0) {
          result.description = description;
        }
        return result;
      }
      ChangeAnnotation2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.label) && (Is.boolean(candidate.needsConfirmation) || candidate.needsConfirmation === void 0) && (Is.string(candidate.description) || candidate.description === void 0);
      }
      ChangeAnnotation2.is = is;
    })(ChangeAnnotation || (ChangeAnnotation = {}));
    (function(ChangeAnnotationIdentifier2) {
      function is(value) {
        const candidate = value;
        return Is.string(candidate);
      }
      ChangeAnnotationIdentifier2.is = is;
    })(ChangeAnnotationIdentifier || (ChangeAnnotationIdentifier = {}));
    (function(AnnotatedTextEdit2) {
      function replace(range, newText, annotation) {
        return { range, newText, annotationId: annotation };
      }
      AnnotatedTextEdit2.replace = replace;
      function insert(position, newText, annotation) {
        return { range: { start: position, end: position }, newText, annotationId: annotation };
      }
      AnnotatedTextEdit2.insert = insert;
      function del(range, annotation) {
        return { range, newText: "", annotationId: annotation };
      }
      AnnotatedTextEdit2.del = del;
      function is(value) {
        const candidate = value;
        return TextEdit.is(candidate) && (ChangeAnnotation.is(candidate.annotationId) || ChangeAnnotationIdentifier.is(candidate.annotationId));
      }
      AnnotatedTextEdit2.is = is;
    })(AnnotatedTextEdit || (AnnotatedTextEdit = {}));
    (function(TextDocumentEdit2) {
      function create(textDocument, edits) {
        return { textDocument, edits };
      }
      TextDocumentEdit2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && OptionalVersionedTextDocumentIdentifier.is(candidate.textDocument) && Array.isArray(candidate.edits);
      }
      TextDocumentEdit2.is = is;
    })(TextDocumentEdit || (TextDocumentEdit = {}));
    (function(CreateFile2) {
      function create(uri, options, annotation) {
        const result = {
          kind: "create",
          uri
        };
        if (options !== void 0 && (options.overwrite !== void 0 || options.ignoreIfExists !== void 0)) {
          result.options = options;
        }
        if (annotation !== void 0) {
          result.annotationId = annotation;
        }
        return result;
      }
      CreateFile2.create = create;
      function is(value) {
        const candidate = value;
        return candidate && candidate.kind === "create" && Is.string(candidate.uri) && (candidate.options === void 0 || (candidate.options.overwrite === void 0 || Is.boolean(candidate.options.overwrite)) && (candidate.options.ignoreIfExists === void 0 || Is.boolean(candidate.options.ignoreIfExists))) && (candidate.annotationId === void 0 || ChangeAnnotationIdentifier.is(candidate.annotationId));
      }
      CreateFile2.is = is;
    })(CreateFile || (CreateFile = {}));
    (function(RenameFile2) {
      function create(oldUri, newUri, options, annotation) {
        const result = {
          kind: "rename",
          oldUri,
          newUri
        };
        if (options !== void 0 && (options.overwrite !== void 0 || options.ignoreIfExists !== void 0)) {
          result.options = options;
        }
        if (annotation !== void 0) {
          result.annotationId = annotation;
        }
        return result;
      }
      RenameFile2.create = create;
      function is(value) {
        const candidate = value;
        return candidate && candidate.kind === "rename" && Is.string(candidate.oldUri) && Is.string(candidate.newUri) && (candidate.options === void 0 || (candidate.options.overwrite === void 0 || Is.boolean(candidate.options.overwrite)) && (candidate.options.ignoreIfExists === void 0 || Is.boolean(candidate.options.ignoreIfExists))) && (candidate.annotationId === void 0 || ChangeAnnotationIdentifier.is(candidate.annotationId));
      }
      RenameFile2.is = is;
    })(RenameFile || (RenameFile = {}));
    (function(DeleteFile2) {
      function create(uri, options, annotation) {
        const result = {
          kind: "delete",
          uri
        };
        if (options !== void 0 && (options.recursive !== void 0 || options.ignoreIfNotExists !== void 0)) {
          result.options = options;
        }
        if (annotation !== void 0) {
          result.annotationId = annotation;
        }
        return result;
      }
      DeleteFile2.create = create;
      function is(value) {
        const candidate = value;
        return candidate && candidate.kind === "delete" && Is.string(candidate.uri) && (candidate.options === void 0 || (candidate.options.recursive === void 0 || Is.boolean(candidate.options.recursive)) && (candidate.options.ignoreIfNotExists === void 0 || Is.boolean(candidate.options.ignoreIfNotExists))) && (candidate.annotationId === void 0 || ChangeAnnotationIdentifier.is(candidate.annotationId));
      }
      DeleteFile2.is = is;
    })(DeleteFile || (DeleteFile = {}));
    (function(WorkspaceEdit2) {
      function is(value) {
        const candidate = value;
        return candidate && (candidate.changes !== void 0 || candidate.documentChanges !== void 0) && (candidate.documentChanges === void 0 || candidate.documentChanges.every((change) => {
          if (Is.string(change.kind)) {
            return CreateFile.is(change) || RenameFile.is(change) || DeleteFile.is(change);
          } else {
            return TextDocumentEdit.is(change);
          }
        }));
      }
      WorkspaceEdit2.is = is;
    })(WorkspaceEdit || (WorkspaceEdit = {}));
    TextEditChangeImpl = class {
      constructor(edits, changeAnnotations) {
        this.edits = edits;
        this.changeAnnotations = changeAnnotations;
      }
      insert(position, newText, annotation) {
        let edit;
        let id;
        if (annotation === void 0) {
          edit = TextEdit.insert(position, newText);
        } else if (ChangeAnnotationIdentifier.is(annotation)) {
          id = annotation;
          edit = AnnotatedTextEdit.insert(position, newText, annotation);
        } else {
          this.assertChangeAnnotations(this.changeAnnotations);
          id = this.changeAnnotations.manage(annotation);
          edit = AnnotatedTextEdit.insert(position, newText, id);
        }
        this.edits.push(edit);
        if (id !== void 0) {
          return id;
        }
      }
      replace(range, newText, annotation) {
        let edit;
        let id;
        if (annotation === void 0) {
          edit = TextEdit.replace(range, newText);
        } else if (ChangeAnnotationIdentifier.is(annotation)) {
          id = annotation;
          edit = AnnotatedTextEdit.replace(range, newText, annotation);
        } else {
          this.assertChangeAnnotations(this.changeAnnotations);
          id = this.changeAnnotations.manage(annotation);
          edit = AnnotatedTextEdit.replace(range, newText, id);
        }
        this.edits.push(edit);
        if (id !== void 0) {
          return id;
        }
      }
      delete(range, annotation) {
        let edit;
        let id;
        if (annotation === void 0) {
          edit = TextEdit.del(range);
        } else if (ChangeAnnotationIdentifier.is(annotation)) {
          id = annotation;
          edit = AnnotatedTextEdit.del(range, annotation);
        } else {
          this.assertChangeAnnotations(this.changeAnnotations);
          id = this.changeAnnotations.manage(annotation);
          edit = AnnotatedTextEdit.del(range, id);
        }
        this.edits.push(edit);
        if (id !== void 0) {
          return id;
        }
      }
      add(edit) {
        this.edits.push(edit);
      }
      all() {
        return this.edits;
      }
      clear() {
        this.edits.splice(0, this.edits.length);
      }
      assertChangeAnnotations(value) {
        if (value === void 0) {
          throw new Error(`Text edit change is not configured to manage change annotations.`);
        }
      }
    };
    (function(SnippetTextEdit2) {
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.range) && StringValue.isSnippet(candidate.snippet) && (candidate.annotationId === void 0 || (ChangeAnnotation.is(candidate.annotationId) || ChangeAnnotationIdentifier.is(candidate.annotationId)));
      }
      SnippetTextEdit2.is = is;
    })(SnippetTextEdit || (SnippetTextEdit = {}));
    ChangeAnnotations = class {
      constructor(annotations) {
        this._annotations = annotations === void 0 ? /* @__PURE__ */ Object.create(null) : annotations;
        this._counter = 0;
        this._size = Object.keys(this._annotations).length;
      }
      all() {
        return this._annotations;
      }
      get size() {
        return this._size;
      }
      manage(idOrAnnotation, annotation) {
        let id;
        if (ChangeAnnotationIdentifier.is(idOrAnnotation)) {
          id = idOrAnnotation;
        } else {
          id = this.nextId();
          annotation = idOrAnnotation;
        }
        if (this._annotations[id] !== void 0) {
          throw new Error(`Id ${id} is already in use.`);
        }
        if (annotation === void 0) {
          throw new Error(`No annotation provided for id ${id}`);
        }
        this._annotations[id] = annotation;
        this._size++;
        return id;
      }
      nextId() {
        let id;
        do {
          this._counter++;
          id = this._counter.toString();
        } while (this._annotations[id] !== void 0);
        return id;
      }
    };
    WorkspaceChange = class {
      constructor(workspaceEdit) {
        this._textEditChanges = /* @__PURE__ */ Object.create(null);
        if (workspaceEdit !== void 0) {
          this._workspaceEdit = workspaceEdit;
          if (workspaceEdit.documentChanges) {
            this._changeAnnotations = new ChangeAnnotations(workspaceEdit.changeAnnotations);
            workspaceEdit.changeAnnotations = this._changeAnnotations.all();
            workspaceEdit.documentChanges.forEach((change) => {
              if (TextDocumentEdit.is(change)) {
                const textEditChange = new TextEditChangeImpl(change.edits, this._changeAnnotations);
                this._textEditChanges[change.textDocument.uri] = textEditChange;
              }
            });
          } else if (workspaceEdit.changes) {
            Object.keys(workspaceEdit.changes).forEach((key) => {
              const textEditChange = new TextEditChangeImpl(workspaceEdit.changes[key]);
              this._textEditChanges[key] = textEditChange;
            });
          }
        } else {
          this._workspaceEdit = {};
        }
      }
      /**
       * Returns the underlying {@link WorkspaceEdit} literal
       * use to be returned from a workspace edit operation like rename.
       */
      get edit() {
        this.initDocumentChanges();
        if (this._changeAnnotations !== void 0) {
          if (this._changeAnnotations.size === 0) {
            this._workspaceEdit.changeAnnotations = void 0;
          } else {
            this._workspaceEdit.changeAnnotations = this._changeAnnotations.all();
          }
        }
        return this._workspaceEdit;
      }
      getTextEditChange(key) {
        if (OptionalVersionedTextDocumentIdentifier.is(key)) {
          this.initDocumentChanges();
          if (this._workspaceEdit.documentChanges === void 0) {
            throw new Error("Workspace edit is not configured for document changes.");
          }
          const textDocument = { uri: key.uri, version: key.version };
          let result = this._textEditChanges[textDocument.uri];
          if (!result) {
            const edits = [];
            const textDocumentEdit = {
              textDocument,
              edits
            };
            this._workspaceEdit.documentChanges.push(textDocumentEdit);
            result = new TextEditChangeImpl(edits, this._changeAnnotations);
            this._textEditChanges[textDocument.uri] = result;
          }
          return result;
        } else {
          this.initChanges();
          if (this._workspaceEdit.changes === void 0) {
            throw new Error("Workspace edit is not configured for normal text edit changes.");
          }
          let result = this._textEditChanges[key];
          if (!result) {
            const edits = [];
            this._workspaceEdit.changes[key] = edits;
            result = new TextEditChangeImpl(edits);
            this._textEditChanges[key] = result;
          }
          return result;
        }
      }
      initDocumentChanges() {
        if (this._workspaceEdit.documentChanges === void 0 && this._workspaceEdit.changes === void 0) {
          this._changeAnnotations = new ChangeAnnotations();
          this._workspaceEdit.documentChanges = [];
          this._workspaceEdit.changeAnnotations = this._changeAnnotations.all();
        }
      }
      initChanges() {
        if (this._workspaceEdit.documentChanges === void 0 && this._workspaceEdit.changes === void 0) {
          this._workspaceEdit.changes = /* @__PURE__ */ Object.create(null);
        }
      }
      createFile(uri, optionsOrAnnotation, options) {
        this.initDocumentChanges();
        if (this._workspaceEdit.documentChanges === void 0) {
          throw new Error("Workspace edit is not configured for document changes.");
        }
        let annotation;
        if (ChangeAnnotation.is(optionsOrAnnotation) || ChangeAnnotationIdentifier.is(optionsOrAnnotation)) {
          annotation = optionsOrAnnotation;
        } else {
          options = optionsOrAnnotation;
        }
        let operation;
        let id;
        if (annotation === void 0) {
          operation = CreateFile.create(uri, options);
        } else {
          id = ChangeAnnotationIdentifier.is(annotation) ? annotation : this._changeAnnotations.manage(annotation);
          operation = CreateFile.create(uri, options, id);
        }
        this._workspaceEdit.documentChanges.push(operation);
        if (id !== void 0) {
          return id;
        }
      }
      renameFile(oldUri, newUri, optionsOrAnnotation, options) {
        this.initDocumentChanges();
        if (this._workspaceEdit.documentChanges === void 0) {
          throw new Error("Workspace edit is not configured for document changes.");
        }
        let annotation;
        if (ChangeAnnotation.is(optionsOrAnnotation) || ChangeAnnotationIdentifier.is(optionsOrAnnotation)) {
          annotation = optionsOrAnnotation;
        } else {
          options = optionsOrAnnotation;
        }
        let operation;
        let id;
        if (annotation === void 0) {
          operation = RenameFile.create(oldUri, newUri, options);
        } else {
          id = ChangeAnnotationIdentifier.is(annotation) ? annotation : this._changeAnnotations.manage(annotation);
          operation = RenameFile.create(oldUri, newUri, options, id);
        }
        this._workspaceEdit.documentChanges.push(operation);
        if (id !== void 0) {
          return id;
        }
      }
      deleteFile(uri, optionsOrAnnotation, options) {
        this.initDocumentChanges();
        if (this._workspaceEdit.documentChanges === void 0) {
          throw new Error("Workspace edit is not configured for document changes.");
        }
        let annotation;
        if (ChangeAnnotation.is(optionsOrAnnotation) || ChangeAnnotationIdentifier.is(optionsOrAnnotation)) {
          annotation = optionsOrAnnotation;
        } else {
          options = optionsOrAnnotation;
        }
        let operation;
        let id;
        if (annotation === void 0) {
          operation = DeleteFile.create(uri, options);
        } else {
          id = ChangeAnnotationIdentifier.is(annotation) ? annotation : this._changeAnnotations.manage(annotation);
          operation = DeleteFile.create(uri, options, id);
        }
        this._workspaceEdit.documentChanges.push(operation);
        if (id !== void 0) {
          return id;
        }
      }
    };
    (function(TextDocumentIdentifier2) {
      function create(uri) {
        return { uri };
      }
      TextDocumentIdentifier2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.uri);
      }
      TextDocumentIdentifier2.is = is;
    })(TextDocumentIdentifier || (TextDocumentIdentifier = {}));
    (function(VersionedTextDocumentIdentifier2) {
      function create(uri, version) {
        return { uri, version };
      }
      VersionedTextDocumentIdentifier2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.uri) && Is.integer(candidate.version);
      }
      VersionedTextDocumentIdentifier2.is = is;
    })(VersionedTextDocumentIdentifier || (VersionedTextDocumentIdentifier = {}));
    (function(OptionalVersionedTextDocumentIdentifier2) {
      function create(uri, version) {
        return { uri, version };
      }
      OptionalVersionedTextDocumentIdentifier2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.uri) && (candidate.version === null || Is.integer(candidate.version));
      }
      OptionalVersionedTextDocumentIdentifier2.is = is;
    })(OptionalVersionedTextDocumentIdentifier || (OptionalVersionedTextDocumentIdentifier = {}));
    (function(LanguageKind2) {
      LanguageKind2.ABAP = "abap";
      LanguageKind2.WindowsBat = "bat";
      LanguageKind2.BibTeX = "bibtex";
      LanguageKind2.Clojure = "clojure";
      LanguageKind2.Coffeescript = "coffeescript";
      LanguageKind2.C = "c";
      LanguageKind2.CPP = "cpp";
      LanguageKind2.CSharp = "csharp";
      LanguageKind2.CSS = "css";
      LanguageKind2.D = "d";
      LanguageKind2.Delphi = "pascal";
      LanguageKind2.Diff = "diff";
      LanguageKind2.Dart = "dart";
      LanguageKind2.Dockerfile = "dockerfile";
      LanguageKind2.Elixir = "elixir";
      LanguageKind2.Erlang = "erlang";
      LanguageKind2.FSharp = "fsharp";
      LanguageKind2.GitCommit = "git-commit";
      LanguageKind2.GitRebase = "git-rebase";
      LanguageKind2.Go = "go";
      LanguageKind2.Groovy = "groovy";
      LanguageKind2.Handlebars = "handlebars";
      LanguageKind2.Haskell = "haskell";
      LanguageKind2.HTML = "html";
      LanguageKind2.Ini = "ini";
      LanguageKind2.Java = "java";
      LanguageKind2.JavaScript = "javascript";
      LanguageKind2.JavaScriptReact = "javascriptreact";
      LanguageKind2.JSON = "json";
      LanguageKind2.LaTeX = "latex";
      LanguageKind2.Less = "less";
      LanguageKind2.Lua = "lua";
      LanguageKind2.Makefile = "makefile";
      LanguageKind2.Markdown = "markdown";
      LanguageKind2.ObjectiveC = "objective-c";
      LanguageKind2.ObjectiveCPP = "objective-cpp";
      LanguageKind2.Pascal = "pascal";
      LanguageKind2.Perl = "perl";
      LanguageKind2.Perl6 = "perl6";
      LanguageKind2.PHP = "php";
      LanguageKind2.Plaintext = "plaintext";
      LanguageKind2.Powershell = "powershell";
      LanguageKind2.Pug = "jade";
      LanguageKind2.Python = "python";
      LanguageKind2.R = "r";
      LanguageKind2.Razor = "razor";
      LanguageKind2.Ruby = "ruby";
      LanguageKind2.Rust = "rust";
      LanguageKind2.SCSS = "scss";
      LanguageKind2.SASS = "sass";
      LanguageKind2.Scala = "scala";
      LanguageKind2.ShaderLab = "shaderlab";
      LanguageKind2.ShellScript = "shellscript";
      LanguageKind2.SQL = "sql";
      LanguageKind2.Swift = "swift";
      LanguageKind2.TypeScript = "typescript";
      LanguageKind2.TypeScriptReact = "typescriptreact";
      LanguageKind2.TeX = "tex";
      LanguageKind2.VisualBasic = "vb";
      LanguageKind2.XML = "xml";
      LanguageKind2.XSL = "xsl";
      LanguageKind2.YAML = "yaml";
    })(LanguageKind || (LanguageKind = {}));
    (function(TextDocumentItem2) {
      function create(uri, languageId, version, text) {
        return { uri, languageId, version, text };
      }
      TextDocumentItem2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.uri) && Is.string(candidate.languageId) && Is.integer(candidate.version) && Is.string(candidate.text);
      }
      TextDocumentItem2.is = is;
    })(TextDocumentItem || (TextDocumentItem = {}));
    (function(MarkupKind2) {
      MarkupKind2.PlainText = "plaintext";
      MarkupKind2.Markdown = "markdown";
      function is(value) {
        const candidate = value;
        return candidate === MarkupKind2.PlainText || candidate === MarkupKind2.Markdown;
      }
      MarkupKind2.is = is;
    })(MarkupKind || (MarkupKind = {}));
    (function(MarkupContent2) {
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(value) && MarkupKind.is(candidate.kind) && Is.string(candidate.value);
      }
      MarkupContent2.is = is;
    })(MarkupContent || (MarkupContent = {}));
    (function(CompletionItemKind2) {
      CompletionItemKind2.Text = 1;
      CompletionItemKind2.Method = 2;
      CompletionItemKind2.Function = 3;
      CompletionItemKind2.Constructor = 4;
      CompletionItemKind2.Field = 5;
      CompletionItemKind2.Variable = 6;
      CompletionItemKind2.Class = 7;
      CompletionItemKind2.Interface = 8;
      CompletionItemKind2.Module = 9;
      CompletionItemKind2.Property = 10;
      CompletionItemKind2.Unit = 11;
      CompletionItemKind2.Value = 12;
      CompletionItemKind2.Enum = 13;
      CompletionItemKind2.Keyword = 14;
      CompletionItemKind2.Snippet = 15;
      CompletionItemKind2.Color = 16;
      CompletionItemKind2.File = 17;
      CompletionItemKind2.Reference = 18;
      CompletionItemKind2.Folder = 19;
      CompletionItemKind2.EnumMember = 20;
      CompletionItemKind2.Constant = 21;
      CompletionItemKind2.Struct = 22;
      CompletionItemKind2.Event = 23;
      CompletionItemKind2.Operator = 24;
      CompletionItemKind2.TypeParameter = 25;
    })(CompletionItemKind || (CompletionItemKind = {}));
    (function(InsertTextFormat2) {
      InsertTextFormat2.PlainText = 1;
      InsertTextFormat2.Snippet = 2;
    })(InsertTextFormat || (InsertTextFormat = {}));
    (function(CompletionItemTag2) {
      CompletionItemTag2.Deprecated = 1;
    })(CompletionItemTag || (CompletionItemTag = {}));
    (function(InsertReplaceEdit2) {
      function create(newText, insert, replace) {
        return { newText, insert, replace };
      }
      InsertReplaceEdit2.create = create;
      function is(value) {
        const candidate = value;
        return candidate && Is.string(candidate.newText) && Range.is(candidate.insert) && Range.is(candidate.replace);
      }
      InsertReplaceEdit2.is = is;
    })(InsertReplaceEdit || (InsertReplaceEdit = {}));
    (function(InsertTextMode2) {
      InsertTextMode2.asIs = 1;
      InsertTextMode2.adjustIndentation = 2;
    })(InsertTextMode || (InsertTextMode = {}));
    (function(ApplyKind2) {
      ApplyKind2.Replace = 1;
      ApplyKind2.Merge = 2;
    })(ApplyKind || (ApplyKind = {}));
    (function(CompletionItemLabelDetails2) {
      function is(value) {
        const candidate = value;
        return candidate && (Is.string(candidate.detail) || candidate.detail === void 0) && (Is.string(candidate.description) || candidate.description === void 0);
      }
      CompletionItemLabelDetails2.is = is;
    })(CompletionItemLabelDetails || (CompletionItemLabelDetails = {}));
    (function(CompletionItem2) {
      function create(label) {
        return { label };
      }
      CompletionItem2.create = create;
    })(CompletionItem || (CompletionItem = {}));
    (function(CompletionList2) {
      function create(items, isIncomplete) {
        return { items: items ? items : [], isIncomplete: !!isIncomplete };
      }
      CompletionList2.create = create;
    })(CompletionList || (CompletionList = {}));
    (function(MarkedString2) {
      function fromPlainText(plainText) {
        return plainText.replace(/[\\`*_{}[\]()#+\-.!]/g, "\\$&");
      }
      MarkedString2.fromPlainText = fromPlainText;
      function is(value) {
        const candidate = value;
        return Is.string(candidate) || Is.objectLiteral(candidate) && Is.string(candidate.language) && Is.string(candidate.value);
      }
      MarkedString2.is = is;
    })(MarkedString || (MarkedString = {}));
    (function(Hover2) {
      function is(value) {
        const candidate = value;
        return !!candidate && Is.objectLiteral(candidate) && (MarkupContent.is(candidate.contents) || MarkedString.is(candidate.contents) || Is.typedArray(candidate.contents, MarkedString.is)) && (value.range === void 0 || Range.is(value.range));
      }
      Hover2.is = is;
    })(Hover || (Hover = {}));
    (function(ParameterInformation2) {
      function create(label, documentation) {
        return documentation ? { label, documentation } : { label };
      }
      ParameterInformation2.create = create;
    })(ParameterInformation || (ParameterInformation = {}));
    (function(SignatureInformation2) {
      function create(label, documentation, ...parameters) {
        const result = { label };
        if (Is.defined(documentation)) {
          result.documentation = documentation;
        }
        if (Is.defined(parameters)) {
          result.parameters = parameters;
        } else {
          result.parameters = [];
        }
        return result;
      }
      SignatureInformation2.create = create;
    })(SignatureInformation || (SignatureInformation = {}));
    (function(DocumentHighlightKind2) {
      DocumentHighlightKind2.Text = 1;
      DocumentHighlightKind2.Read = 2;
      DocumentHighlightKind2.Write = 3;
    })(DocumentHighlightKind || (DocumentHighlightKind = {}));
    (function(DocumentHighlight2) {
      function create(range, kind) {
        const result = { range };
        if (Is.number(kind)) {
          result.kind = kind;
        }
        return result;
      }
      DocumentHighlight2.create = create;
    })(DocumentHighlight || (DocumentHighlight = {}));
    (function(SymbolKind2) {
      SymbolKind2.File = 1;
      SymbolKind2.Module = 2;
      SymbolKind2.Namespace = 3;
      SymbolKind2.Package = 4;
      SymbolKind2.Class = 5;
      SymbolKind2.Method = 6;
      SymbolKind2.Property = 7;
      SymbolKind2.Field = 8;
      SymbolKind2.Constructor = 9;
      SymbolKind2.Enum = 10;
      SymbolKind2.Interface = 11;
      SymbolKind2.Function = 12;
      SymbolKind2.Variable = 13;
      SymbolKind2.Constant = 14;
      SymbolKind2.String = 15;
      SymbolKind2.Number = 16;
      SymbolKind2.Boolean = 17;
      SymbolKind2.Array = 18;
      SymbolKind2.Object = 19;
      SymbolKind2.Key = 20;
      SymbolKind2.Null = 21;
      SymbolKind2.EnumMember = 22;
      SymbolKind2.Struct = 23;
      SymbolKind2.Event = 24;
      SymbolKind2.Operator = 25;
      SymbolKind2.TypeParameter = 26;
    })(SymbolKind || (SymbolKind = {}));
    (function(SymbolTag2) {
      SymbolTag2.Deprecated = 1;
    })(SymbolTag || (SymbolTag = {}));
    (function(SymbolInformation2) {
      function create(name, kind, range, uri, containerName) {
        const result = {
          name,
          kind,
          location: { uri, range }
        };
        if (containerName) {
          result.containerName = containerName;
        }
        return result;
      }
      SymbolInformation2.create = create;
    })(SymbolInformation || (SymbolInformation = {}));
    (function(WorkspaceSymbol2) {
      function create(name, kind, uri, range) {
        return range !== void 0 ? { name, kind, location: { uri, range } } : { name, kind, location: { uri } };
      }
      WorkspaceSymbol2.create = create;
    })(WorkspaceSymbol || (WorkspaceSymbol = {}));
    (function(DocumentSymbol2) {
      function create(name, detail, kind, range, selectionRange, children) {
        const result = {
          name,
          detail,
          kind,
          range,
          selectionRange
        };
        if (children !== void 0) {
          result.children = children;
        }
        return result;
      }
      DocumentSymbol2.create = create;
      function is(value) {
        const candidate = value;
        return candidate && Is.string(candidate.name) && Is.number(candidate.kind) && Range.is(candidate.range) && Range.is(candidate.selectionRange) && (candidate.detail === void 0 || Is.string(candidate.detail)) && (candidate.deprecated === void 0 || Is.boolean(candidate.deprecated)) && (candidate.children === void 0 || Array.isArray(candidate.children)) && (candidate.tags === void 0 || Array.isArray(candidate.tags));
      }
      DocumentSymbol2.is = is;
    })(DocumentSymbol || (DocumentSymbol = {}));
    (function(CodeActionKind2) {
      CodeActionKind2.Empty = "";
      CodeActionKind2.QuickFix = "quickfix";
      CodeActionKind2.Refactor = "refactor";
      CodeActionKind2.RefactorExtract = "refactor.extract";
      CodeActionKind2.RefactorInline = "refactor.inline";
      CodeActionKind2.RefactorMove = "refactor.move";
      CodeActionKind2.RefactorRewrite = "refactor.rewrite";
      CodeActionKind2.Source = "source";
      CodeActionKind2.SourceOrganizeImports = "source.organizeImports";
      CodeActionKind2.SourceFixAll = "source.fixAll";
      CodeActionKind2.Notebook = "notebook";
    })(CodeActionKind || (CodeActionKind = {}));
    (function(CodeActionTriggerKind2) {
      CodeActionTriggerKind2.Invoked = 1;
      CodeActionTriggerKind2.Automatic = 2;
    })(CodeActionTriggerKind || (CodeActionTriggerKind = {}));
    (function(CodeActionContext2) {
      function create(diagnostics, only, triggerKind) {
        const result = { diagnostics };
        if (only !== void 0 && only !== null) {
          result.only = only;
        }
        if (triggerKind !== void 0 && triggerKind !== null) {
          result.triggerKind = triggerKind;
        }
        return result;
      }
      CodeActionContext2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.typedArray(candidate.diagnostics, Diagnostic.is) && (candidate.only === void 0 || Is.typedArray(candidate.only, Is.string)) && (candidate.triggerKind === void 0 || candidate.triggerKind === CodeActionTriggerKind.Invoked || candidate.triggerKind === CodeActionTriggerKind.Automatic);
      }
      CodeActionContext2.is = is;
    })(CodeActionContext || (CodeActionContext = {}));
    (function(CodeActionTag2) {
      CodeActionTag2.LLMGenerated = 1;
      function is(value) {
        return Is.defined(value) && value === CodeActionTag2.LLMGenerated;
      }
      CodeActionTag2.is = is;
    })(CodeActionTag || (CodeActionTag = {}));
    (function(CodeAction2) {
      function create(title, kindOrCommandOrEdit, kind) {
        const result = { title };
        let checkKind = true;
        if (typeof kindOrCommandOrEdit === "string") {
          checkKind = false;
          result.kind = kindOrCommandOrEdit;
        } else if (Command.is(kindOrCommandOrEdit)) {
          result.command = kindOrCommandOrEdit;
        } else {
          result.edit = kindOrCommandOrEdit;
        }
        if (checkKind && kind !== void 0) {
          result.kind = kind;
        }
        return result;
      }
      CodeAction2.create = create;
      function is(value) {
        const candidate = value;
        return candidate && Is.string(candidate.title) && (candidate.diagnostics === void 0 || Is.typedArray(candidate.diagnostics, Diagnostic.is)) && (candidate.kind === void 0 || Is.string(candidate.kind)) && (candidate.edit !== void 0 || candidate.command !== void 0) && (candidate.command === void 0 || Command.is(candidate.command)) && (candidate.isPreferred === void 0 || Is.boolean(candidate.isPreferred)) && (candidate.edit === void 0 || WorkspaceEdit.is(candidate.edit)) && (candidate.tags === void 0 || Is.typedArray(candidate.tags, CodeActionTag.is));
      }
      CodeAction2.is = is;
    })(CodeAction || (CodeAction = {}));
    (function(CodeLens2) {
      function create(range, data) {
        const result = { range };
        if (Is.defined(data)) {
          result.data = data;
        }
        return result;
      }
      CodeLens2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.range) && (Is.undefined(candidate.command) || Command.is(candidate.command));
      }
      CodeLens2.is = is;
    })(CodeLens || (CodeLens = {}));
    (function(FormattingOptions2) {
      function create(tabSize, insertSpaces) {
        return { tabSize, insertSpaces };
      }
      FormattingOptions2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.uinteger(candidate.tabSize) && Is.boolean(candidate.insertSpaces);
      }
      FormattingOptions2.is = is;
    })(FormattingOptions || (FormattingOptions = {}));
    (function(DocumentLink2) {
      function create(range, target, data) {
        return { range, target, data };
      }
      DocumentLink2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.range) && (Is.undefined(candidate.target) || Is.string(candidate.target));
      }
      DocumentLink2.is = is;
    })(DocumentLink || (DocumentLink = {}));
    (function(SelectionRange2) {
      function create(range, parent) {
        return { range, parent };
      }
      SelectionRange2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(candidate.range) && (candidate.parent === void 0 || SelectionRange2.is(candidate.parent));
      }
      SelectionRange2.is = is;
    })(SelectionRange || (SelectionRange = {}));
    (function(SemanticTokenTypes2) {
      SemanticTokenTypes2["namespace"] = "namespace";
      SemanticTokenTypes2["type"] = "type";
      SemanticTokenTypes2["class"] = "class";
      SemanticTokenTypes2["enum"] = "enum";
      SemanticTokenTypes2["interface"] = "interface";
      SemanticTokenTypes2["struct"] = "struct";
      SemanticTokenTypes2["typeParameter"] = "typeParameter";
      SemanticTokenTypes2["parameter"] = "parameter";
      SemanticTokenTypes2["variable"] = "variable";
      SemanticTokenTypes2["property"] = "property";
      SemanticTokenTypes2["enumMember"] = "enumMember";
      SemanticTokenTypes2["event"] = "event";
      SemanticTokenTypes2["function"] = "function";
      SemanticTokenTypes2["method"] = "method";
      SemanticTokenTypes2["macro"] = "macro";
      SemanticTokenTypes2["keyword"] = "keyword";
      SemanticTokenTypes2["modifier"] = "modifier";
      SemanticTokenTypes2["comment"] = "comment";
      SemanticTokenTypes2["string"] = "string";
      SemanticTokenTypes2["number"] = "number";
      SemanticTokenTypes2["regexp"] = "regexp";
      SemanticTokenTypes2["operator"] = "operator";
      SemanticTokenTypes2["decorator"] = "decorator";
      SemanticTokenTypes2["label"] = "label";
    })(SemanticTokenTypes || (SemanticTokenTypes = {}));
    (function(SemanticTokenModifiers2) {
      SemanticTokenModifiers2["declaration"] = "declaration";
      SemanticTokenModifiers2["definition"] = "definition";
      SemanticTokenModifiers2["readonly"] = "readonly";
      SemanticTokenModifiers2["static"] = "static";
      SemanticTokenModifiers2["deprecated"] = "deprecated";
      SemanticTokenModifiers2["abstract"] = "abstract";
      SemanticTokenModifiers2["async"] = "async";
      SemanticTokenModifiers2["modification"] = "modification";
      SemanticTokenModifiers2["documentation"] = "documentation";
      SemanticTokenModifiers2["defaultLibrary"] = "defaultLibrary";
    })(SemanticTokenModifiers || (SemanticTokenModifiers = {}));
    (function(SemanticTokens2) {
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && (candidate.resultId === void 0 || typeof candidate.resultId === "string") && Array.isArray(candidate.data) && (candidate.data.length === 0 || typeof candidate.data[0] === "number");
      }
      SemanticTokens2.is = is;
    })(SemanticTokens || (SemanticTokens = {}));
    (function(InlineValueText2) {
      function create(range, text) {
        return { range, text };
      }
      InlineValueText2.create = create;
      function is(value) {
        const candidate = value;
        return candidate !== void 0 && candidate !== null && Range.is(candidate.range) && Is.string(candidate.text);
      }
      InlineValueText2.is = is;
    })(InlineValueText || (InlineValueText = {}));
    (function(InlineValueVariableLookup2) {
      function create(range, variableName, caseSensitiveLookup) {
        return { range, variableName, caseSensitiveLookup };
      }
      InlineValueVariableLookup2.create = create;
      function is(value) {
        const candidate = value;
        return candidate !== void 0 && candidate !== null && Range.is(candidate.range) && Is.boolean(candidate.caseSensitiveLookup) && (Is.string(candidate.variableName) || candidate.variableName === void 0);
      }
      InlineValueVariableLookup2.is = is;
    })(InlineValueVariableLookup || (InlineValueVariableLookup = {}));
    (function(InlineValueEvaluatableExpression2) {
      function create(range, expression) {
        return { range, expression };
      }
      InlineValueEvaluatableExpression2.create = create;
      function is(value) {
        const candidate = value;
        return candidate !== void 0 && candidate !== null && Range.is(candidate.range) && (Is.string(candidate.expression) || candidate.expression === void 0);
      }
      InlineValueEvaluatableExpression2.is = is;
    })(InlineValueEvaluatableExpression || (InlineValueEvaluatableExpression = {}));
    (function(InlineValueContext2) {
      function create(frameId, stoppedLocation) {
        return { frameId, stoppedLocation };
      }
      InlineValueContext2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Range.is(value.stoppedLocation);
      }
      InlineValueContext2.is = is;
    })(InlineValueContext || (InlineValueContext = {}));
    (function(InlayHintKind2) {
      InlayHintKind2.Type = 1;
      InlayHintKind2.Parameter = 2;
      function is(value) {
        return value === 1 || value === 2;
      }
      InlayHintKind2.is = is;
    })(InlayHintKind || (InlayHintKind = {}));
    (function(InlayHintLabelPart2) {
      function create(value) {
        return { value };
      }
      InlayHintLabelPart2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && (candidate.tooltip === void 0 || Is.string(candidate.tooltip) || MarkupContent.is(candidate.tooltip)) && (candidate.location === void 0 || Location.is(candidate.location)) && (candidate.command === void 0 || Command.is(candidate.command));
      }
      InlayHintLabelPart2.is = is;
    })(InlayHintLabelPart || (InlayHintLabelPart = {}));
    (function(InlayHint2) {
      function create(position, label, kind) {
        const result = { position, label };
        if (kind !== void 0) {
          result.kind = kind;
        }
        return result;
      }
      InlayHint2.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Position.is(candidate.position) && (Is.string(candidate.label) || Is.typedArray(candidate.label, InlayHintLabelPart.is)) && (candidate.kind === void 0 || InlayHintKind.is(candidate.kind)) && candidate.textEdits === void 0 || Is.typedArray(candidate.textEdits, TextEdit.is) && (candidate.tooltip === void 0 || Is.string(candidate.tooltip) || MarkupContent.is(candidate.tooltip)) && (candidate.paddingLeft === void 0 || Is.boolean(candidate.paddingLeft)) && (candidate.paddingRight === void 0 || Is.boolean(candidate.paddingRight));
      }
      InlayHint2.is = is;
    })(InlayHint || (InlayHint = {}));
    (function(StringValue2) {
      function createSnippet(value) {
        return { kind: "snippet", value };
      }
      StringValue2.createSnippet = createSnippet;
      function isSnippet(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && candidate.kind === "snippet" && Is.string(candidate.value);
      }
      StringValue2.isSnippet = isSnippet;
    })(StringValue || (StringValue = {}));
    (function(InlineCompletionItem2) {
      function create(insertText, filterText, range, command) {
        return { insertText, filterText, range, command };
      }
      InlineCompletionItem2.create = create;
    })(InlineCompletionItem || (InlineCompletionItem = {}));
    (function(InlineCompletionList2) {
      function create(items) {
        return { items };
      }
      InlineCompletionList2.create = create;
    })(InlineCompletionList || (InlineCompletionList = {}));
    (function(InlineCompletionTriggerKind2) {
      InlineCompletionTriggerKind2.Invoked = 1;
      InlineCompletionTriggerKind2.Automatic = 2;
    })(InlineCompletionTriggerKind || (InlineCompletionTriggerKind = {}));
    (function(SelectedCompletionInfo2) {
      function create(range, text) {
        return { range, text };
      }
      SelectedCompletionInfo2.create = create;
    })(SelectedCompletionInfo || (SelectedCompletionInfo = {}));
    (function(InlineCompletionContext2) {
      function create(triggerKind, selectedCompletionInfo) {
        return { triggerKind, selectedCompletionInfo };
      }
      InlineCompletionContext2.create = create;
    })(InlineCompletionContext || (InlineCompletionContext = {}));
    (function(WorkspaceFolder2) {
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && URI.is(candidate.uri) && Is.string(candidate.name);
      }
      WorkspaceFolder2.is = is;
    })(WorkspaceFolder || (WorkspaceFolder = {}));
    EOL = ["\n", "\r\n", "\r"];
    (function(TextDocument3) {
      function create(uri, languageId, version, content) {
        return new FullTextDocument(uri, languageId, version, content);
      }
      TextDocument3.create = create;
      function is(value) {
        const candidate = value;
        return Is.objectLiteral(candidate) && Is.string(candidate.uri) && (Is.undefined(candidate.languageId) || Is.string(candidate.languageId)) && Is.uinteger(candidate.lineCount) && Is.func(candidate.getText) && Is.func(candidate.positionAt) && Is.func(candidate.offsetAt) ? true : false;
      }
      TextDocument3.is = is;
      function applyEdits(document2, edits) {
        let text = document2.getText();
        const sortedEdits = mergeSort2(edits, (a, b) => {
          const diff = a.range.start.line - b.range.start.line;
          if (diff === 0) {
            return a.range.start.character - b.range.start.character;
          }
          return diff;
        });
        let lastModifiedOffset = text.length;
        for (let i = sortedEdits.length - 1; i >= 0; i--) {
          const e = sortedEdits[i];
          const startOffset = document2.offsetAt(e.range.start);
          const endOffset = document2.offsetAt(e.range.end);
          if (endOffset <= lastModifiedOffset) {
            text = text.substring(0, startOffset) + e.newText + text.substring(endOffset, text.length);
          } else {
            throw new Error("Overlapping edit");
          }
          lastModifiedOffset = startOffset;
        }
        return text;
      }
      TextDocument3.applyEdits = applyEdits;
      function mergeSort2(data, compare) {
        if (data.length <= 1) {
          return data;
        }
        const p = data.length / 2 | 0;
        const left = data.slice(0, p);
        const right = data.slice(p);
        mergeSort2(left, compare);
        mergeSort2(right, compare);
        let leftIdx = 0;
        let rightIdx = 0;
        let i = 0;
        while (leftIdx < left.length && rightIdx < right.length) {
          const ret = compare(left[leftIdx], right[rightIdx]);
          if (ret <= 0) {
            data[i++] = left[leftIdx++];
          } else {
            data[i++] = right[rightIdx++];
          }
        }
        while (leftIdx < left.length) {
          data[i++] = left[leftIdx++];
        }
        while (rightIdx < right.length) {
          data[i++] = right[rightIdx++];
        }
        return data;
      }
    })(TextDocument || (TextDocument = {}));
    FullTextDocument = class {
      constructor(uri, languageId, version, content) {
        this._uri = uri;
        this._languageId = languageId;
        this._version = version;
        this._content = content;
        this._lineOffsets = void 0;
      }
      get uri() {
        return this._uri;
      }
      get languageId() {
        return this._languageId;
      }
      get version() {
        return this._version;
      }
      getText(range) {
        if (range) {
          const start = this.offsetAt(range.start);
          const end = this.offsetAt(range.end);
          return this._content.substring(start, end);
        }
        return this._content;
      }
      update(event, version) {
        this._content = event.text;
        this._version = version;
        this._lineOffsets = void 0;
      }
      getLineOffsets() {
        if (this._lineOffsets === void 0) {
          const lineOffsets = [];
          const text = this._content;
          let isLineStart = true;
          for (let i = 0; i < text.length; i++) {
            if (isLineStart) {
              lineOffsets.push(i);
              isLineStart = false;
            }
            const ch = text.charAt(i);
            isLineStart = ch === "\r" || ch === "\n";
            if (ch === "\r" && i + 1 < text.length && text.charAt(i + 1) === "\n") {
              i++;
            }
          }
          if (isLineStart && text.length > 0) {
            lineOffsets.push(text.length);
          }
          this._lineOffsets = lineOffsets;
        }
        return this._lineOffsets;
      }
      positionAt(offset) {
        offset = Math.max(Math.min(offset, this._content.length), 0);
        const lineOffsets = this.getLineOffsets();
        let low = 0, high = lineOffsets.length;
        if (high === 0) {
          return Position.create(0, offset);
        }
        while (low < high) {
          const mid = Math.floor((low + high) / 2);
          if (lineOffsets[mid] > offset) {
            high = mid;
          } else {
            low = mid + 1;
          }
        }
        const line = low - 1;
        return Position.create(line, offset - lineOffsets[line]);
      }
      offsetAt(position) {
        const lineOffsets = this.getLineOffsets();
        if (position.line >= lineOffsets.length) {
          return this._content.length;
        } else if (position.line < 0) {
          return 0;
        }
        const lineOffset = lineOffsets[position.line];
        const nextLineOffset = position.line + 1 < lineOffsets.length ? lineOffsets[position.line + 1] : this._content.length;
        return Math.max(Math.min(lineOffset + position.character, nextLineOffset), lineOffset);
      }
      get lineCount() {
        return this.getLineOffsets().length;
      }
    };
    (function(Is2) {
      const toString = Object.prototype.toString;
      function defined(value) {
        return typeof value !== "undefined";
      }
      Is2.defined = defined;
      function undefined2(value) {
        return typeof value === "undefined";
      }
      Is2.undefined = undefined2;
      function boolean(value) {
        return value === true || value === false;
      }
      Is2.boolean = boolean;
      function string(value) {
        return toString.call(value) === "[object String]";
      }
      Is2.string = string;
      function number(value) {
        return toString.call(value) === "[object Number]";
      }
      Is2.number = number;
      function numberRange(value, min, max) {
        return toString.call(value) === "[object Number]" && min <= value && value <= max;
      }
      Is2.numberRange = numberRange;
      function integer2(value) {
        return toString.call(value) === "[object Number]" && -2147483648 <= value && value <= 2147483647;
      }
      Is2.integer = integer2;
      function uinteger2(value) {
        return toString.call(value) === "[object Number]" && 0 <= value && value <= 2147483647;
      }
      Is2.uinteger = uinteger2;
      function func(value) {
        return toString.call(value) === "[object Function]";
      }
      Is2.func = func;
      function objectLiteral(value) {
        return value !== null && typeof value === "object";
      }
      Is2.objectLiteral = objectLiteral;
      function typedArray(value, check) {
        return Array.isArray(value) && value.every(check);
      }
      Is2.typedArray = typedArray;
    })(Is || (Is = {}));
  }
});

// node_modules/dockerfile-ast/lib/line.js
var require_line = __commonJS({
  "node_modules/dockerfile-ast/lib/line.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Line = void 0;
    var Line = class {
      constructor(document2, range) {
        this.document = document2;
        this.range = range;
      }
      getRange() {
        return this.range;
      }
      getTextContent() {
        return this.document.getText().substring(this.document.offsetAt(this.range.start), this.document.offsetAt(this.range.end));
      }
      isAfter(line) {
        return this.range.start.line > line.range.start.line;
      }
      isBefore(line) {
        return this.range.start.line < line;
      }
    };
    exports2.Line = Line;
  }
});

// node_modules/dockerfile-ast/lib/util.js
var require_util = __commonJS({
  "node_modules/dockerfile-ast/lib/util.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Util = void 0;
    var Util = class _Util {
      static isUTF8BOM(char) {
        const uintArray = Uint8Array.from(Buffer.from(char, "UTF-8"));
        return uintArray[0] === 239 && uintArray[1] == 187 && uintArray[2] == 191;
      }
      static isWhitespace(char) {
        return char === " " || char === "	" || _Util.isNewline(char);
      }
      static isNewline(char) {
        return char === "\r" || char === "\n";
      }
      static findLeadingNonWhitespace(content, escapeChar) {
        whitespaceCheck: for (let i = 0; i < content.length; i++) {
          switch (content.charAt(i)) {
            case " ":
            case "	":
              continue;
            case escapeChar:
              escapeCheck: for (let j = i + 1; j < content.length; j++) {
                switch (content.charAt(j)) {
                  case " ":
                  case "	":
                    continue;
                  case "\r":
                    i = j + 1;
                    continue whitespaceCheck;
                  case "\n":
                    i = j;
                    continue whitespaceCheck;
                  default:
                    break escapeCheck;
                }
              }
              return -1;
            default:
              return i;
          }
        }
        return -1;
      }
      /**
       * Determines if the given position is contained within the given range.
       *
       * @param position the position to check
       * @param range the range to see if the position is inside of
       */
      static isInsideRange(position, range) {
        if (range.start.line === range.end.line) {
          return range.start.line === position.line && range.start.character <= position.character && position.character <= range.end.character;
        } else if (range.start.line === position.line) {
          return range.start.character <= position.character;
        } else if (range.end.line === position.line) {
          return position.character <= range.end.character;
        }
        return range.start.line < position.line && position.line < range.end.line;
      }
      static parseHeredocName(value) {
        value = value.substring(2);
        if (value.charAt(0) === "-") {
          value = value.substring(1);
        }
        if (value.charAt(0) === '"') {
          if (value.charAt(value.length - 1) !== '"') {
            return null;
          }
          value = value.substring(1, value.length - 1);
        }
        if (value.charAt(0) === "'") {
          if (value.charAt(value.length - 1) !== "'") {
            return null;
          }
          value = value.substring(1, value.length - 1);
        }
        if (value.charAt(0) === "<") {
          return null;
        }
        return value;
      }
    };
    exports2.Util = Util;
  }
});

// node_modules/dockerfile-ast/lib/comment.js
var require_comment = __commonJS({
  "node_modules/dockerfile-ast/lib/comment.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Comment = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var line_1 = require_line();
    var util_1 = require_util();
    var Comment = class extends line_1.Line {
      constructor(document2, range) {
        super(document2, range);
      }
      toString() {
        const content = this.getContent();
        if (content) {
          return "# " + content;
        }
        return "#";
      }
      /**
       * Returns the content of this comment. This excludes leading and
       * trailing whitespace as well as the # symbol. If the comment only
       * consists of whitespace, the empty string will be returned.
       */
      getContent() {
        let range = this.getContentRange();
        if (range === null) {
          return "";
        }
        return this.document.getText().substring(this.document.offsetAt(range.start), this.document.offsetAt(range.end));
      }
      /**
       * Returns a range that includes the content of the comment
       * excluding any leading and trailing whitespace as well as the #
       * symbol. May return null if the comment only consists of whitespace
       * characters.
       */
      getContentRange() {
        let range = this.getRange();
        const startOffset = this.document.offsetAt(range.start);
        let raw = this.document.getText().substring(startOffset, this.document.offsetAt(range.end));
        let start = -1;
        let end = -1;
        for (let i = 1; i < raw.length; i++) {
          if (!util_1.Util.isWhitespace(raw.charAt(i))) {
            start = i;
            break;
          }
        }
        if (start === -1) {
          return null;
        }
        for (let i = raw.length - 1; i >= 1; i--) {
          if (!util_1.Util.isWhitespace(raw.charAt(i))) {
            end = i + 1;
            break;
          }
        }
        return vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset + start), this.document.positionAt(startOffset + end));
      }
    };
    exports2.Comment = Comment;
  }
});

// node_modules/vscode-languageserver-textdocument/lib/esm/main.js
var main_exports2 = {};
__export(main_exports2, {
  TextDocument: () => TextDocument2
});
function mergeSort(data, compare) {
  if (data.length <= 1) {
    return data;
  }
  const p = data.length / 2 | 0;
  const left = data.slice(0, p);
  const right = data.slice(p);
  mergeSort(left, compare);
  mergeSort(right, compare);
  let leftIdx = 0;
  let rightIdx = 0;
  let i = 0;
  while (leftIdx < left.length && rightIdx < right.length) {
    const ret = compare(left[leftIdx], right[rightIdx]);
    if (ret <= 0) {
      data[i++] = left[leftIdx++];
    } else {
      data[i++] = right[rightIdx++];
    }
  }
  while (leftIdx < left.length) {
    data[i++] = left[leftIdx++];
  }
  while (rightIdx < right.length) {
    data[i++] = right[rightIdx++];
  }
  return data;
}
function computeLineOffsets(text, isAtLineStart, textOffset = 0) {
  const result = isAtLineStart ? [textOffset] : [];
  for (let i = 0; i < text.length; i++) {
    const ch = text.charCodeAt(i);
    if (isEOL(ch)) {
      if (ch === 13 && i + 1 < text.length && text.charCodeAt(i + 1) === 10) {
        i++;
      }
      result.push(textOffset + i + 1);
    }
  }
  return result;
}
function isEOL(char) {
  return char === 13 || char === 10;
}
function getWellformedRange(range) {
  const start = range.start;
  const end = range.end;
  if (start.line > end.line || start.line === end.line && start.character > end.character) {
    return { start: end, end: start };
  }
  return range;
}
function getWellformedEdit(textEdit) {
  const range = getWellformedRange(textEdit.range);
  if (range !== textEdit.range) {
    return { newText: textEdit.newText, range };
  }
  return textEdit;
}
var FullTextDocument2, TextDocument2;
var init_main2 = __esm({
  "node_modules/vscode-languageserver-textdocument/lib/esm/main.js"() {
    "use strict";
    FullTextDocument2 = class _FullTextDocument {
      constructor(uri, languageId, version, content) {
        this._uri = uri;
        this._languageId = languageId;
        this._version = version;
        this._content = content;
        this._lineOffsets = void 0;
      }
      get uri() {
        return this._uri;
      }
      get languageId() {
        return this._languageId;
      }
      get version() {
        return this._version;
      }
      getText(range) {
        if (range) {
          const start = this.offsetAt(range.start);
          const end = this.offsetAt(range.end);
          return this._content.substring(start, end);
        }
        return this._content;
      }
      update(changes, version) {
        for (const change of changes) {
          if (_FullTextDocument.isIncremental(change)) {
            const range = getWellformedRange(change.range);
            const startOffset = this.offsetAt(range.start);
            const endOffset = this.offsetAt(range.end);
            this._content = this._content.substring(0, startOffset) + change.text + this._content.substring(endOffset, this._content.length);
            const insertedEndOffset = startOffset + change.text.length;
            const crlfAtStart = this._content.charCodeAt(startOffset - 1) === 13 && this._content.charCodeAt(startOffset) === 10;
            const crlfAtEnd = this._content.charCodeAt(insertedEndOffset - 1) === 13 && this._content.charCodeAt(insertedEndOffset) === 10;
            if (crlfAtStart || crlfAtEnd) {
              this._lineOffsets = void 0;
              continue;
            }
            const startLine = Math.max(range.start.line, 0);
            const endLine = Math.max(range.end.line, 0);
            let lineOffsets = this._lineOffsets;
            const addedLineOffsets = computeLineOffsets(change.text, false, startOffset);
            if (endLine - startLine === addedLineOffsets.length) {
              for (let i = 0, len = addedLineOffsets.length; i < len; i++) {
                lineOffsets[i + startLine + 1] = addedLineOffsets[i];
              }
            } else {
              if (addedLineOffsets.length < 1e4) {
                lineOffsets.splice(startLine + 1, endLine - startLine, ...addedLineOffsets);
              } else {
                this._lineOffsets = lineOffsets = lineOffsets.slice(0, startLine + 1).concat(addedLineOffsets, lineOffsets.slice(endLine + 1));
              }
            }
            const diff = change.text.length - (endOffset - startOffset);
            if (diff !== 0) {
              for (let i = startLine + 1 + addedLineOffsets.length, len = lineOffsets.length; i < len; i++) {
                lineOffsets[i] = lineOffsets[i] + diff;
              }
            }
          } else if (_FullTextDocument.isFull(change)) {
            this._content = change.text;
            this._lineOffsets = void 0;
          } else {
            throw new Error("Unknown change event received");
          }
        }
        this._version = version;
      }
      getLineOffsets() {
        if (this._lineOffsets === void 0) {
          this._lineOffsets = computeLineOffsets(this._content, true);
        }
        return this._lineOffsets;
      }
      positionAt(offset) {
        offset = Math.max(Math.min(offset, this._content.length), 0);
        const lineOffsets = this.getLineOffsets();
        let low = 0, high = lineOffsets.length;
        if (high === 0) {
          return { line: 0, character: offset };
        }
        while (low < high) {
          const mid = Math.floor((low + high) / 2);
          if (lineOffsets[mid] > offset) {
            high = mid;
          } else {
            low = mid + 1;
          }
        }
        const line = low - 1;
        offset = this.ensureBeforeEOL(offset, lineOffsets[line]);
        return { line, character: offset - lineOffsets[line] };
      }
      offsetAt(position) {
        const lineOffsets = this.getLineOffsets();
        if (position.line >= lineOffsets.length) {
          return this._content.length;
        } else if (position.line < 0) {
          return 0;
        }
        const lineOffset = lineOffsets[position.line];
        if (position.character <= 0) {
          return lineOffset;
        }
        const nextLineOffset = position.line + 1 < lineOffsets.length ? lineOffsets[position.line + 1] : this._content.length;
        const offset = Math.min(lineOffset + position.character, nextLineOffset);
        return this.ensureBeforeEOL(offset, lineOffset);
      }
      getLineRange(line) {
        const lineOffsets = this.getLineOffsets();
        if (line >= lineOffsets.length) {
          const lastLine = lineOffsets.length - 1;
          return { start: { line: lastLine, character: 0 }, end: { line: lastLine, character: this._content.length - lineOffsets[lastLine] } };
        } else if (line < 0) {
          return { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
        }
        const startOffset = lineOffsets[line];
        const nextLineOffset = line + 1 < lineOffsets.length ? lineOffsets[line + 1] : this._content.length;
        const endOffset = this.ensureBeforeEOL(nextLineOffset, startOffset);
        return { start: { line, character: 0 }, end: { line, character: endOffset - startOffset } };
      }
      getEOLCharacters(line) {
        const lineOffsets = this.getLineOffsets();
        if (line >= lineOffsets.length) {
          return "";
        } else if (line < 0) {
          return "";
        }
        const nextLineOffset = line + 1 < lineOffsets.length ? lineOffsets[line + 1] : this._content.length;
        const eolOffset = this.ensureBeforeEOL(nextLineOffset, lineOffsets[line]);
        return this._content.substring(eolOffset, nextLineOffset);
      }
      ensureBeforeEOL(offset, lineOffset) {
        while (offset > lineOffset && isEOL(this._content.charCodeAt(offset - 1))) {
          offset--;
        }
        return offset;
      }
      get lineCount() {
        return this.getLineOffsets().length;
      }
      static isIncremental(event) {
        const candidate = event;
        return candidate !== void 0 && candidate !== null && typeof candidate.text === "string" && candidate.range !== void 0 && (candidate.rangeLength === void 0 || typeof candidate.rangeLength === "number");
      }
      static isFull(event) {
        const candidate = event;
        return candidate !== void 0 && candidate !== null && typeof candidate.text === "string" && candidate.range === void 0 && candidate.rangeLength === void 0;
      }
    };
    (function(TextDocument3) {
      function create(uri, languageId, version, content) {
        return new FullTextDocument2(uri, languageId, version, content);
      }
      TextDocument3.create = create;
      function update(document2, changes, version) {
        if (document2 instanceof FullTextDocument2) {
          document2.update(changes, version);
          return document2;
        } else {
          throw new Error("TextDocument.update: document must be created by TextDocument.create");
        }
      }
      TextDocument3.update = update;
      function applyEdits(document2, edits) {
        const text = document2.getText();
        const sortedEdits = mergeSort(edits.map(getWellformedEdit), (a, b) => {
          const diff = a.range.start.line - b.range.start.line;
          if (diff === 0) {
            return a.range.start.character - b.range.start.character;
          }
          return diff;
        });
        let lastModifiedOffset = 0;
        const spans = [];
        for (const e of sortedEdits) {
          const startOffset = document2.offsetAt(e.range.start);
          if (startOffset < lastModifiedOffset) {
            throw new Error("Overlapping edit");
          } else if (startOffset > lastModifiedOffset) {
            spans.push(text.substring(lastModifiedOffset, startOffset));
          }
          if (e.newText.length) {
            spans.push(e.newText);
          }
          lastModifiedOffset = document2.offsetAt(e.range.end);
        }
        spans.push(text.substr(lastModifiedOffset));
        return spans.join("");
      }
      TextDocument3.applyEdits = applyEdits;
    })(TextDocument2 || (TextDocument2 = {}));
  }
});

// node_modules/dockerfile-ast/lib/parserDirective.js
var require_parserDirective = __commonJS({
  "node_modules/dockerfile-ast/lib/parserDirective.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.ParserDirective = void 0;
    var main_1 = require_main();
    var line_1 = require_line();
    var ParserDirective = class extends line_1.Line {
      constructor(document2, range, nameRange, valueRange) {
        super(document2, range);
        this.nameRange = nameRange;
        this.valueRange = valueRange;
      }
      toString() {
        return "# " + this.getName() + "=" + this.getValue();
      }
      getNameRange() {
        return this.nameRange;
      }
      getValueRange() {
        return this.valueRange;
      }
      getName() {
        return this.document.getText().substring(this.document.offsetAt(this.nameRange.start), this.document.offsetAt(this.nameRange.end));
      }
      getValue() {
        return this.document.getText().substring(this.document.offsetAt(this.valueRange.start), this.document.offsetAt(this.valueRange.end));
      }
      getDirective() {
        const directive = main_1.Directive[this.getName().toLowerCase()];
        return directive === void 0 ? null : directive;
      }
    };
    exports2.ParserDirective = ParserDirective;
  }
});

// node_modules/dockerfile-ast/lib/heredoc.js
var require_heredoc = __commonJS({
  "node_modules/dockerfile-ast/lib/heredoc.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Heredoc = void 0;
    var Heredoc = class {
      constructor(startRange, name, nameRange, contentRange, endRange) {
        this.startRange = startRange;
        this.name = name;
        this.nameRange = nameRange;
        this.contentRange = contentRange;
        this.endRange = endRange;
      }
      /**
       * Returns the name of the here-document.
       *
       * This API is experimental and subject to change.
       */
      getName() {
        return this.name;
      }
      /**
       * Returns the range of the start operator and the name. If the
       * here-document is initialized with <<EOT then the start range would
       * encompass all five characters.
       *
       * This API is experimental and subject to change.
       */
      getStartRange() {
        return this.startRange;
      }
      /**
       * Returns the range of this here-document's name that is declared at
       * the beginning of the here-document with the operator. If the
       * here-document is initialized with <<EOT then the name range would
       * encompass the latter three "EOT" characters.
       *
       * This API is experimental and subject to change.
       */
      getNameRange() {
        return this.nameRange;
      }
      /**
       * Returns the range of the content of this here-document. This may
       * be null if the here-document has no content because:
       * - the start range is the only thing that was declared
       * - the end range was declared immediately and there is no content
       *
       * This API is experimental and subject to change.
       */
      getContentRange() {
        return this.contentRange;
      }
      /**
       * Returns the range of the here-document's name on a line that
       * represents the end of the here-document.
       *
       * This API is experimental and subject to change.
       */
      getDelimiterRange() {
        return this.endRange;
      }
    };
    exports2.Heredoc = Heredoc;
  }
});

// node_modules/dockerfile-ast/lib/variable.js
var require_variable = __commonJS({
  "node_modules/dockerfile-ast/lib/variable.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Variable = void 0;
    var Variable = class {
      constructor(name, nameRange, range, modifier, modifierRange, substitutionParameter, substitutionRange, defined, buildVariable, stringValue) {
        this.name = name;
        this.nameRange = nameRange;
        this.range = range;
        this.modifier = modifier;
        this.modifierRange = modifierRange;
        this.substitutionParameter = substitutionParameter;
        this.substitutionRange = substitutionRange;
        this.defined = defined;
        this.buildVariable = buildVariable;
        this.stringValue = stringValue;
      }
      toString() {
        return this.stringValue;
      }
      getName() {
        return this.name;
      }
      getNameRange() {
        return this.nameRange;
      }
      /**
       * Returns the range of the entire variable. This includes the symbols for
       * the declaration of the variable such as the $, {, and } symbols.
       *
       * @return the range in the document that this variable encompasses in its
       *         entirety
       */
      getRange() {
        return this.range;
      }
      /**
       * Returns the modifier character that has been set for
       * specifying how this variable should be expanded and resolved.
       * If this variable is ${variable:+value} then the modifier
       * character is '+'. Will be the empty string if the variable is
       * declared as ${variable:}. Otherwise, will be null if this
       * variable will not use variable substitution at all (such as
       * ${variable} or $variable).
       *
       * @return this variable's modifier character, or the empty
       *         string if it does not have one, or null if this
       *         variable will not use variable substitution
       */
      getModifier() {
        return this.modifier;
      }
      getModifierRange() {
        return this.modifierRange;
      }
      /**
       * Returns the parameter that will be used for substitution if
       * this variable uses modifiers to define how its value should be
       * resolved. If this variable is ${variable:+value} then the
       * substitution value will be 'value'. Will be the empty string
       * if the variable is declared as ${variable:+} or some other
       * variant where the only thing that follows the modifier
       * character (excluding considerations of escape characters and
       * so on) is the variable's closing bracket. May be null if this
       * variable does not have a modifier character defined (such as
       * ${variable} or $variable).
       *
       * @return this variable's substitution parameter, or the empty
       *         string if it does not have one, or null if there is
       *         not one defined
       */
      getSubstitutionParameter() {
        return this.substitutionParameter;
      }
      getSubstitutionRange() {
        return this.substitutionRange;
      }
      /**
       * Returns whether this variable has been defined or not.
       *
       * @return true if this variable has been defined, false otherwise
       */
      isDefined() {
        return this.defined;
      }
      isBuildVariable() {
        return this.buildVariable === true;
      }
      isEnvironmentVariable() {
        return this.buildVariable === false;
      }
    };
    exports2.Variable = Variable;
  }
});

// node_modules/dockerfile-ast/lib/instruction.js
var require_instruction = __commonJS({
  "node_modules/dockerfile-ast/lib/instruction.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Instruction = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var util_1 = require_util();
    var line_1 = require_line();
    var argument_1 = require_argument();
    var heredoc_1 = require_heredoc();
    var variable_1 = require_variable();
    var main_1 = require_main();
    var Instruction = class extends line_1.Line {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range);
        this.dockerfile = dockerfile;
        this.escapeChar = escapeChar;
        this.instruction = instruction;
        this.instructionRange = instructionRange;
      }
      toString() {
        let value = this.getKeyword();
        for (let arg of this.getRawArguments()) {
          value += " ";
          value += arg.getValue();
        }
        return value;
      }
      getRangeContent(range) {
        if (range === null) {
          return null;
        }
        return this.document.getText().substring(this.document.offsetAt(range.start), this.document.offsetAt(range.end));
      }
      getInstructionRange() {
        return this.instructionRange;
      }
      getInstruction() {
        return this.instruction;
      }
      getKeyword() {
        return this.getInstruction().toUpperCase();
      }
      getArgumentsRange() {
        let args = this.getArguments();
        if (args.length === 0) {
          return null;
        }
        return vscode_languageserver_types_1.Range.create(args[0].getRange().start, args[args.length - 1].getRange().end);
      }
      getArgumentsRanges() {
        let args = this.getArguments();
        if (args.length === 0) {
          return [];
        }
        if (args[0].getRange().start.line === args[args.length - 1].getRange().end.line) {
          return [vscode_languageserver_types_1.Range.create(args[0].getRange().start, args[args.length - 1].getRange().end)];
        }
        let ranges = [];
        let end = -1;
        let startPosition = args[0].getRange().start;
        let range = this.getInstructionRange();
        let extra = this.document.offsetAt(startPosition) - this.document.offsetAt(range.start);
        let content = this.getTextContent();
        let fullArgs = content.substring(extra, this.document.offsetAt(args[args.length - 1].getRange().end) - this.document.offsetAt(range.start));
        let offset = this.document.offsetAt(range.start) + extra;
        let start = false;
        let comment = false;
        for (let i = 0; i < fullArgs.length; i++) {
          let char = fullArgs.charAt(i);
          if (char === this.escapeChar) {
            let next = fullArgs.charAt(i + 1);
            if (next === " " || next === "	") {
              whitespaceCheck: for (let j = i + 2; j < fullArgs.length; j++) {
                switch (fullArgs.charAt(j)) {
                  case " ":
                  case "	":
                    continue;
                  case "\r":
                    j++;
                  case "\n":
                    if (startPosition !== null) {
                      ranges.push(vscode_languageserver_types_1.Range.create(startPosition, this.document.positionAt(offset + end + 1)));
                    }
                    startPosition = null;
                    start = true;
                    comment = false;
                    i = j;
                    break whitespaceCheck;
                  default:
                    break whitespaceCheck;
                }
              }
            } else if (next === "\r") {
              if (startPosition !== null) {
                ranges.push(vscode_languageserver_types_1.Range.create(startPosition, this.document.positionAt(offset + end + 1)));
                startPosition = null;
              }
              start = true;
              comment = false;
              i += 2;
            } else if (next === "\n") {
              if (startPosition !== null) {
                ranges.push(vscode_languageserver_types_1.Range.create(startPosition, this.document.positionAt(offset + end + 1)));
              }
              startPosition = null;
              start = true;
              comment = false;
              i++;
            } else {
              i++;
            }
          } else if (util_1.Util.isNewline(char)) {
            if (comment) {
              startPosition = null;
              start = true;
              comment = false;
            }
          } else {
            if (!comment) {
              if (startPosition === null) {
                if (char === "#") {
                  comment = true;
                  continue;
                }
                let position = this.document.positionAt(offset + i);
                if (position.character !== 0) {
                  startPosition = vscode_languageserver_types_1.Position.create(position.line, 0);
                }
              }
              end = i;
            }
          }
        }
        if (startPosition === null) {
          ranges.push(vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + end), this.document.positionAt(offset + end + 1)));
        } else {
          ranges.push(vscode_languageserver_types_1.Range.create(startPosition, this.document.positionAt(offset + end + 1)));
        }
        return ranges;
      }
      getRawArgumentsContent() {
        let args = this.getArguments();
        if (args.length === 0) {
          return null;
        }
        return this.getRangeContent(vscode_languageserver_types_1.Range.create(args[0].getRange().start, args[args.length - 1].getRange().end));
      }
      getArgumentsContent() {
        let args = this.getArguments();
        if (args.length === 0) {
          return null;
        }
        let content = "";
        let ranges = this.getArgumentsRanges();
        let documentText = this.document.getText();
        for (let range of ranges) {
          content += documentText.substring(this.document.offsetAt(range.start), this.document.offsetAt(range.end));
        }
        return content;
      }
      getArguments() {
        return this.getRawArguments();
      }
      getRawArguments() {
        let args = [];
        let range = this.getInstructionRange();
        let extra = this.document.offsetAt(range.end) - this.document.offsetAt(range.start);
        let content = this.getTextContent();
        let fullArgs = content.substring(extra);
        let offset = this.document.offsetAt(range.start) + extra;
        let start = false;
        let comment = false;
        let found = -1;
        let escapedWhitespaceDetected = false;
        let escaping = false;
        let escapeMarker = -1;
        let escapedArg = "";
        for (let i = 0; i < fullArgs.length; i++) {
          let char = fullArgs.charAt(i);
          if (util_1.Util.isWhitespace(char)) {
            if (escaping) {
              escapedWhitespaceDetected = true;
              if (util_1.Util.isNewline(char)) {
                escapedWhitespaceDetected = false;
                if (comment) {
                  comment = false;
                  start = true;
                }
              }
              continue;
            } else if (found !== -1) {
              if (escapeMarker === -1) {
                args.push(new argument_1.Argument(escapedArg, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + found), this.document.positionAt(offset + i))));
              } else {
                args.push(new argument_1.Argument(escapedArg, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + found), this.document.positionAt(offset + escapeMarker))));
              }
              escapeMarker = -1;
              escapedArg = "";
              found = -1;
            }
          } else if (char === this.escapeChar) {
            let next = fullArgs.charAt(i + 1);
            if (next === " " || next === "	") {
              whitespaceCheck: for (let j = i + 2; j < fullArgs.length; j++) {
                let newlineCheck = fullArgs.charAt(j);
                switch (newlineCheck) {
                  case " ":
                  case "	":
                    continue;
                  case "\r":
                    j++;
                  case "\n":
                    comment = false;
                    escaping = true;
                    start = true;
                    if (found !== -1) {
                      escapeMarker = i;
                    }
                    i = j;
                    break whitespaceCheck;
                  default:
                    escapeMarker = i;
                    if (found === -1) {
                      i = j - 1;
                    }
                    break whitespaceCheck;
                }
              }
            } else if (next === "\r") {
              comment = false;
              escaping = true;
              start = true;
              if (found !== -1 && escapeMarker === -1) {
                escapeMarker = i;
              }
              i += 2;
            } else if (next === "\n") {
              comment = false;
              escaping = true;
              start = true;
              if (found !== -1 && escapeMarker === -1) {
                escapeMarker = i;
              }
              i++;
            } else {
              if (escapedWhitespaceDetected && escapeMarker !== -1) {
                args.push(new argument_1.Argument(escapedArg, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + found), this.document.positionAt(offset + escapeMarker))));
                escapedArg = "";
                found = -1;
              }
              escapeMarker = -1;
              escapedWhitespaceDetected = false;
              escaping = false;
              if (next === "$") {
                escapedArg = escapedArg + char + next;
              } else if (next === "") {
                break;
              } else {
                escapedArg = escapedArg + next;
              }
              if (found === -1) {
                found = i;
              }
              i++;
            }
          } else if (!comment) {
            if (start && char === "#") {
              comment = true;
            } else {
              if (escapedWhitespaceDetected && escapeMarker !== -1) {
                args.push(new argument_1.Argument(escapedArg, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + found), this.document.positionAt(offset + escapeMarker))));
                escapedArg = "";
                found = -1;
              }
              escapedWhitespaceDetected = false;
              escaping = false;
              escapeMarker = -1;
              escapedArg = escapedArg + char;
              if (found === -1) {
                found = i;
              }
            }
            start = false;
          }
        }
        if (found !== -1) {
          if (escapeMarker === -1) {
            args.push(new argument_1.Argument(escapedArg, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + found), this.document.positionAt(offset + fullArgs.length))));
          } else {
            args.push(new argument_1.Argument(escapedArg, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + found), this.document.positionAt(offset + escapeMarker))));
          }
        }
        return args;
      }
      getExpandedArguments() {
        let args = this.getArguments();
        for (let i = 0; i < args.length; i++) {
          const argRange = args[i].getRange();
          let offset = this.document.offsetAt(argRange.start);
          const variables = this.parseVariables(offset, args[i].getValue());
          const swaps = [];
          let requiresExpansion = false;
          for (let variable of variables) {
            const value = this.dockerfile.resolveVariable(variable.getName(), variable.getNameRange().start.line);
            swaps.push(value);
            requiresExpansion = requiresExpansion || value !== void 0;
          }
          if (requiresExpansion) {
            let expanded = "";
            for (let j = 0; j < swaps.length; j++) {
              const variableRange = variables[j].getRange();
              const start = this.document.offsetAt(variableRange.start);
              const end = this.document.offsetAt(variableRange.end);
              if (swaps[j]) {
                expanded += this.document.getText().substring(offset, start);
                expanded += swaps[j];
                offset = end;
              } else {
                expanded += this.document.getText().substring(offset, end);
                offset = end;
              }
            }
            const argEnd = this.document.offsetAt(argRange.end);
            if (argEnd !== offset) {
              expanded += this.document.getText().substring(offset, argEnd);
            }
            args[i] = new argument_1.Argument(expanded, argRange);
          }
        }
        return args;
      }
      getVariables() {
        const variables = [];
        const args = this.getRawArguments();
        for (const arg of args) {
          let range = arg.getRange();
          let rawValue = this.document.getText().substring(this.document.offsetAt(range.start), this.document.offsetAt(range.end));
          const parsedVariables = this.parseVariables(this.document.offsetAt(arg.getRange().start), rawValue);
          for (const parsedVariable of parsedVariables) {
            variables.push(parsedVariable);
          }
        }
        return variables;
      }
      parseVariables(offset, arg) {
        let variables = [];
        variableLoop: for (let i = 0; i < arg.length; i++) {
          switch (arg.charAt(i)) {
            case this.escapeChar:
              if (arg.charAt(i + 1) === "$") {
                i++;
              }
              break;
            case "$":
              if (arg.charAt(i + 1) === "{") {
                let escapedString = "${";
                let escapedName = "";
                let nameEnd = -1;
                let escapedSubstitutionParameter = "";
                let substitutionStart = -1;
                let substitutionEnd = -1;
                let modifierRead = -1;
                nameLoop: for (let j = i + 2; j < arg.length; j++) {
                  let char = arg.charAt(j);
                  switch (char) {
                    case this.escapeChar:
                      for (let k = j + 1; k < arg.length; k++) {
                        switch (arg.charAt(k)) {
                          case " ":
                          case "	":
                          case "\r":
                            continue;
                          case "\n":
                            j = k;
                            continue nameLoop;
                        }
                      }
                      break;
                    case "}":
                      escapedString += "}";
                      let modifier = null;
                      let modifierRange = null;
                      let substitutionParameter = modifierRead !== -1 ? escapedSubstitutionParameter : null;
                      let substitutionRange = null;
                      if (nameEnd === -1) {
                        nameEnd = j;
                      } else if (nameEnd + 1 === j) {
                        modifier = "";
                        modifierRange = vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + nameEnd + 1), this.document.positionAt(offset + nameEnd + 1));
                      } else {
                        if (substitutionStart === -1) {
                          substitutionStart = modifierRead + 1;
                          substitutionEnd = modifierRead + 1;
                        } else {
                          substitutionEnd = substitutionEnd + 1;
                        }
                        modifier = arg.substring(modifierRead, modifierRead + 1);
                        modifierRange = vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + modifierRead), this.document.positionAt(offset + modifierRead + 1));
                        substitutionRange = vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + substitutionStart), this.document.positionAt(offset + substitutionEnd));
                      }
                      let start = this.document.positionAt(offset + i);
                      variables.push(new variable_1.Variable(escapedName, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + i + 2), this.document.positionAt(offset + nameEnd)), vscode_languageserver_types_1.Range.create(start, this.document.positionAt(offset + j + 1)), modifier, modifierRange, substitutionParameter, substitutionRange, this.dockerfile.resolveVariable(escapedName, start.line) !== void 0, this.isBuildVariable(escapedName, start.line), escapedString));
                      i = j;
                      continue variableLoop;
                    case ":":
                      if (nameEnd === -1) {
                        nameEnd = j;
                      } else if (modifierRead !== -1) {
                        if (substitutionStart === -1) {
                          substitutionStart = j;
                          substitutionEnd = j;
                        } else {
                          substitutionEnd = j;
                        }
                        escapedSubstitutionParameter += ":";
                      } else {
                        modifierRead = j;
                      }
                      escapedString += ":";
                      break;
                    case "\n":
                    case "\r":
                    case " ":
                    case "	":
                      break;
                    default:
                      if (nameEnd === -1) {
                        escapedName += char;
                      } else if (modifierRead !== -1) {
                        if (substitutionStart === -1) {
                          substitutionStart = j;
                          substitutionEnd = j;
                        } else {
                          substitutionEnd = j;
                        }
                        escapedSubstitutionParameter += char;
                      } else {
                        modifierRead = j;
                      }
                      escapedString += char;
                      break;
                  }
                }
                break variableLoop;
              } else if (util_1.Util.isWhitespace(arg.charAt(i + 1)) || i === arg.length - 1) {
                continue;
              } else {
                let escapedName = "";
                nameLoop: for (let j = i + 1; j < arg.length; j++) {
                  let char = arg.charAt(j);
                  switch (char) {
                    case "\r":
                    case "\n":
                    case " ":
                    case "	":
                      continue;
                    case "$":
                    case "'":
                    case '"':
                      let varStart = this.document.positionAt(offset + i);
                      variables.push(new variable_1.Variable(escapedName, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + i + 1), this.document.positionAt(offset + j)), vscode_languageserver_types_1.Range.create(varStart, this.document.positionAt(offset + j)), null, null, null, null, this.dockerfile.resolveVariable(escapedName, varStart.line) !== void 0, this.isBuildVariable(escapedName, varStart.line), "$" + escapedName));
                      i = j - 1;
                      continue variableLoop;
                    case this.escapeChar:
                      for (let k = j + 1; k < arg.length; k++) {
                        switch (arg.charAt(k)) {
                          case " ":
                          case "	":
                          case "\r":
                            continue;
                          case "\n":
                            j = k;
                            continue nameLoop;
                        }
                      }
                      let start2 = this.document.positionAt(offset + i);
                      variables.push(new variable_1.Variable(escapedName, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + i + 1), this.document.positionAt(offset + j)), vscode_languageserver_types_1.Range.create(start2, this.document.positionAt(offset + j)), null, null, null, null, this.dockerfile.resolveVariable(escapedName, start2.line) !== void 0, this.isBuildVariable(escapedName, start2.line), "$" + escapedName));
                      break variableLoop;
                  }
                  if (char.match(/^[a-z0-9_]+$/i) === null) {
                    let varStart = this.document.positionAt(offset + i);
                    variables.push(new variable_1.Variable(escapedName, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + i + 1), this.document.positionAt(offset + j)), vscode_languageserver_types_1.Range.create(varStart, this.document.positionAt(offset + j)), null, null, null, null, this.dockerfile.resolveVariable(escapedName, varStart.line) !== void 0, this.isBuildVariable(escapedName, varStart.line), "$" + escapedName));
                    i = j - 1;
                    continue variableLoop;
                  }
                  escapedName += char;
                }
                let start = this.document.positionAt(offset + i);
                variables.push(new variable_1.Variable(escapedName, vscode_languageserver_types_1.Range.create(this.document.positionAt(offset + i + 1), this.document.positionAt(offset + arg.length)), vscode_languageserver_types_1.Range.create(start, this.document.positionAt(offset + arg.length)), null, null, null, null, this.dockerfile.resolveVariable(escapedName, start.line) !== void 0, this.isBuildVariable(escapedName, start.line), "$" + escapedName));
              }
              break variableLoop;
          }
        }
        return variables;
      }
      isBuildVariable(variable, line) {
        if (this.getKeyword() === main_1.Keyword.FROM) {
          for (const initialArg of this.dockerfile.getInitialARGs()) {
            const arg = initialArg;
            const property = arg.getProperty();
            if (property && variable === property.getName()) {
              return true;
            }
          }
          return void 0;
        }
        let image = this.dockerfile.getContainingImage(vscode_languageserver_types_1.Position.create(line, 0));
        let envs = image.getENVs();
        for (let i = envs.length - 1; i >= 0; i--) {
          if (envs[i].isBefore(line)) {
            for (let property of envs[i].getProperties()) {
              if (property.getName() === variable) {
                return false;
              }
            }
          }
        }
        let args = image.getARGs();
        for (let i = args.length - 1; i >= 0; i--) {
          if (args[i].isBefore(line)) {
            let property = args[i].getProperty();
            if (property && property.getName() === variable) {
              return true;
            }
          }
        }
        return void 0;
      }
      createSingleLineHeredocs(args) {
        const heredocs = [];
        for (const arg of args) {
          const value = arg.getValue();
          if (value.startsWith("<<") && util_1.Util.parseHeredocName(value) !== null) {
            const startRange = arg.getRange();
            const nameRange = this.getNameRange(startRange);
            const name = this.getName(nameRange);
            heredocs.push(new heredoc_1.Heredoc(startRange, name, nameRange, null, null));
          }
        }
        return heredocs;
      }
      getName(nameRange) {
        const content = this.document.getText(nameRange);
        let escaping = false;
        let name = "";
        nameLoop: for (let i = 0; i < content.length; i++) {
          const ch = content.charAt(i);
          switch (ch) {
            case this.escapeChar:
              escaping = true;
              for (let j = i + 1; j < content.length; j++) {
                switch (content.charAt(j)) {
                  case " ":
                  case "	":
                    break;
                  case "\r":
                    i = j + 1;
                    continue nameLoop;
                  case "\n":
                    i = j;
                    continue nameLoop;
                  default:
                    name += content.charAt(j);
                    i = j;
                    continue nameLoop;
                }
              }
              break;
            case "#":
              if (escaping) {
                for (let j = i + 1; j < content.length; j++) {
                  switch (content.charAt(j)) {
                    case "\n":
                      i = j;
                      continue nameLoop;
                  }
                }
              }
            case " ":
            case "	":
            case "\r":
            case "\n":
              if (escaping) {
                break;
              }
            default:
              name += ch;
              break;
          }
        }
        return name;
      }
      getNameRange(startRange) {
        const content = this.document.getText(startRange);
        let endFound = false;
        let searchHyphen = false;
        let start = -1;
        let end = -1;
        let escaping = false;
        let quote = null;
        contentLoop: for (let i = 0; i < content.length; i++) {
          const ch = content.charAt(i);
          switch (ch) {
            case '"':
            case "'":
              if (quote === ch) {
                break contentLoop;
              }
              quote = ch;
              continue;
            case this.escapeChar:
              for (let j = i + 1; j < content.length; j++) {
                switch (content.charAt(j)) {
                  case "\n":
                    escaping = true;
                    j = i;
                    continue contentLoop;
                }
              }
              break;
            case " ":
            case "	":
            case "\r":
            case "\n":
              break;
            case "<":
              if (endFound) {
                searchHyphen = true;
              } else {
                endFound = true;
              }
              break;
            case "-":
              if (searchHyphen) {
                searchHyphen = false;
                break;
              }
            case "#":
              if (escaping) {
                for (let j = i + 1; j < content.length; j++) {
                  switch (content.charAt(j)) {
                    case "\n":
                      i = j;
                      continue contentLoop;
                  }
                }
              }
            default:
              if (start === -1) {
                start = i;
              }
              if (quote !== null) {
                end = i + 1;
                break;
              }
              break contentLoop;
          }
        }
        if (start === -1) {
          return vscode_languageserver_types_1.Range.create(startRange.end, startRange.end);
        }
        const nameStart = this.document.positionAt(this.document.offsetAt(startRange.start) + start);
        const nameEnd = quote !== null ? this.document.positionAt(this.document.offsetAt(startRange.start) + end) : startRange.end;
        return vscode_languageserver_types_1.Range.create(nameStart, nameEnd);
      }
      getHeredocs() {
        const args = this.getArguments();
        if (args.length === 0) {
          return [];
        }
        const heredocs = [];
        const range = this.getRange();
        if (range.start.line === range.end.line) {
          return this.createSingleLineHeredocs(args);
        }
        const heredocDefinitions = [];
        let heredocsProcessed = false;
        let escaping = false;
        let contentStart = -1;
        let contentEnd = -1;
        let lineStart = -1;
        let currentHeredoc = 0;
        const startOffset = this.document.offsetAt(args[0].getRange().start);
        const content = this.getRangeContent(vscode_languageserver_types_1.Range.create(args[0].getRange().start, this.getRange().end));
        contentLoop: for (let i = 0; i < content.length; i++) {
          switch (content.charAt(i)) {
            case this.escapeChar:
              escaping = true;
              for (let j = i + 1; j < content.length; j++) {
                switch (content.charAt(j)) {
                  case " ":
                  case "	":
                    break;
                  case "\r":
                    j++;
                  case "\n":
                    i = j;
                    continue contentLoop;
                  default:
                    i = j;
                    continue contentLoop;
                }
              }
              break;
            case "\r":
              break;
            case "\n":
              if (escaping) {
                break;
              }
              if (heredocsProcessed) {
                if (contentStart === -1) {
                  contentStart = i;
                }
                contentEnd = i;
                const arg = heredocDefinitions[currentHeredoc];
                const startRange = arg.getRange();
                const nameRange = this.getNameRange(startRange);
                const name = this.getName(nameRange);
                const delimiterRange = this.getDelimiterRange(arg, name, vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset + lineStart), this.document.positionAt(startOffset + i)));
                if (delimiterRange !== null) {
                  const contentRange = vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset + contentStart), this.document.positionAt(startOffset + lineStart - 1));
                  heredocs.push(new heredoc_1.Heredoc(startRange, name, nameRange, contentRange, delimiterRange));
                  contentStart = -1;
                  currentHeredoc++;
                }
                lineStart = -1;
              } else {
                const offsetLimit = startOffset + i;
                for (const arg of args) {
                  if (this.document.offsetAt(arg.getRange().start) < offsetLimit) {
                    if (arg.getValue().startsWith("<<")) {
                      heredocDefinitions.push(arg);
                    }
                  } else {
                    break;
                  }
                }
                heredocsProcessed = true;
                lineStart = -1;
                continue contentLoop;
              }
              break;
            case " ":
            case "	":
              if (escaping) {
                break;
              }
            case "#":
              if (escaping) {
                for (let j = i + 1; j < content.length; j++) {
                  switch (content.charAt(j)) {
                    case "\n":
                      i = j;
                      continue contentLoop;
                  }
                }
              }
            default:
              if (escaping) {
                escaping = false;
              }
              if (heredocsProcessed) {
                if (contentStart === -1) {
                  contentStart = i;
                }
                if (lineStart === -1) {
                  lineStart = i;
                }
              }
              break;
          }
        }
        if (heredocsProcessed) {
          const arg = heredocDefinitions[currentHeredoc];
          const startRange = arg.getRange();
          const nameRange = this.getNameRange(startRange);
          const name = this.getName(nameRange);
          let contentRange = null;
          const delimiterRange = this.getDelimiterRange(arg, name, vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset + lineStart), range.end));
          if (delimiterRange === null) {
            contentRange = vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset + contentStart), range.end);
          } else if (contentEnd !== -1) {
            contentRange = vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset + contentStart), this.document.positionAt(startOffset + contentEnd));
          }
          heredocs.push(new heredoc_1.Heredoc(startRange, name, nameRange, contentRange, delimiterRange));
          currentHeredoc++;
          for (let i = currentHeredoc; i < heredocDefinitions.length; i++) {
            const arg2 = heredocDefinitions[currentHeredoc];
            const startRange2 = arg2.getRange();
            const nameRange2 = this.getNameRange(startRange2);
            const name2 = this.getName(nameRange2);
            heredocs.push(new heredoc_1.Heredoc(startRange2, name2, nameRange2, null, null));
            currentHeredoc++;
          }
        } else {
          return this.createSingleLineHeredocs(args);
        }
        return heredocs;
      }
      getDelimiterRange(startArg, name, candidateRange) {
        const text = this.document.getText(candidateRange);
        if (startArg.getValue().startsWith("<<-")) {
          let index = 0;
          while (text.charAt(index) === "	") {
            index++;
          }
          if (text.substring(index) === name) {
            return vscode_languageserver_types_1.Range.create(vscode_languageserver_types_1.Position.create(candidateRange.start.line, index), candidateRange.end);
          }
          return null;
        }
        return text === name ? candidateRange : null;
      }
    };
    exports2.Instruction = Instruction;
  }
});

// node_modules/dockerfile-ast/lib/flagOption.js
var require_flagOption = __commonJS({
  "node_modules/dockerfile-ast/lib/flagOption.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.FlagOption = void 0;
    var FlagOption = class {
      constructor(range, name, nameRange, value, valueRange) {
        this.range = range;
        this.name = name;
        this.nameRange = nameRange;
        this.value = value;
        this.valueRange = valueRange;
      }
      toString() {
        if (this.valueRange !== null) {
          return this.name + "=" + this.value;
        }
        return this.name;
      }
      getRange() {
        return this.range;
      }
      getName() {
        return this.name;
      }
      getNameRange() {
        return this.nameRange;
      }
      getValue() {
        return this.value;
      }
      getValueRange() {
        return this.valueRange;
      }
    };
    exports2.FlagOption = FlagOption;
  }
});

// node_modules/dockerfile-ast/lib/flag.js
var require_flag = __commonJS({
  "node_modules/dockerfile-ast/lib/flag.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Flag = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var flagOption_1 = require_flagOption();
    var Flag = class {
      constructor(document2, range, name, nameRange, value, valueRange) {
        this.options = [];
        this.range = range;
        this.name = name;
        this.nameRange = nameRange;
        this.value = value;
        this.valueRange = valueRange;
        if (this.value !== null) {
          let offset = document2.offsetAt(valueRange.start);
          let nameStart = -1;
          let valueStart = -1;
          let hasOptions = false;
          for (let i = 0; i < value.length; i++) {
            switch (value.charAt(i)) {
              case "=":
                hasOptions = true;
                if (valueStart === -1) {
                  valueStart = i + 1;
                  break;
                }
                break;
              case ",":
                this.options.push(this.createFlagOption(document2, value, offset, nameStart, valueStart, i));
                nameStart = -1;
                valueStart = -1;
                break;
              default:
                if (nameStart === -1) {
                  nameStart = i;
                }
                break;
            }
          }
          if (hasOptions && nameStart !== -1) {
            this.options.push(this.createFlagOption(document2, value, offset, nameStart, valueStart, value.length));
          }
        }
      }
      createFlagOption(document2, content, documentOffset, nameStart, valueStart, valueEnd) {
        const optionRange = vscode_languageserver_types_1.Range.create(document2.positionAt(documentOffset + nameStart), document2.positionAt(documentOffset + valueEnd));
        if (valueStart === -1) {
          return new flagOption_1.FlagOption(optionRange, content.substring(nameStart, valueEnd), optionRange, null, null);
        }
        return new flagOption_1.FlagOption(optionRange, content.substring(nameStart, valueStart - 1), vscode_languageserver_types_1.Range.create(document2.positionAt(documentOffset + nameStart), document2.positionAt(documentOffset + valueStart - 1)), content.substring(valueStart, valueEnd), vscode_languageserver_types_1.Range.create(document2.positionAt(documentOffset + valueStart), document2.positionAt(documentOffset + valueEnd)));
      }
      toString() {
        if (this.valueRange) {
          return "--" + this.name + "=" + this.value;
        }
        return "--" + this.name;
      }
      /**
       * Returns the range that encompasses this entire flag. This includes the
       * -- prefix in the beginning to the last character of the flag's value (if
       * it has been defined).
       *
       * @return the entire range of this flag
       */
      getRange() {
        return this.range;
      }
      /**
       * Returns the name of this flag. The name does not include the -- prefix.
       * Thus, for HEALTHCHECK's --interval flag, interval is the flag's name and
       * not --interval.
       *
       * @return this flag's name
       */
      getName() {
        return this.name;
      }
      /**
       * Returns the range that encompasses the flag's name
       *
       * @return the range containing the flag's name
       */
      getNameRange() {
        return this.nameRange;
      }
      /**
       * Returns the value that has been set to this flag. May be null if the
       * flag is invalid and has no value set like a --start-period. If the flag
       * is instead a --start-period= with an equals sign then the flag's value
       * is the empty string.
       *
       * @return this flag's value if it has been defined, null otherwise
       */
      getValue() {
        return this.value;
      }
      /**
       * Returns the range that encompasses this flag's value. If no value has
       * been set then null will be returned.
       *
       * @return the range containing this flag's value, or null if the flag
       *         has no value defined
       */
      getValueRange() {
        return this.valueRange;
      }
      getOption(name) {
        for (const option of this.options) {
          if (option.getName() === name) {
            return option;
          }
        }
        return null;
      }
      getOptions() {
        return this.options;
      }
      hasOptions() {
        return this.options.length > 0;
      }
    };
    exports2.Flag = Flag;
  }
});

// node_modules/dockerfile-ast/lib/modifiableInstruction.js
var require_modifiableInstruction = __commonJS({
  "node_modules/dockerfile-ast/lib/modifiableInstruction.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.ModifiableInstruction = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var flag_1 = require_flag();
    var instruction_1 = require_instruction();
    var ModifiableInstruction = class extends instruction_1.Instruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      getFlags() {
        if (!this.flags) {
          this.flags = [];
          for (let arg of this.getArguments()) {
            let value = arg.getValue();
            if (this.stopSearchingForFlags(value)) {
              return this.flags;
            } else if (value.indexOf("--") === 0) {
              let range = arg.getRange();
              let rawValue = this.document.getText().substring(this.document.offsetAt(range.start), this.document.offsetAt(range.end));
              let nameIndex = value.indexOf("=");
              let index = rawValue.indexOf("=");
              let firstMatch = false;
              let secondMatch = false;
              let startIndex = -1;
              nameSearchLoop: for (let i = 0; i < rawValue.length; i++) {
                switch (rawValue.charAt(i)) {
                  case "\\":
                  case " ":
                  case "	":
                  case "\r":
                  case "\n":
                    break;
                  case "-":
                    if (secondMatch) {
                      startIndex = i;
                      break nameSearchLoop;
                    } else if (firstMatch) {
                      secondMatch = true;
                    } else {
                      firstMatch = true;
                    }
                    break;
                  default:
                    startIndex = i;
                    break nameSearchLoop;
                }
              }
              let nameStart = this.document.positionAt(this.document.offsetAt(range.start) + startIndex);
              if (index === -1) {
                this.flags.push(new flag_1.Flag(this.document, range, value.substring(2), vscode_languageserver_types_1.Range.create(nameStart, range.end), null, null));
              } else if (index === value.length - 1) {
                let nameEnd = this.document.positionAt(this.document.offsetAt(range.start) + index);
                this.flags.push(new flag_1.Flag(this.document, range, value.substring(2, index), vscode_languageserver_types_1.Range.create(nameStart, nameEnd), "", vscode_languageserver_types_1.Range.create(range.end, range.end)));
              } else {
                let nameEnd = this.document.positionAt(this.document.offsetAt(range.start) + index);
                this.flags.push(new flag_1.Flag(this.document, range, value.substring(2, nameIndex), vscode_languageserver_types_1.Range.create(nameStart, nameEnd), value.substring(nameIndex + 1), vscode_languageserver_types_1.Range.create(this.document.positionAt(this.document.offsetAt(range.start) + index + 1), range.end)));
              }
            }
          }
        }
        return this.flags;
      }
      getArguments() {
        const args = super.getArguments();
        const flags = this.getFlags();
        if (flags.length === 0) {
          return args;
        }
        for (let i = 0; i < flags.length; i++) {
          args.shift();
        }
        return args;
      }
    };
    exports2.ModifiableInstruction = ModifiableInstruction;
  }
});

// node_modules/dockerfile-ast/lib/jsonInstruction.js
var require_jsonInstruction = __commonJS({
  "node_modules/dockerfile-ast/lib/jsonInstruction.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.JSONInstruction = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var argument_1 = require_argument();
    var jsonArgument_1 = require_jsonArgument();
    var modifiableInstruction_1 = require_modifiableInstruction();
    var JSONInstruction = class extends modifiableInstruction_1.ModifiableInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
        this.openingBracket = null;
        this.closingBracket = null;
        this.jsonStrings = [];
        const argsContent = this.getRawArgumentsContent();
        if (argsContent === null) {
          return;
        }
        const args = this.getArguments();
        if (args.length === 1 && args[0].getValue() === "[]") {
          let argRange = args[0].getRange();
          this.openingBracket = new argument_1.Argument("[", vscode_languageserver_types_1.Range.create(argRange.start.line, argRange.start.character, argRange.start.line, argRange.start.character + 1));
          this.closingBracket = new argument_1.Argument("]", vscode_languageserver_types_1.Range.create(argRange.start.line, argRange.start.character + 1, argRange.end.line, argRange.end.character));
          return;
        } else if (args.length === 2 && args[0].getValue() === "[" && args[1].getValue() === "]") {
          this.openingBracket = args[0];
          this.closingBracket = args[1];
          return;
        }
        const argsOffset = document2.offsetAt(this.getArgumentsRange().start);
        let start = -1;
        let last = "";
        let quoted = false;
        let escapedArg = "";
        argsCheck: for (let i = 0; i < argsContent.length; i++) {
          let char = argsContent.charAt(i);
          switch (char) {
            case "[":
              if (last === "") {
                this.openingBracket = new argument_1.Argument("[", vscode_languageserver_types_1.Range.create(document2.positionAt(argsOffset + i), document2.positionAt(argsOffset + i + 1)));
                last = "[";
              } else if (quoted) {
                escapedArg = escapedArg + char;
              } else {
                break argsCheck;
              }
              break;
            case '"':
              if (last === "[" || last === ",") {
                start = i;
                quoted = true;
                last = '"';
                escapedArg = escapedArg + char;
                continue;
              } else if (last === '"') {
                if (quoted) {
                  escapedArg = escapedArg + char;
                  quoted = false;
                  this.jsonStrings.push(new jsonArgument_1.JSONArgument(escapedArg, vscode_languageserver_types_1.Range.create(document2.positionAt(argsOffset + start), document2.positionAt(argsOffset + i + 1)), vscode_languageserver_types_1.Range.create(document2.positionAt(argsOffset + start + 1), document2.positionAt(argsOffset + i))));
                  escapedArg = "";
                } else {
                  break argsCheck;
                }
              } else {
                break argsCheck;
              }
              break;
            case ",":
              if (quoted) {
                escapedArg = escapedArg + char;
              } else {
                if (last === '"') {
                  last = ",";
                } else {
                  break argsCheck;
                }
              }
              break;
            case "]":
              if (quoted) {
                escapedArg = escapedArg + char;
              } else if (last !== "") {
                this.closingBracket = new argument_1.Argument("]", vscode_languageserver_types_1.Range.create(document2.positionAt(argsOffset + i), document2.positionAt(argsOffset + i + 1)));
                break argsCheck;
              }
              break;
            case " ":
            case "	":
              break;
            case "\\":
              if (quoted) {
                switch (argsContent.charAt(i + 1)) {
                  case '"':
                  case "\\":
                    escapedArg = escapedArg + argsContent.charAt(i + 1);
                    i++;
                    continue;
                  case " ":
                  case "	":
                    escapeCheck: for (let j = i + 2; j < argsContent.length; j++) {
                      switch (argsContent.charAt(j)) {
                        case "\r":
                          j++;
                        case "\n":
                          i = j;
                          continue argsCheck;
                        case " ":
                        case "	":
                          break;
                        default:
                          break escapeCheck;
                      }
                    }
                    break;
                  case "\r":
                    i++;
                  default:
                    i++;
                    continue;
                }
              } else {
                escapeCheck: for (let j = i + 1; j < argsContent.length; j++) {
                  switch (argsContent.charAt(j)) {
                    case "\r":
                      j++;
                    case "\n":
                      i = j;
                      continue argsCheck;
                    case " ":
                    case "	":
                      break;
                    default:
                      break escapeCheck;
                  }
                }
              }
              break argsCheck;
            default:
              if (!quoted) {
                break argsCheck;
              }
              escapedArg = escapedArg + char;
              break;
          }
        }
      }
      stopSearchingForFlags(_value) {
        return true;
      }
      getOpeningBracket() {
        return this.openingBracket;
      }
      getJSONStrings() {
        return this.jsonStrings;
      }
      getClosingBracket() {
        return this.closingBracket;
      }
    };
    exports2.JSONInstruction = JSONInstruction;
  }
});

// node_modules/dockerfile-ast/lib/instructions/add.js
var require_add = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/add.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Add = void 0;
    var jsonInstruction_1 = require_jsonInstruction();
    var Add = class extends jsonInstruction_1.JSONInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      stopSearchingForFlags(argument) {
        return argument.indexOf("--") === -1;
      }
    };
    exports2.Add = Add;
  }
});

// node_modules/dockerfile-ast/lib/property.js
var require_property = __commonJS({
  "node_modules/dockerfile-ast/lib/property.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Property = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var util_1 = require_util();
    var Property = class _Property {
      constructor(document2, escapeChar, arg, arg2) {
        this.assignmentOperatorRange = null;
        this.assignmentOperator = null;
        this.valueRange = null;
        this.value = null;
        this.document = document2;
        this.escapeChar = escapeChar;
        this.nameRange = _Property.getNameRange(document2, arg);
        let value = document2.getText().substring(document2.offsetAt(this.nameRange.start), document2.offsetAt(this.nameRange.end));
        this.name = _Property.getValue(value, escapeChar);
        if (arg2) {
          this.valueRange = arg2.getRange();
          value = document2.getText().substring(document2.offsetAt(this.valueRange.start), document2.offsetAt(this.valueRange.end));
          this.value = _Property.getValue(value, escapeChar);
          this.range = vscode_languageserver_types_1.Range.create(this.nameRange.start, this.valueRange.end);
        } else {
          let argRange = arg.getRange();
          if (this.nameRange.start.line === argRange.start.line && this.nameRange.start.character === argRange.start.character && this.nameRange.end.line === argRange.end.line && this.nameRange.end.character === argRange.end.character) {
          } else {
            this.valueRange = _Property.getValueRange(document2, arg);
            value = document2.getText().substring(document2.offsetAt(this.valueRange.start), document2.offsetAt(this.valueRange.end));
            this.value = _Property.getValue(value, escapeChar);
            this.assignmentOperatorRange = vscode_languageserver_types_1.Range.create(this.nameRange.end, this.valueRange.start);
            this.assignmentOperator = "=";
          }
          this.range = argRange;
        }
      }
      getRange() {
        return this.range;
      }
      getName() {
        return this.name;
      }
      getNameRange() {
        return this.nameRange;
      }
      getValue() {
        return this.value;
      }
      getValueRange() {
        return this.valueRange;
      }
      /**
       * Retrieves the operator used for delimiting between the name and
       * value of this property. This will either be the "=" character
       * or null if a character was not used or if this property has no
       * value defined.
       */
      getAssignmentOperator() {
        return this.assignmentOperator;
      }
      getAssignmentOperatorRange() {
        return this.assignmentOperatorRange;
      }
      /**
       * Returns the value of this property including any enclosing
       * single or double quotes and relevant escape characters.
       * Escaped newlines and its associated contiguous whitespace
       * characters however will not be returned as they are deemed to
       * be uninteresting to clients trying to return a Dockerfile.
       *
       * @return the unescaped value of this property or null if this
       *         property has no associated value
       */
      getUnescapedValue() {
        if (this.valueRange === null) {
          return null;
        }
        let escaped = false;
        let rawValue = "";
        let value = this.document.getText().substring(this.document.offsetAt(this.valueRange.start), this.document.offsetAt(this.valueRange.end));
        rawLoop: for (let i = 0; i < value.length; i++) {
          let char = value.charAt(i);
          switch (char) {
            case this.escapeChar:
              for (let j = i + 1; j < value.length; j++) {
                switch (value.charAt(j)) {
                  case "\r":
                    j++;
                  case "\n":
                    escaped = true;
                    i = j;
                    continue rawLoop;
                  case " ":
                  case "	":
                    break;
                  default:
                    rawValue = rawValue + char;
                    continue rawLoop;
                }
              }
              rawValue = rawValue + char;
              break;
            case "\r":
            case "\n":
              break;
            case " ":
            case "	":
              if (!escaped) {
                rawValue = rawValue + char;
              }
              break;
            case "#":
              if (escaped) {
                for (let j = i + 1; j < value.length; j++) {
                  switch (value.charAt(j)) {
                    case "\r":
                      j++;
                    case "\n":
                      i = j;
                      continue rawLoop;
                  }
                }
              } else {
                rawValue = rawValue + char;
              }
              break;
            default:
              rawValue = rawValue + char;
              escaped = false;
              break;
          }
        }
        return rawValue;
      }
      static getNameRange(document2, arg) {
        let value = arg.getValue();
        let index = value.indexOf("=");
        if (index !== -1) {
          let initial = value.charAt(0);
          let before = value.charAt(index - 1);
          if (initial === '"' && before === '"' || initial === "'" && before === "'" || initial !== '"' && initial !== "'") {
            return vscode_languageserver_types_1.Range.create(arg.getRange().start, document2.positionAt(document2.offsetAt(arg.getRange().start) + index));
          }
        }
        return arg.getRange();
      }
      static getValueRange(document2, arg) {
        return vscode_languageserver_types_1.Range.create(document2.positionAt(document2.offsetAt(arg.getRange().start) + arg.getValue().indexOf("=") + 1), document2.positionAt(document2.offsetAt(arg.getRange().end)));
      }
      /**
       * Returns the actual value of this key-value pair. The value will
       * have its escape characters removed if applicable. If the value
       * spans multiple lines and there are comments nested within the
       * lines, they too will be removed.
       *
       * @return the value that this key-value pair will actually be, may
       *         be null if no value is defined, may be the empty string
       *         if the value only consists of whitespace
       */
      static getValue(value, escapeChar) {
        let escaped = false;
        const skip = util_1.Util.findLeadingNonWhitespace(value, escapeChar);
        if (skip !== 0 && value.charAt(skip) === "#") {
          escaped = true;
        }
        value = value.substring(skip);
        let first = value.charAt(0);
        let last = value.charAt(value.length - 1);
        let literal = first === "'" || first === '"';
        let inSingle = first === "'" && last === "'";
        let inDouble = false;
        if (first === '"') {
          for (let i = 1; i < value.length; i++) {
            if (value.charAt(i) === escapeChar) {
              i++;
            } else if (value.charAt(i) === '"' && i === value.length - 1) {
              inDouble = true;
            }
          }
        }
        if (inSingle || inDouble) {
          value = value.substring(1, value.length - 1);
        }
        let commentCheck = -1;
        let escapedValue = "";
        let start = 0;
        parseValue: for (let i = 0; i < value.length; i++) {
          let char = value.charAt(i);
          switch (char) {
            case escapeChar:
              if (i + 1 === value.length) {
                escapedValue = escapedValue + escapeChar;
                break parseValue;
              }
              char = value.charAt(i + 1);
              if (char === " " || char === "	") {
                whitespaceCheck: for (let j = i + 2; j < value.length; j++) {
                  let char2 = value.charAt(j);
                  switch (char2) {
                    case " ":
                    case "	":
                      break;
                    case "\r":
                      j++;
                    case "\n":
                      escaped = true;
                      i = j;
                      continue parseValue;
                    default:
                      if (!inDouble && !inSingle && !literal) {
                        if (char2 === escapeChar) {
                          escapedValue = escapedValue + char;
                          i = i + 1;
                        } else {
                          escapedValue = escapedValue + char + char2;
                          i = j;
                        }
                        continue parseValue;
                      }
                      break whitespaceCheck;
                  }
                }
              }
              if (inDouble) {
                if (char === "\r") {
                  escaped = true;
                  i = i + 2;
                } else if (char === "\n") {
                  escaped = true;
                  i++;
                } else if (char !== '"') {
                  if (char === escapeChar) {
                    i++;
                  }
                  escapedValue = escapedValue + escapeChar;
                }
                continue parseValue;
              } else if (inSingle || literal) {
                if (char === "\r") {
                  escaped = true;
                  i = i + 2;
                } else if (char === "\n") {
                  escaped = true;
                  i++;
                } else {
                  escapedValue = escapedValue + escapeChar;
                }
                continue parseValue;
              } else if (char === escapeChar) {
                escapedValue = escapedValue + escapeChar;
                i++;
              } else if (char === "\r") {
                escaped = true;
                i = i + 2;
              } else if (char === "\n") {
                escaped = true;
                i++;
                start = i;
              } else {
                escapedValue = escapedValue + char;
                i++;
              }
              break;
            case " ":
            case "	":
              if (escaped && commentCheck === -1) {
                commentCheck = i;
              }
              escapedValue = escapedValue + char;
              break;
            case "\r":
              i++;
            case "\n":
              if (escaped && commentCheck !== -1) {
                escapedValue = escapedValue.substring(0, escapedValue.length - (i - commentCheck - 1));
                commentCheck = -1;
              }
              break;
            case "#":
              if (escaped) {
                if (commentCheck !== -1) {
                  escapedValue = escapedValue.substring(0, escapedValue.length - (i - commentCheck));
                  commentCheck = -1;
                }
                newlineCheck: for (let j = i + 1; j < value.length; j++) {
                  switch (value.charAt(j)) {
                    case "\r":
                      j++;
                    case "\n":
                      i = j;
                      break newlineCheck;
                  }
                }
                continue parseValue;
              }
            default:
              if (escaped) {
                escaped = false;
                commentCheck = -1;
              }
              escapedValue = escapedValue + char;
              break;
          }
        }
        return escapedValue;
      }
    };
    exports2.Property = Property;
  }
});

// node_modules/dockerfile-ast/lib/propertyInstruction.js
var require_propertyInstruction = __commonJS({
  "node_modules/dockerfile-ast/lib/propertyInstruction.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.PropertyInstruction = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var instruction_1 = require_instruction();
    var property_1 = require_property();
    var argument_1 = require_argument();
    var util_1 = require_util();
    var PropertyInstruction = class extends instruction_1.Instruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
        this.properties = void 0;
      }
      getProperties() {
        if (this.properties === void 0) {
          let args = this.getPropertyArguments();
          if (args.length === 0) {
            this.properties = [];
          } else if (args.length === 1) {
            this.properties = [new property_1.Property(this.document, this.escapeChar, args[0])];
          } else if (args.length === 2) {
            if (args[0].getValue().indexOf("=") === -1) {
              this.properties = [new property_1.Property(this.document, this.escapeChar, args[0], args[1])];
            } else {
              this.properties = [
                new property_1.Property(this.document, this.escapeChar, args[0]),
                new property_1.Property(this.document, this.escapeChar, args[1])
              ];
            }
          } else if (args[0].getValue().indexOf("=") === -1) {
            let text = this.document.getText();
            let start = args[1].getRange().start;
            let end = args[args.length - 1].getRange().end;
            text = text.substring(this.document.offsetAt(start), this.document.offsetAt(end));
            this.properties = [new property_1.Property(this.document, this.escapeChar, args[0], new argument_1.Argument(text, vscode_languageserver_types_1.Range.create(args[1].getRange().start, args[args.length - 1].getRange().end)))];
          } else {
            this.properties = [];
            for (let i = 0; i < args.length; i++) {
              this.properties.push(new property_1.Property(this.document, this.escapeChar, args[i]));
            }
          }
        }
        return this.properties;
      }
      /**
       * Goes from the back of the string and returns the first
       * non-whitespace character that is found. If an escape character
       * is found with newline characters, the escape character will
       * not be considered a non-whitespace character and its index in
       * the string will not be returned.
       *
       * @param content the string to search through
       * @return the index in the string for the first non-whitespace
       *         character when searching from the end of the string
       */
      findTrailingNonWhitespace(content) {
        let index = content.length;
        whitespaceCheck: for (let i = content.length - 1; i >= 0; i--) {
          switch (content.charAt(i)) {
            case " ":
            case "	":
              continue;
            case "\n":
              if (content.charAt(i - 1) === "\r") {
                i = i - 1;
              }
            case "\r":
              newlineCheck: for (let j = i - 1; j >= 0; j--) {
                switch (content.charAt(j)) {
                  case " ":
                  case "	":
                  case "\r":
                  case "\n":
                  case this.escapeChar:
                    continue;
                  default:
                    index = j;
                    break newlineCheck;
                }
              }
              break whitespaceCheck;
            default:
              index = i;
              break whitespaceCheck;
          }
        }
        return index;
      }
      getPropertyArguments() {
        const args = [];
        let range = this.getInstructionRange();
        let instructionNameEndOffset = this.document.offsetAt(range.end);
        let extra = instructionNameEndOffset - this.document.offsetAt(range.start);
        let content = this.getTextContent();
        let fullArgs = content.substring(extra);
        let start = util_1.Util.findLeadingNonWhitespace(fullArgs, this.escapeChar);
        if (start === -1) {
          return [];
        }
        const startPosition = this.document.positionAt(instructionNameEndOffset + start);
        let escaped = range.start.line !== startPosition.line;
        let endingEscape = false;
        let mark = -1;
        let end = this.findTrailingNonWhitespace(fullArgs);
        content = fullArgs.substring(start, end + 1);
        let argStart = escaped ? -1 : 0;
        let spaced = false;
        argumentLoop: for (let i = 0; i < content.length; i++) {
          let char = content.charAt(i);
          switch (char) {
            case this.escapeChar:
              if (i + 1 === content.length) {
                endingEscape = true;
                break argumentLoop;
              }
              if (!escaped) {
                mark = i;
              }
              switch (content.charAt(i + 1)) {
                case " ":
                case "	":
                  if (!util_1.Util.isWhitespace(content.charAt(i + 2))) {
                    i = i + 1;
                    continue argumentLoop;
                  }
                  whitespaceCheck: for (let j = i + 2; j < content.length; j++) {
                    switch (content.charAt(j)) {
                      case "\r":
                        j++;
                      case "\n":
                        escaped = true;
                        i = j;
                        continue argumentLoop;
                      case " ":
                      case "	":
                        break;
                      default:
                        args.push(new argument_1.Argument(content.substring(argStart, i), vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset + start + argStart), this.document.positionAt(instructionNameEndOffset + start + i + 2))));
                        argStart = j;
                        break whitespaceCheck;
                    }
                  }
                  i = argStart - 1;
                  continue argumentLoop;
                case "\r":
                  i++;
                case "\n":
                  escaped = true;
                  i = i + 1;
                  continue argumentLoop;
                case this.escapeChar:
                  if (argStart === -1) {
                    argStart = i;
                  }
                  i = i + 1;
                  continue argumentLoop;
                default:
                  if (argStart === -1) {
                    argStart = i;
                  }
                  continue argumentLoop;
              }
            case "'":
            case '"':
              if (spaced) {
                this.createSpacedArgument(argStart, args, content, mark, instructionNameEndOffset, start);
                argStart = i;
                spaced = false;
              }
              if (argStart === -1) {
                argStart = i;
              }
              for (let j = i + 1; j < content.length; j++) {
                switch (content.charAt(j)) {
                  case char:
                    if (content.charAt(j + 1) !== " " && content.charAt(j + 1) !== "") {
                      i = j;
                      continue argumentLoop;
                    }
                    args.push(new argument_1.Argument(content.substring(argStart, j + 1), vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset + start + argStart), this.document.positionAt(instructionNameEndOffset + start + j + 1))));
                    i = j;
                    argStart = -1;
                    continue argumentLoop;
                  case this.escapeChar:
                    j++;
                    break;
                }
              }
              break argumentLoop;
            case " ":
            case "	":
              if (escaped) {
                if (argStart !== -1) {
                  spaced = true;
                }
              } else if (argStart !== -1) {
                args.push(new argument_1.Argument(content.substring(argStart, i), vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset + start + argStart), this.document.positionAt(instructionNameEndOffset + start + i))));
                argStart = -1;
              }
              break;
            case "\r":
              i++;
            case "\n":
              spaced = false;
              break;
            case "#":
              if (escaped) {
                for (let j = i + 1; j < content.length; j++) {
                  switch (content.charAt(j)) {
                    case "\r":
                      j++;
                    case "\n":
                      i = j;
                      spaced = false;
                      continue argumentLoop;
                  }
                }
                if (argStart !== -1) {
                  let value = content.substring(argStart, mark);
                  args.push(new argument_1.Argument(value, vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset + start + argStart), this.document.positionAt(instructionNameEndOffset + start + mark))));
                  argStart = -1;
                }
                break argumentLoop;
              } else if (argStart === -1) {
                argStart = i;
              }
              break;
            default:
              if (spaced) {
                this.createSpacedArgument(argStart, args, content, mark, instructionNameEndOffset, start);
                argStart = i;
                spaced = false;
              }
              escaped = false;
              if (argStart === -1) {
                argStart = i;
              }
              if (char === "$" && content.charAt(i + 1) === "{") {
                let singleQuotes = false;
                let doubleQuotes = false;
                let escaped2 = false;
                for (let j = i + 1; j < content.length; j++) {
                  switch (content.charAt(j)) {
                    case this.escapeChar:
                      escaped2 = true;
                      break;
                    case "\r":
                    case "\n":
                      break;
                    case "'":
                      singleQuotes = !singleQuotes;
                      escaped2 = false;
                      break;
                    case '"':
                      doubleQuotes = !doubleQuotes;
                      escaped2 = false;
                      break;
                    case " ":
                    case "	":
                      if (escaped2 || singleQuotes || doubleQuotes) {
                        break;
                      }
                      i = j - 1;
                      continue argumentLoop;
                    case "}":
                      i = j;
                      continue argumentLoop;
                    default:
                      escaped2 = false;
                      break;
                  }
                }
                break argumentLoop;
              }
              break;
          }
        }
        if (argStart !== -1 && argStart !== content.length) {
          let end2 = endingEscape ? content.length - 1 : content.length;
          let value = content.substring(argStart, end2);
          args.push(new argument_1.Argument(value, vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset + start + argStart), this.document.positionAt(instructionNameEndOffset + start + end2))));
        }
        return args;
      }
      createSpacedArgument(argStart, args, content, mark, instructionNameEndOffset, start) {
        if (argStart !== -1) {
          args.push(new argument_1.Argument(content.substring(argStart, mark), vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset + start + argStart), this.document.positionAt(instructionNameEndOffset + start + mark))));
        }
      }
    };
    exports2.PropertyInstruction = PropertyInstruction;
  }
});

// node_modules/dockerfile-ast/lib/instructions/arg.js
var require_arg = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/arg.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Arg = void 0;
    var property_1 = require_property();
    var propertyInstruction_1 = require_propertyInstruction();
    var Arg = class extends propertyInstruction_1.PropertyInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
        this.property = null;
        const args = this.getPropertyArguments();
        if (args.length === 1) {
          this.property = new property_1.Property(this.document, this.escapeChar, args[0]);
        } else {
          this.property = null;
        }
      }
      /**
       * Returns the variable defined by this ARG. This may be null if
       * this ARG instruction is malformed and has no variable
       * declaration.
       */
      getProperty() {
        return this.property;
      }
    };
    exports2.Arg = Arg;
  }
});

// node_modules/dockerfile-ast/lib/instructions/cmd.js
var require_cmd = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/cmd.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Cmd = void 0;
    var jsonInstruction_1 = require_jsonInstruction();
    var Cmd = class extends jsonInstruction_1.JSONInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
    };
    exports2.Cmd = Cmd;
  }
});

// node_modules/dockerfile-ast/lib/instructions/copy.js
var require_copy = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/copy.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Copy = void 0;
    var jsonInstruction_1 = require_jsonInstruction();
    var Copy = class extends jsonInstruction_1.JSONInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      stopSearchingForFlags(argument) {
        return argument.indexOf("--") === -1;
      }
      getFromFlag() {
        let flags = super.getFlags();
        return flags.length === 1 && flags[0].getName() === "from" ? flags[0] : null;
      }
      /**
       * Returns there here-documents that are defined in this RUN
       * instruction.
       *
       * This API is experimental and subject to change.
       */
      getHeredocs() {
        return super.getHeredocs();
      }
    };
    exports2.Copy = Copy;
  }
});

// node_modules/dockerfile-ast/lib/instructions/env.js
var require_env = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/env.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Env = void 0;
    var propertyInstruction_1 = require_propertyInstruction();
    var Env = class extends propertyInstruction_1.PropertyInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      getProperties() {
        return super.getProperties();
      }
    };
    exports2.Env = Env;
  }
});

// node_modules/dockerfile-ast/lib/instructions/entrypoint.js
var require_entrypoint = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/entrypoint.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Entrypoint = void 0;
    var jsonInstruction_1 = require_jsonInstruction();
    var Entrypoint = class extends jsonInstruction_1.JSONInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
    };
    exports2.Entrypoint = Entrypoint;
  }
});

// node_modules/dockerfile-ast/lib/instructions/from.js
var require_from = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/from.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.From = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var modifiableInstruction_1 = require_modifiableInstruction();
    var From = class extends modifiableInstruction_1.ModifiableInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      stopSearchingForFlags(argument) {
        return argument.indexOf("--") === -1;
      }
      getImage() {
        const args = this.getArguments();
        return args.length > 0 ? args[0].getValue() : null;
      }
      /**
       * Returns the name of the image that will be used as the base image.
       *
       * @return the base image's name, or null if unspecified
       */
      getImageName() {
        const imageName = this.getRangeContent(this.getImageNameRange());
        if (imageName === null) {
          return null;
        }
        let commented = false;
        let escaped = false;
        let name = "";
        for (let i = 0; i < imageName.length; i++) {
          const ch = imageName.charAt(i);
          switch (ch) {
            case this.escapeChar:
              escaped = true;
              break;
            case "\r":
              continue;
            case "\n":
              commented = false;
              break;
            case " ":
            case "	":
              break;
            case "#":
              if (escaped) {
                commented = true;
              } else {
                name = name + ch;
                escaped = false;
              }
              break;
            default:
              if (!commented) {
                name = name + ch;
                escaped = false;
              }
              break;
          }
        }
        return name;
      }
      /**
       * Returns the range that covers the name of the image used by
       * this instruction.
       *
       * @return the range of the name of this instruction's argument,
       *         or null if no image has been specified
       */
      getImageNameRange() {
        let range = this.getImageRange();
        if (range) {
          let registryRange = this.getRegistryRange();
          if (registryRange) {
            range.start = this.document.positionAt(this.document.offsetAt(registryRange.end) + 1);
          }
          let tagRange = this.getImageTagRange();
          let digestRange = this.getImageDigestRange();
          if (tagRange === null) {
            if (digestRange !== null) {
              range.end = this.document.positionAt(this.document.offsetAt(digestRange.start) - 1);
            }
          } else {
            range.end = this.document.positionAt(this.document.offsetAt(tagRange.start) - 1);
          }
          return range;
        }
        return null;
      }
      /**
       * Returns the range that covers the image argument of this
       * instruction. This includes the tag or digest of the image if
       * it has been specified by the instruction.
       *
       * @return the range of the image argument, or null if no image
       *         has been specified
       */
      getImageRange() {
        let args = this.getArguments();
        return args.length !== 0 ? args[0].getRange() : null;
      }
      getImageTag() {
        return this.getRangeContent(this.getImageTagRange());
      }
      /**
       * Returns the range in the document that the tag of the base
       * image encompasses.
       *
       * @return the base image's tag's range in the document, or null
       *         if no tag has been specified
       */
      getImageTagRange() {
        const range = this.getImageRange();
        if (range) {
          const rangeStartOffset = this.document.offsetAt(range.start);
          const content = this.getRangeContent(range);
          const atIndex = this.indexOf(rangeStartOffset, content, "@");
          const slashIndex = content.indexOf("/");
          if (atIndex === -1) {
            const colonIndex = this.lastIndexOf(rangeStartOffset, content, ":");
            if (colonIndex > slashIndex) {
              return vscode_languageserver_types_1.Range.create(this.document.positionAt(rangeStartOffset + colonIndex + 1), range.end);
            }
          }
          const subcontent = content.substring(0, atIndex);
          const subcolonIndex = subcontent.indexOf(":");
          if (subcolonIndex === -1) {
            return null;
          }
          if (slashIndex === -1) {
            return vscode_languageserver_types_1.Range.create(this.document.positionAt(rangeStartOffset + subcolonIndex + 1), this.document.positionAt(rangeStartOffset + atIndex));
          }
          if (subcolonIndex < slashIndex) {
            return null;
          }
          return vscode_languageserver_types_1.Range.create(this.document.positionAt(rangeStartOffset + subcolonIndex + 1), this.document.positionAt(rangeStartOffset + subcontent.length));
        }
        return null;
      }
      getImageDigest() {
        return this.getRangeContent(this.getImageDigestRange());
      }
      /**
       * Returns the range in the document that the digest of the base
       * image encompasses.
       *
       * @return the base image's digest's range in the document, or null
       *         if no digest has been specified
       */
      getImageDigestRange() {
        let range = this.getImageRange();
        if (range) {
          let content = this.getRangeContent(range);
          let index = this.lastIndexOf(this.document.offsetAt(range.start), content, "@");
          if (index !== -1) {
            return vscode_languageserver_types_1.Range.create(range.start.line, range.start.character + index + 1, range.end.line, range.end.character);
          }
        }
        return null;
      }
      indexOf(documentOffset, content, searchString) {
        let index = content.indexOf(searchString);
        const variables = this.getVariables();
        for (let i = 0; i < variables.length; i++) {
          const position = documentOffset + index;
          const variableRange = variables[i].getRange();
          if (this.document.offsetAt(variableRange.start) < position && position < this.document.offsetAt(variableRange.end)) {
            const offset = this.document.offsetAt(variableRange.end) - documentOffset;
            const substring = content.substring(offset);
            const subIndex = substring.indexOf(searchString);
            if (subIndex === -1) {
              return -1;
            }
            index = subIndex + offset;
            i = -1;
            continue;
          }
        }
        return index;
      }
      lastIndexOf(documentOffset, content, searchString) {
        let index = content.lastIndexOf(searchString);
        const variables = this.getVariables();
        for (let i = 0; i < variables.length; i++) {
          const position = documentOffset + index;
          const variableRange = variables[i].getRange();
          if (this.document.offsetAt(variableRange.start) < position && position < this.document.offsetAt(variableRange.end)) {
            index = content.substring(0, index).lastIndexOf(searchString);
            if (index === -1) {
              return -1;
            }
            i = -1;
            continue;
          }
        }
        return index;
      }
      getRegistry() {
        return this.getRangeContent(this.getRegistryRange());
      }
      getRegistryRange() {
        const range = this.getImageRange();
        if (range) {
          const tagRange = this.getImageTagRange();
          const digestRange = this.getImageDigestRange();
          if (tagRange === null) {
            if (digestRange !== null) {
              range.end = this.document.positionAt(this.document.offsetAt(digestRange.start) - 1);
            }
          } else {
            range.end = this.document.positionAt(this.document.offsetAt(tagRange.start) - 1);
          }
          const content = this.getRangeContent(range);
          const rangeStart = this.document.offsetAt(range.start);
          const startingSlashIndex = this.indexOf(rangeStart, content, "/");
          if (startingSlashIndex === -1) {
            return null;
          }
          const portIndex = this.indexOf(rangeStart, content, ":");
          const dotIndex = this.indexOf(rangeStart, content, ".");
          if (portIndex !== -1 || dotIndex !== -1) {
            return vscode_languageserver_types_1.Range.create(range.start, this.document.positionAt(rangeStart + startingSlashIndex));
          }
          const registry = content.substring(0, startingSlashIndex);
          if (registry === "localhost") {
            return vscode_languageserver_types_1.Range.create(range.start, this.document.positionAt(rangeStart + startingSlashIndex));
          }
        }
        return null;
      }
      getBuildStage() {
        let range = this.getBuildStageRange();
        return range === null ? null : this.getRangeContent(range);
      }
      getBuildStageRange() {
        let args = this.getArguments();
        if (args.length > 2 && args[1].getValue().toUpperCase() === "AS") {
          return args[2].getRange();
        }
        return null;
      }
      getPlatformFlag() {
        let flags = super.getFlags();
        return flags.length === 1 && flags[0].getName() === "platform" ? flags[0] : null;
      }
    };
    exports2.From = From;
  }
});

// node_modules/dockerfile-ast/lib/instructions/healthcheck.js
var require_healthcheck = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/healthcheck.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Healthcheck = void 0;
    var modifiableInstruction_1 = require_modifiableInstruction();
    var Healthcheck = class extends modifiableInstruction_1.ModifiableInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      stopSearchingForFlags(argument) {
        argument = argument.toUpperCase();
        return argument === "CMD" || argument === "NONE";
      }
      getSubcommand() {
        let args = this.getArguments();
        return args.length !== 0 ? args[0] : null;
      }
    };
    exports2.Healthcheck = Healthcheck;
  }
});

// node_modules/dockerfile-ast/lib/instructions/label.js
var require_label = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/label.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Label = void 0;
    var propertyInstruction_1 = require_propertyInstruction();
    var util_1 = require_util();
    var Label = class extends propertyInstruction_1.PropertyInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      getVariables() {
        const variables = super.getVariables();
        const properties = this.getProperties();
        for (const property of properties) {
          const value = property.getUnescapedValue();
          if (value !== null && value.length > 2 && value.charAt(0) === "'" && value.charAt(value.length - 1) === "'") {
            const range = property.getValueRange();
            for (let i = 0; i < variables.length; i++) {
              if (util_1.Util.isInsideRange(variables[i].getRange().start, range)) {
                variables.splice(i, 1);
                i--;
              }
            }
          }
        }
        return variables;
      }
      getProperties() {
        return super.getProperties();
      }
    };
    exports2.Label = Label;
  }
});

// node_modules/dockerfile-ast/lib/instructions/onbuild.js
var require_onbuild = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/onbuild.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Onbuild = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var parser_1 = require_parser();
    var instruction_1 = require_instruction();
    var Onbuild = class extends instruction_1.Instruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      getTrigger() {
        let trigger = this.getTriggerWord();
        return trigger === null ? null : trigger.toUpperCase();
      }
      getTriggerWord() {
        return this.getRangeContent(this.getTriggerRange());
      }
      getTriggerRange() {
        let args = this.getArguments();
        return args.length > 0 ? args[0].getRange() : null;
      }
      getTriggerInstruction() {
        let triggerRange = this.getTriggerRange();
        if (triggerRange === null) {
          return null;
        }
        let args = this.getArguments();
        return parser_1.Parser.createInstruction(this.document, this.dockerfile, this.escapeChar, vscode_languageserver_types_1.Range.create(args[0].getRange().start, this.getRange().end), this.getTriggerWord(), triggerRange);
      }
    };
    exports2.Onbuild = Onbuild;
  }
});

// node_modules/dockerfile-ast/lib/instructions/run.js
var require_run = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/run.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Run = void 0;
    var jsonInstruction_1 = require_jsonInstruction();
    var Run = class extends jsonInstruction_1.JSONInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      stopSearchingForFlags(argument) {
        return argument.indexOf("--") === -1;
      }
      /**
       * Returns there here-documents that are defined in this RUN
       * instruction.
       *
       * This API is experimental and subject to change.
       */
      getHeredocs() {
        return super.getHeredocs();
      }
    };
    exports2.Run = Run;
  }
});

// node_modules/dockerfile-ast/lib/instructions/shell.js
var require_shell = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/shell.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Shell = void 0;
    var jsonInstruction_1 = require_jsonInstruction();
    var Shell = class extends jsonInstruction_1.JSONInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
    };
    exports2.Shell = Shell;
  }
});

// node_modules/dockerfile-ast/lib/instructions/stopsignal.js
var require_stopsignal = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/stopsignal.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Stopsignal = void 0;
    var instruction_1 = require_instruction();
    var Stopsignal = class extends instruction_1.Instruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
    };
    exports2.Stopsignal = Stopsignal;
  }
});

// node_modules/dockerfile-ast/lib/instructions/workdir.js
var require_workdir = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/workdir.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Workdir = void 0;
    var instruction_1 = require_instruction();
    var Workdir = class extends instruction_1.Instruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
      /**
       * Returns the path that has been defined. Note that this path may
       * be absolute or relative depending on what was written in the
       * instruction.
       *
       * @return the working directory's path, or null if this
       *         instruction has no arguments
       */
      getPath() {
        return this.getArgumentsContent();
      }
      /**
       * Returns the absolute path that this instruction resolves to. The
       * function will inspect prior WORKDIR instructions in the current
       * image or another build stage in the Dockerfile to try to
       * determine this.
       *
       * @return the absolute path of the working directory, or null if
       *         this instruction has no arguments, or undefined if it
       *         cannot be determined because only relative paths could be
       *         found
       */
      getAbsolutePath() {
        const path = this.getPath();
        if (path === null || path.startsWith("/")) {
          return path;
        }
        const startLine = this.getRange().start.line;
        const hierarchy = this.dockerfile.getStageHierarchy(startLine);
        for (let i = hierarchy.length - 1; i >= 0; i--) {
          const workdirs = hierarchy[i].getWORKDIRs();
          for (let j = workdirs.length - 1; j >= 0; j--) {
            if (workdirs[j].getRange().start.line < startLine) {
              const parent = workdirs[j].getAbsolutePath();
              if (parent === void 0 || parent === null) {
                return void 0;
              }
              return parent.endsWith("/") ? parent + path : parent + "/" + path;
            }
          }
        }
        return void 0;
      }
    };
    exports2.Workdir = Workdir;
  }
});

// node_modules/dockerfile-ast/lib/instructions/user.js
var require_user = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/user.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.User = void 0;
    var instruction_1 = require_instruction();
    var User = class extends instruction_1.Instruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
    };
    exports2.User = User;
  }
});

// node_modules/dockerfile-ast/lib/instructions/volume.js
var require_volume = __commonJS({
  "node_modules/dockerfile-ast/lib/instructions/volume.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Volume = void 0;
    var jsonInstruction_1 = require_jsonInstruction();
    var Volume = class extends jsonInstruction_1.JSONInstruction {
      constructor(document2, range, dockerfile, escapeChar, instruction, instructionRange) {
        super(document2, range, dockerfile, escapeChar, instruction, instructionRange);
      }
    };
    exports2.Volume = Volume;
  }
});

// node_modules/dockerfile-ast/lib/imageTemplate.js
var require_imageTemplate = __commonJS({
  "node_modules/dockerfile-ast/lib/imageTemplate.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.ImageTemplate = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var arg_1 = require_arg();
    var cmd_1 = require_cmd();
    var copy_1 = require_copy();
    var env_1 = require_env();
    var entrypoint_1 = require_entrypoint();
    var from_1 = require_from();
    var healthcheck_1 = require_healthcheck();
    var onbuild_1 = require_onbuild();
    var util_1 = require_util();
    var workdir_1 = require_workdir();
    var ImageTemplate = class {
      constructor() {
        this.comments = [];
        this.instructions = [];
      }
      addComment(comment) {
        this.comments.push(comment);
      }
      getComments() {
        return this.comments;
      }
      addInstruction(instruction) {
        this.instructions.push(instruction);
      }
      getInstructions() {
        return this.instructions;
      }
      getInstructionAt(line) {
        for (let instruction of this.instructions) {
          if (util_1.Util.isInsideRange(vscode_languageserver_types_1.Position.create(line, 0), instruction.getRange())) {
            return instruction;
          }
        }
        return null;
      }
      /**
       * Gets all the ARG instructions that are defined in this image.
       */
      getARGs() {
        let args = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof arg_1.Arg) {
            args.push(instruction);
          }
        }
        return args;
      }
      /**
       * Gets all the CMD instructions that are defined in this image.
       */
      getCMDs() {
        let cmds = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof cmd_1.Cmd) {
            cmds.push(instruction);
          }
        }
        return cmds;
      }
      /**
       * Gets all the COPY instructions that are defined in this image.
       */
      getCOPYs() {
        let copies = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof copy_1.Copy) {
            copies.push(instruction);
          }
        }
        return copies;
      }
      /**
       * Gets all the ENTRYPOINT instructions that are defined in this image.
       */
      getENTRYPOINTs() {
        let froms = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof entrypoint_1.Entrypoint) {
            froms.push(instruction);
          }
        }
        return froms;
      }
      /**
       * Gets all the ENV instructions that are defined in this image.
       */
      getENVs() {
        let args = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof env_1.Env) {
            args.push(instruction);
          }
        }
        return args;
      }
      getFROM() {
        for (const instruction of this.instructions) {
          if (instruction instanceof from_1.From) {
            return instruction;
          }
        }
        return null;
      }
      /**
       * Gets all the FROM instructions that are defined in this image.
       */
      getFROMs() {
        let froms = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof from_1.From) {
            froms.push(instruction);
          }
        }
        return froms;
      }
      /**
       * Gets all the HEALTHCHECK instructions that are defined in this image.
       */
      getHEALTHCHECKs() {
        let froms = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof healthcheck_1.Healthcheck) {
            froms.push(instruction);
          }
        }
        return froms;
      }
      getWORKDIRs() {
        const workdirs = [];
        for (const instruction of this.instructions) {
          if (instruction instanceof workdir_1.Workdir) {
            workdirs.push(instruction);
          }
        }
        return workdirs;
      }
      getOnbuildTriggers() {
        let triggers = [];
        for (let instruction of this.instructions) {
          if (instruction instanceof onbuild_1.Onbuild) {
            let trigger = instruction.getTriggerInstruction();
            if (trigger) {
              triggers.push(trigger);
            }
          }
        }
        return triggers;
      }
      getAvailableVariables(currentLine) {
        const variables = [];
        for (const arg of this.getARGs()) {
          if (arg.isBefore(currentLine)) {
            const property = arg.getProperty();
            if (property) {
              const variable = property.getName();
              if (variables.indexOf(variable) === -1) {
                variables.push(variable);
              }
            }
          }
        }
        for (const env of this.getENVs()) {
          if (env.isBefore(currentLine)) {
            for (const property of env.getProperties()) {
              const variable = property.getName();
              if (variables.indexOf(variable) === -1) {
                variables.push(variable);
              }
            }
          }
        }
        return variables;
      }
      /**
       * Resolves a variable with the given name at the specified line
       * to its value. If null is returned, then the variable has been
       * defined but no value was given. If undefined is returned, then
       * a variable with the given name has not been defined yet as of
       * the given line.
       *
       * @param variable the name of the variable to resolve
       * @param line the line number that the variable is on, zero-based
       * @return the value of the variable as defined by an ARG or ENV
       *         instruction, or null if no value has been specified, or
       *         undefined if a variable with the given name has not
       *         been defined
       */
      resolveVariable(variable, line) {
        let envs = this.getENVs();
        for (let i = envs.length - 1; i >= 0; i--) {
          if (envs[i].isBefore(line)) {
            for (let property of envs[i].getProperties()) {
              if (property.getName() === variable) {
                return property.getValue();
              }
            }
          }
        }
        let args = this.getARGs();
        for (let i = args.length - 1; i >= 0; i--) {
          if (args[i].isBefore(line)) {
            let property = args[i].getProperty();
            if (property && property.getName() === variable) {
              return property.getValue();
            }
          }
        }
        return void 0;
      }
      getRange() {
        const instructions = this.getInstructions();
        if (instructions.length === 0) {
          return vscode_languageserver_types_1.Range.create(0, 0, 0, 0);
        }
        const instructionStart = instructions[0].getRange().start;
        const instructionEnd = instructions[instructions.length - 1].getRange().end;
        return vscode_languageserver_types_1.Range.create(instructionStart, instructionEnd);
      }
      contains(position) {
        const range = this.getRange();
        if (range === null) {
          return false;
        }
        return util_1.Util.isInsideRange(position, range);
      }
    };
    exports2.ImageTemplate = ImageTemplate;
  }
});

// node_modules/dockerfile-ast/lib/dockerfile.js
var require_dockerfile = __commonJS({
  "node_modules/dockerfile-ast/lib/dockerfile.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Dockerfile = void 0;
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var ast = require_main();
    var imageTemplate_1 = require_imageTemplate();
    var from_1 = require_from();
    var util_1 = require_util();
    var main_1 = require_main();
    var Dockerfile = class extends imageTemplate_1.ImageTemplate {
      constructor(document2) {
        super();
        this.initialInstructions = new imageTemplate_1.ImageTemplate();
        this.buildStages = [];
        this.directives = [];
        this.foundFrom = false;
        this.document = document2;
      }
      getEscapeCharacter() {
        for (const directive of this.directives) {
          if (directive.getDirective() === ast.Directive.escape) {
            const value = directive.getValue();
            if (value === "\\" || value === "`") {
              return value;
            }
          }
        }
        return "\\";
      }
      getInitialARGs() {
        return this.initialInstructions.getARGs();
      }
      getContainingImage(position) {
        let range = vscode_languageserver_types_1.Range.create(vscode_languageserver_types_1.Position.create(0, 0), this.document.positionAt(this.document.getText().length));
        if (!util_1.Util.isInsideRange(position, range)) {
          return null;
        }
        if (this.initialInstructions.getComments().length > 0 || this.initialInstructions.getInstructions().length > 0) {
          if (util_1.Util.isInsideRange(position, this.initialInstructions.getRange())) {
            return this.initialInstructions;
          }
        }
        for (const buildStage of this.buildStages) {
          if (util_1.Util.isInsideRange(position, buildStage.getRange())) {
            return buildStage;
          }
        }
        return this;
      }
      addInstruction(instruction) {
        if (instruction.getKeyword() === main_1.Keyword.FROM) {
          this.currentBuildStage = new imageTemplate_1.ImageTemplate();
          this.buildStages.push(this.currentBuildStage);
          this.foundFrom = true;
        } else if (!this.foundFrom) {
          this.initialInstructions.addInstruction(instruction);
        }
        if (this.foundFrom) {
          this.currentBuildStage.addInstruction(instruction);
        }
        super.addInstruction(instruction);
      }
      setDirectives(directives) {
        this.directives = directives;
      }
      getDirective() {
        return this.directives.length === 0 ? null : this.directives[0];
      }
      getDirectives() {
        return this.directives;
      }
      resolveVariable(variable, line) {
        for (let from of this.getFROMs()) {
          let range = from.getRange();
          if (range.start.line <= line && line <= range.end.line) {
            let initialARGs = new imageTemplate_1.ImageTemplate();
            for (let instruction of this.initialInstructions.getARGs()) {
              initialARGs.addInstruction(instruction);
            }
            return initialARGs.resolveVariable(variable, line);
          }
        }
        let image = this.getContainingImage(vscode_languageserver_types_1.Position.create(line, 0));
        if (image === null) {
          return void 0;
        }
        let resolvedVariable = image.resolveVariable(variable, line);
        if (resolvedVariable === null) {
          let initialARGs = new imageTemplate_1.ImageTemplate();
          for (let instruction of this.initialInstructions.getARGs()) {
            initialARGs.addInstruction(instruction);
          }
          return initialARGs.resolveVariable(variable, line);
        }
        return resolvedVariable;
      }
      getAvailableVariables(currentLine) {
        if (this.getInstructionAt(currentLine) instanceof from_1.From) {
          let variables = [];
          for (let arg of this.getInitialARGs()) {
            let property = arg.getProperty();
            if (property) {
              variables.push(property.getName());
            }
          }
          return variables;
        }
        let image = this.getContainingImage(vscode_languageserver_types_1.Position.create(currentLine, 0));
        return image ? image.getAvailableVariables(currentLine) : [];
      }
      getParentStage(image) {
        const templateFrom = image.getFROM();
        const imageName = templateFrom === null ? null : templateFrom.getImageName();
        if (imageName === null) {
          return null;
        }
        for (const from of this.getFROMs()) {
          if (from.getBuildStage() === imageName) {
            const range = from.getRange();
            if (range.start.line === templateFrom.getRange().start.line) {
              return null;
            }
            return this.getContainingImage(range.start);
          }
        }
        return null;
      }
      getStageHierarchy(line) {
        const image = this.getContainingImage(vscode_languageserver_types_1.Position.create(line, 0));
        if (image === null) {
          return [];
        }
        const stages = [image];
        let stage = this.getParentStage(image);
        while (stage !== null) {
          stages.splice(0, 0, stage);
          stage = this.getParentStage(stage);
        }
        return stages;
      }
      getAvailableWorkingDirectories(line) {
        const availableDirectories = /* @__PURE__ */ new Set();
        for (const image of this.getStageHierarchy(line)) {
          for (const workdir of image.getWORKDIRs()) {
            if (workdir.getRange().end.line < line) {
              let directory = workdir.getAbsolutePath();
              if (directory !== void 0 && directory !== null) {
                if (!directory.endsWith("/")) {
                  directory += "/";
                }
                availableDirectories.add(directory);
              }
            }
          }
        }
        return Array.from(availableDirectories);
      }
      /**
       * Internally reorganize the comments in the Dockerfile and allocate
       * them to the relevant build stages that they belong to.
       */
      organizeComments() {
        const comments = this.getComments();
        for (let i = 0; i < comments.length; i++) {
          if (util_1.Util.isInsideRange(comments[i].getRange().end, this.initialInstructions.getRange())) {
            this.initialInstructions.addComment(comments[i]);
          } else {
            for (const buildStage of this.buildStages) {
              if (util_1.Util.isInsideRange(comments[i].getRange().start, buildStage.getRange())) {
                buildStage.addComment(comments[i]);
              }
            }
          }
        }
      }
      getRange() {
        const comments = this.getComments();
        const instructions = this.getInstructions();
        let range = null;
        if (comments.length === 0) {
          if (instructions.length > 0) {
            range = vscode_languageserver_types_1.Range.create(instructions[0].getRange().start, instructions[instructions.length - 1].getRange().end);
          }
        } else if (instructions.length === 0) {
          range = vscode_languageserver_types_1.Range.create(comments[0].getRange().start, comments[comments.length - 1].getRange().end);
        } else {
          const commentStart = comments[0].getRange().start;
          const commentEnd = comments[comments.length - 1].getRange().end;
          const instructionStart = instructions[0].getRange().start;
          const instructionEnd = instructions[instructions.length - 1].getRange().end;
          if (commentStart.line < instructionStart.line) {
            if (commentEnd.line < instructionEnd.line) {
              range = vscode_languageserver_types_1.Range.create(commentStart, instructionEnd);
            }
            range = vscode_languageserver_types_1.Range.create(commentStart, commentEnd);
          } else if (commentEnd.line < instructionEnd.line) {
            range = vscode_languageserver_types_1.Range.create(instructionStart, instructionEnd);
          } else {
            range = vscode_languageserver_types_1.Range.create(instructionStart, commentEnd);
          }
        }
        if (range === null) {
          if (this.directives.length === 0) {
            return null;
          }
          return this.directives[0].getRange();
        } else if (this.directives.length === 0) {
          return range;
        }
        return vscode_languageserver_types_1.Range.create(this.directives[0].getRange().start, range.end);
      }
    };
    exports2.Dockerfile = Dockerfile;
  }
});

// node_modules/dockerfile-ast/lib/parser.js
var require_parser = __commonJS({
  "node_modules/dockerfile-ast/lib/parser.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Parser = void 0;
    var vscode_languageserver_textdocument_1 = (init_main2(), __toCommonJS(main_exports2));
    var vscode_languageserver_types_1 = (init_main(), __toCommonJS(main_exports));
    var comment_1 = require_comment();
    var parserDirective_1 = require_parserDirective();
    var instruction_1 = require_instruction();
    var add_1 = require_add();
    var arg_1 = require_arg();
    var cmd_1 = require_cmd();
    var copy_1 = require_copy();
    var env_1 = require_env();
    var entrypoint_1 = require_entrypoint();
    var from_1 = require_from();
    var healthcheck_1 = require_healthcheck();
    var label_1 = require_label();
    var onbuild_1 = require_onbuild();
    var run_1 = require_run();
    var shell_1 = require_shell();
    var stopsignal_1 = require_stopsignal();
    var workdir_1 = require_workdir();
    var user_1 = require_user();
    var volume_1 = require_volume();
    var dockerfile_1 = require_dockerfile();
    var util_1 = require_util();
    var main_1 = require_main();
    var Parser = class _Parser {
      constructor() {
        this.escapeChar = null;
      }
      static createInstruction(document2, dockerfile, escapeChar, lineRange, instruction, instructionRange) {
        switch (instruction.toUpperCase()) {
          case "ADD":
            return new add_1.Add(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "ARG":
            return new arg_1.Arg(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "CMD":
            return new cmd_1.Cmd(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "COPY":
            return new copy_1.Copy(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "ENTRYPOINT":
            return new entrypoint_1.Entrypoint(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "ENV":
            return new env_1.Env(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "FROM":
            return new from_1.From(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "HEALTHCHECK":
            return new healthcheck_1.Healthcheck(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "LABEL":
            return new label_1.Label(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "ONBUILD":
            return new onbuild_1.Onbuild(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "RUN":
            return new run_1.Run(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "SHELL":
            return new shell_1.Shell(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "STOPSIGNAL":
            return new stopsignal_1.Stopsignal(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "WORKDIR":
            return new workdir_1.Workdir(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "USER":
            return new user_1.User(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
          case "VOLUME":
            return new volume_1.Volume(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
        }
        return new instruction_1.Instruction(document2, lineRange, dockerfile, escapeChar, instruction, instructionRange);
      }
      getParserDirectives(document2, buffer) {
        const directives = [];
        this.escapeChar = "";
        const offset = util_1.Util.isUTF8BOM(buffer.substring(0, 1)) ? 1 : 0;
        directiveCheck: for (let i = offset; i < buffer.length; i++) {
          switch (buffer.charAt(i)) {
            case " ":
            case "	":
              break;
            case "\r":
            case "\n":
              break directiveCheck;
            case "#":
              let directiveStart = -1;
              let directiveEnd = -1;
              for (let j = i + 1; j < buffer.length; j++) {
                let char = buffer.charAt(j);
                switch (char) {
                  case " ":
                  case "	":
                    if (directiveStart !== -1 && directiveEnd === -1) {
                      directiveEnd = j;
                    }
                    break;
                  case "\r":
                  case "\n":
                    break directiveCheck;
                  case "=":
                    let valueStart = -1;
                    let valueEnd = -1;
                    if (directiveEnd === -1) {
                      directiveEnd = j;
                    }
                    let lineEnd = buffer.length;
                    directiveValue: for (let k = j + 1; k < buffer.length; k++) {
                      char = buffer.charAt(k);
                      switch (char) {
                        case "\r":
                        case "\n":
                          if (valueStart !== -1 && valueEnd === -1) {
                            valueEnd = k;
                          }
                          lineEnd = k;
                          break directiveValue;
                        case "	":
                        case " ":
                          if (valueStart !== -1 && valueEnd === -1) {
                            valueEnd = k;
                          }
                          continue;
                        default:
                          if (valueStart === -1) {
                            valueStart = k;
                          }
                          break;
                      }
                    }
                    if (directiveStart === -1) {
                      break directiveCheck;
                    }
                    if (valueStart === -1) {
                      valueStart = j + 1;
                      valueEnd = lineEnd;
                    } else if (valueEnd === -1) {
                      valueEnd = buffer.length;
                    }
                    const lineRange = vscode_languageserver_types_1.Range.create(document2.positionAt(i), document2.positionAt(lineEnd));
                    const nameRange = vscode_languageserver_types_1.Range.create(document2.positionAt(directiveStart), document2.positionAt(directiveEnd));
                    const valueRange = vscode_languageserver_types_1.Range.create(document2.positionAt(valueStart), document2.positionAt(valueEnd));
                    directives.push(new parserDirective_1.ParserDirective(document2, lineRange, nameRange, valueRange));
                    directiveStart = -1;
                    if (buffer.charAt(valueEnd) === "\r") {
                      i = valueEnd + 1;
                    } else {
                      i = valueEnd;
                    }
                    continue directiveCheck;
                  default:
                    if (directiveStart === -1) {
                      directiveStart = j;
                    }
                    break;
                }
              }
              break;
            default:
              break directiveCheck;
          }
        }
        return directives;
      }
      parse(buffer) {
        this.document = vscode_languageserver_textdocument_1.TextDocument.create("", "", 0, buffer);
        this.buffer = buffer;
        let dockerfile = new dockerfile_1.Dockerfile(this.document);
        let directives = this.getParserDirectives(this.document, this.buffer);
        let offset = 0;
        this.escapeChar = "\\";
        if (directives.length > 0) {
          dockerfile.setDirectives(directives);
          this.escapeChar = dockerfile.getEscapeCharacter();
          offset = this.document.offsetAt(vscode_languageserver_types_1.Position.create(directives.length, 0));
        } else if (util_1.Util.isUTF8BOM(buffer.substring(0, 1))) {
          offset = 1;
        }
        for (let i = offset; i < this.buffer.length; i++) {
          const char = this.buffer.charAt(i);
          switch (char) {
            case " ":
            case "	":
            case "\r":
            case "\n":
              break;
            case "#":
              i = this.processComment(dockerfile, i);
              break;
            default:
              i = this.processInstruction(dockerfile, char, i);
              break;
          }
        }
        dockerfile.organizeComments();
        return dockerfile;
      }
      processInstruction(dockerfile, char, start) {
        let instruction = char;
        let instructionEnd = -1;
        let escapedInstruction = false;
        instructionCheck: for (let i = start + 1; i < this.buffer.length; i++) {
          char = this.buffer.charAt(i);
          switch (char) {
            case this.escapeChar:
              escapedInstruction = true;
              char = this.buffer.charAt(i + 1);
              if (char === "\r" || char === "\n") {
                if (instructionEnd === -1) {
                  instructionEnd = i;
                }
                i++;
              } else if (char === " " || char === "	") {
                for (let j = i + 2; j < this.buffer.length; j++) {
                  switch (this.buffer.charAt(j)) {
                    case " ":
                    case "	":
                      break;
                    case "\r":
                    case "\n":
                      i = j;
                      continue instructionCheck;
                    default:
                      instructionEnd = i + 1;
                      instruction = instruction + this.escapeChar;
                      i = j - 2;
                      continue instructionCheck;
                  }
                }
                instructionEnd = i + 1;
                instruction = instruction + this.escapeChar;
                break instructionCheck;
              } else {
                instructionEnd = i + 1;
                instruction = instruction + this.escapeChar;
                escapedInstruction = false;
              }
              break;
            case " ":
            case "	":
              if (escapedInstruction) {
                escapeCheck: for (let j = i + 1; j < this.buffer.length; j++) {
                  switch (this.buffer.charAt(j)) {
                    case " ":
                    case "	":
                      break;
                    case "\r":
                    case "\n":
                      i = j;
                      continue instructionCheck;
                    default:
                      break escapeCheck;
                  }
                }
                escapedInstruction = false;
              }
              if (instructionEnd === -1) {
                instructionEnd = i;
              }
              i = this.processArguments(dockerfile, instruction, instructionEnd, start, i);
              dockerfile.addInstruction(this.createInstruction(dockerfile, instruction, start, instructionEnd, i));
              return i;
            case "\r":
            case "\n":
              if (escapedInstruction) {
                continue;
              }
              if (instructionEnd === -1) {
                instructionEnd = i;
              }
              dockerfile.addInstruction(this.createInstruction(dockerfile, instruction, start, i, i));
              return i;
            case "#":
              if (escapedInstruction) {
                continue;
              }
            default:
              instructionEnd = i + 1;
              instruction = instruction + char;
              escapedInstruction = false;
              break;
          }
        }
        if (instructionEnd === -1) {
          instructionEnd = this.buffer.length;
        }
        dockerfile.addInstruction(this.createInstruction(dockerfile, instruction, start, instructionEnd, this.buffer.length));
        return this.buffer.length;
      }
      processHeredocs(instruction, offset) {
        let keyword = instruction.getKeyword();
        if (keyword === main_1.Keyword.ONBUILD) {
          instruction = instruction.getTriggerInstruction();
          if (instruction === null) {
            return offset;
          }
          keyword = instruction.getKeyword();
        }
        if (keyword !== main_1.Keyword.ADD && keyword !== main_1.Keyword.COPY && keyword !== main_1.Keyword.RUN) {
          return offset;
        }
        const heredocs = [];
        let tabbed = false;
        for (const arg of instruction.getArguments()) {
          const value = arg.getValue();
          if (value.startsWith("<<") && value.length > 2) {
            if (value.startsWith("<<-")) {
              tabbed = true;
            }
            const name = util_1.Util.parseHeredocName(value);
            if (name !== null) {
              heredocs.push(name);
            }
          }
        }
        if (heredocs.length > 0) {
          for (const heredoc of heredocs) {
            offset = this.parseHeredoc(heredoc, offset, tabbed);
          }
        }
        return offset;
      }
      processArguments(dockerfile, instruction, instructionEnd, start, offset) {
        let escaped = false;
        argumentsCheck: for (let i = offset + 1; i < this.buffer.length; i++) {
          switch (this.buffer.charAt(i)) {
            case "\r":
            case "\n":
              if (escaped) {
                continue;
              }
              return this.processHeredocs(this.createInstruction(dockerfile, instruction, start, instructionEnd, i), i);
            case this.escapeChar:
              const next = this.buffer.charAt(i + 1);
              if (next === "\n" || next === "\r") {
                escaped = true;
                i++;
              } else if (next === " " || next === "	") {
                for (let j = i + 2; j < this.buffer.length; j++) {
                  switch (this.buffer.charAt(j)) {
                    case " ":
                    case "	":
                      break;
                    case "\r":
                    case "\n":
                      escaped = true;
                    default:
                      i = j;
                      continue argumentsCheck;
                  }
                }
                return this.buffer.length;
              }
              continue;
            case "#":
              if (escaped) {
                i = this.processComment(dockerfile, i);
                continue argumentsCheck;
              }
              break;
            case " ":
            case "	":
              break;
            default:
              if (escaped) {
                escaped = false;
              }
              break;
          }
        }
        return this.buffer.length;
      }
      processComment(dockerfile, start) {
        let end = this.buffer.length;
        commentLoop: for (let i = start + 1; i < this.buffer.length; i++) {
          switch (this.buffer.charAt(i)) {
            case "\r":
            case "\n":
              end = i;
              break commentLoop;
          }
        }
        const range = vscode_languageserver_types_1.Range.create(this.document.positionAt(start), this.document.positionAt(end));
        dockerfile.addComment(new comment_1.Comment(this.document, range));
        return end;
      }
      parseHeredoc(heredocName, offset, tabbed) {
        let startWord = -1;
        let lineStart = true;
        for (let i = offset; i < this.buffer.length; i++) {
          switch (this.buffer.charAt(i)) {
            case " ":
              lineStart = false;
              break;
            case "	":
              if (!tabbed) {
                lineStart = false;
              }
              break;
            case "\r":
            case "\n":
              if (startWord !== -1 && heredocName === this.buffer.substring(startWord, i)) {
                return i;
              }
              startWord = -1;
              lineStart = true;
              break;
            default:
              if (lineStart) {
                startWord = i;
                lineStart = false;
              }
              break;
          }
        }
        return this.buffer.length;
      }
      createInstruction(dockerfile, instruction, start, instructionEnd, end) {
        const startPosition = this.document.positionAt(start);
        const instructionRange = vscode_languageserver_types_1.Range.create(startPosition, this.document.positionAt(instructionEnd));
        const lineRange = vscode_languageserver_types_1.Range.create(startPosition, this.document.positionAt(end));
        return _Parser.createInstruction(this.document, dockerfile, this.escapeChar, lineRange, instruction, instructionRange);
      }
    };
    exports2.Parser = Parser;
  }
});

// node_modules/dockerfile-ast/lib/main.js
var require_main = __commonJS({
  "node_modules/dockerfile-ast/lib/main.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.DockerfileParser = exports2.DefaultVariables = exports2.Directive = exports2.Keyword = exports2.Workdir = exports2.Volume = exports2.User = exports2.Stopsignal = exports2.Shell = exports2.Run = exports2.PropertyInstruction = exports2.Onbuild = exports2.ModifiableInstruction = exports2.Label = exports2.JSONInstruction = exports2.Heredoc = exports2.Healthcheck = exports2.From = exports2.Env = exports2.Entrypoint = exports2.Copy = exports2.Cmd = exports2.Arg = exports2.Add = exports2.Variable = exports2.Property = exports2.ParserDirective = exports2.Line = exports2.Instruction = exports2.Flag = exports2.Comment = exports2.JSONArgument = exports2.Argument = void 0;
    var argument_1 = require_argument();
    Object.defineProperty(exports2, "Argument", { enumerable: true, get: function() {
      return argument_1.Argument;
    } });
    var jsonArgument_1 = require_jsonArgument();
    Object.defineProperty(exports2, "JSONArgument", { enumerable: true, get: function() {
      return jsonArgument_1.JSONArgument;
    } });
    var comment_1 = require_comment();
    Object.defineProperty(exports2, "Comment", { enumerable: true, get: function() {
      return comment_1.Comment;
    } });
    var parser_1 = require_parser();
    var flag_1 = require_flag();
    Object.defineProperty(exports2, "Flag", { enumerable: true, get: function() {
      return flag_1.Flag;
    } });
    var instruction_1 = require_instruction();
    Object.defineProperty(exports2, "Instruction", { enumerable: true, get: function() {
      return instruction_1.Instruction;
    } });
    var line_1 = require_line();
    Object.defineProperty(exports2, "Line", { enumerable: true, get: function() {
      return line_1.Line;
    } });
    var parserDirective_1 = require_parserDirective();
    Object.defineProperty(exports2, "ParserDirective", { enumerable: true, get: function() {
      return parserDirective_1.ParserDirective;
    } });
    var property_1 = require_property();
    Object.defineProperty(exports2, "Property", { enumerable: true, get: function() {
      return property_1.Property;
    } });
    var variable_1 = require_variable();
    Object.defineProperty(exports2, "Variable", { enumerable: true, get: function() {
      return variable_1.Variable;
    } });
    var add_1 = require_add();
    Object.defineProperty(exports2, "Add", { enumerable: true, get: function() {
      return add_1.Add;
    } });
    var arg_1 = require_arg();
    Object.defineProperty(exports2, "Arg", { enumerable: true, get: function() {
      return arg_1.Arg;
    } });
    var cmd_1 = require_cmd();
    Object.defineProperty(exports2, "Cmd", { enumerable: true, get: function() {
      return cmd_1.Cmd;
    } });
    var copy_1 = require_copy();
    Object.defineProperty(exports2, "Copy", { enumerable: true, get: function() {
      return copy_1.Copy;
    } });
    var entrypoint_1 = require_entrypoint();
    Object.defineProperty(exports2, "Entrypoint", { enumerable: true, get: function() {
      return entrypoint_1.Entrypoint;
    } });
    var env_1 = require_env();
    Object.defineProperty(exports2, "Env", { enumerable: true, get: function() {
      return env_1.Env;
    } });
    var from_1 = require_from();
    Object.defineProperty(exports2, "From", { enumerable: true, get: function() {
      return from_1.From;
    } });
    var healthcheck_1 = require_healthcheck();
    Object.defineProperty(exports2, "Healthcheck", { enumerable: true, get: function() {
      return healthcheck_1.Healthcheck;
    } });
    var heredoc_1 = require_heredoc();
    Object.defineProperty(exports2, "Heredoc", { enumerable: true, get: function() {
      return heredoc_1.Heredoc;
    } });
    var jsonInstruction_1 = require_jsonInstruction();
    Object.defineProperty(exports2, "JSONInstruction", { enumerable: true, get: function() {
      return jsonInstruction_1.JSONInstruction;
    } });
    var label_1 = require_label();
    Object.defineProperty(exports2, "Label", { enumerable: true, get: function() {
      return label_1.Label;
    } });
    var modifiableInstruction_1 = require_modifiableInstruction();
    Object.defineProperty(exports2, "ModifiableInstruction", { enumerable: true, get: function() {
      return modifiableInstruction_1.ModifiableInstruction;
    } });
    var onbuild_1 = require_onbuild();
    Object.defineProperty(exports2, "Onbuild", { enumerable: true, get: function() {
      return onbuild_1.Onbuild;
    } });
    var propertyInstruction_1 = require_propertyInstruction();
    Object.defineProperty(exports2, "PropertyInstruction", { enumerable: true, get: function() {
      return propertyInstruction_1.PropertyInstruction;
    } });
    var run_1 = require_run();
    Object.defineProperty(exports2, "Run", { enumerable: true, get: function() {
      return run_1.Run;
    } });
    var shell_1 = require_shell();
    Object.defineProperty(exports2, "Shell", { enumerable: true, get: function() {
      return shell_1.Shell;
    } });
    var stopsignal_1 = require_stopsignal();
    Object.defineProperty(exports2, "Stopsignal", { enumerable: true, get: function() {
      return stopsignal_1.Stopsignal;
    } });
    var user_1 = require_user();
    Object.defineProperty(exports2, "User", { enumerable: true, get: function() {
      return user_1.User;
    } });
    var volume_1 = require_volume();
    Object.defineProperty(exports2, "Volume", { enumerable: true, get: function() {
      return volume_1.Volume;
    } });
    var workdir_1 = require_workdir();
    Object.defineProperty(exports2, "Workdir", { enumerable: true, get: function() {
      return workdir_1.Workdir;
    } });
    var Keyword;
    (function(Keyword2) {
      Keyword2["ADD"] = "ADD";
      Keyword2["ARG"] = "ARG";
      Keyword2["CMD"] = "CMD";
      Keyword2["COPY"] = "COPY";
      Keyword2["ENTRYPOINT"] = "ENTRYPOINT";
      Keyword2["ENV"] = "ENV";
      Keyword2["EXPOSE"] = "EXPOSE";
      Keyword2["FROM"] = "FROM";
      Keyword2["HEALTHCHECK"] = "HEALTHCHECK";
      Keyword2["LABEL"] = "LABEL";
      Keyword2["MAINTAINER"] = "MAINTAINER";
      Keyword2["ONBUILD"] = "ONBUILD";
      Keyword2["RUN"] = "RUN";
      Keyword2["SHELL"] = "SHELL";
      Keyword2["STOPSIGNAL"] = "STOPSIGNAL";
      Keyword2["USER"] = "USER";
      Keyword2["VOLUME"] = "VOLUME";
      Keyword2["WORKDIR"] = "WORKDIR";
    })(Keyword || (exports2.Keyword = Keyword = {}));
    var Directive;
    (function(Directive2) {
      Directive2["escape"] = "escape";
      Directive2["syntax"] = "syntax";
    })(Directive || (exports2.Directive = Directive = {}));
    exports2.DefaultVariables = [
      "ALL_PROXY",
      "all_proxy",
      "FTP_PROXY",
      "ftp_proxy",
      "HTTP_PROXY",
      "http_proxy",
      "HTTPS_PROXY",
      "https_proxy",
      "NO_PROXY",
      "no_proxy"
    ];
    var DockerfileParser;
    (function(DockerfileParser2) {
      function parse(content) {
        let parser = new parser_1.Parser();
        return parser.parse(content);
      }
      DockerfileParser2.parse = parse;
    })(DockerfileParser || (exports2.DockerfileParser = DockerfileParser = {}));
  }
});

// node_modules/@exodus/bytes/fallback/platform.native.js
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}
function encodeCharcodesHermes(str, arr) {
  const length = str.length;
  if (length > 64) {
    const at = str.charCodeAt.bind(str);
    for (let i = 0; i < length; i++) arr[i] = at(i);
  } else {
    for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i);
  }
  return arr;
}
function encodeCharcodesPure(str, arr) {
  const length = str.length;
  for (let i = 0; i < length; i++) arr[i] = str.charCodeAt(i);
  return arr;
}
var Buffer2, haveNativeBuffer, nativeBuffer, isHermes, isDeno, isLE, isNative, nativeEncoder, nativeDecoder, nativeDecoderLatin1, decodePart, encodeCharcodes;
var init_platform_native = __esm({
  "node_modules/@exodus/bytes/fallback/platform.native.js"() {
    ({ Buffer: Buffer2 } = globalThis);
    haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
    nativeBuffer = haveNativeBuffer ? Buffer2 : null;
    isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
    isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
    isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
    isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
    if (!haveNativeBuffer && isNative(() => {
    })) isNative = () => false;
    nativeEncoder = /* @__PURE__ */ (() => isNative(globalThis.TextEncoder) ? new TextEncoder() : null)();
    nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
    nativeDecoderLatin1 = /* @__PURE__ */ (() => {
      if (nativeDecoder) {
        try {
          return new TextDecoder("latin1", { ignoreBOM: true });
        } catch {
        }
      }
      return null;
    })();
    decodePart = isHermes ? decodePartTemplates : decodePartAddition;
    encodeCharcodes = isHermes ? encodeCharcodesHermes : encodeCharcodesPure;
  }
});

// node_modules/@exodus/bytes/fallback/platform.js
var init_platform = __esm({
  "node_modules/@exodus/bytes/fallback/platform.js"() {
    init_platform_native();
  }
});

// node_modules/@exodus/bytes/fallback/_utils.js
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
function fromUint8(arr, format) {
  switch (format) {
    case "uint8":
      if (arr.constructor !== Uint8Array) throw new Error("Unexpected");
      return arr;
    case "arraybuffer":
      if (arr.byteLength !== arr.buffer.byteLength) throw new Error("Unexpected");
      return arr.buffer;
    case "buffer":
      if (arr.length <= 64) return Buffer3.from(arr);
      return Buffer3.from(arr.buffer, arr.byteOffset, arr.byteLength);
  }
  throw new TypeError("Unexpected format");
}
function fromBuffer(arr, format) {
  switch (format) {
    case "uint8":
      if (arr.length <= 64 || arr.byteOffset !== 0 || arr.byteLength !== arr.buffer.byteLength) {
        return new Uint8Array(arr);
      }
      return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
    case "arraybuffer":
      return arr.buffer.byteLength === arr.byteLength ? arr.buffer : arr.buffer.slice(arr.byteOffset, arr.byteOffset + arr.byteLength);
    case "buffer":
      if (arr.constructor !== Buffer3) throw new Error("Unexpected");
      return arr;
  }
  throw new TypeError("Unexpected format");
}
var Buffer3, toBuf, E_STRING;
var init_utils = __esm({
  "node_modules/@exodus/bytes/fallback/_utils.js"() {
    init_platform();
    Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
    toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);
    E_STRING = "Input is not a string";
  }
});

// node_modules/@exodus/bytes/fallback/latin1.js
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var atob, web64, maxFunctionArgs, useLatin1atob, decodeUCS2, decodeAscii, encodeLatin1, useEncodeInto, encodeAscii;
var init_latin1 = __esm({
  "node_modules/@exodus/bytes/fallback/latin1.js"() {
    init_platform();
    atob = /* @__PURE__ */ (() => globalThis.atob)();
    web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
    maxFunctionArgs = 8192;
    useLatin1atob = web64 && atob;
    decodeUCS2 = nativeBuffer && isLE && !isDeno ? (u16, stop = u16.length) => {
      if (stop > 32) return nativeBuffer.from(u16.buffer, u16.byteOffset, stop * 2).ucs2Slice();
      return decodeLatin1(u16, 0, stop);
    } : (u16, stop = u16.length) => decodeLatin1(u16, 0, stop);
    decodeAscii = nativeBuffer ? (a) => (
      // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
      a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
    ) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
      a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
    );
    encodeLatin1 = (str) => encodeCharcodes(str, new Uint8Array(str.length));
    useEncodeInto = /* @__PURE__ */ (() => isHermes && nativeEncoder?.encodeInto)();
    encodeAscii = useEncodeInto ? (str, ERR) => {
      const codes = new Uint8Array(str.length + 4);
      const info = nativeEncoder.encodeInto(str, codes);
      if (info.read !== str.length || info.written !== str.length) throw new SyntaxError(ERR);
      return codes.subarray(0, str.length);
    } : nativeBuffer ? (str, ERR) => {
      const codes = nativeBuffer.from(str, "utf8");
      if (codes.length !== str.length) throw new SyntaxError(ERR);
      return new Uint8Array(codes.buffer, codes.byteOffset, codes.byteLength);
    } : (str, ERR) => {
      const codes = nativeEncoder.encode(str);
      if (codes.length !== str.length) throw new SyntaxError(ERR);
      return codes;
    };
  }
});

// node_modules/@exodus/bytes/assert.js
function assertEmptyRest(rest) {
  if (Object.keys(rest).length > 0) throw new TypeError("Unexpected extra options");
}
var TypedArray;
var init_assert = __esm({
  "node_modules/@exodus/bytes/assert.js"() {
    TypedArray = Object.getPrototypeOf(Uint8Array);
  }
});

// node_modules/@exodus/bytes/fallback/base64.js
var base64_exports = {};
__export(base64_exports, {
  E_CHAR: () => E_CHAR,
  E_LAST: () => E_LAST,
  E_LENGTH: () => E_LENGTH,
  E_PADDING: () => E_PADDING,
  fromBase64: () => fromBase64,
  toBase64: () => toBase64
});
function toBase64(arr, isURL, padding) {
  const fullChunks = arr.length / 3 | 0;
  const fullChunksBytes = fullChunks * 3;
  let o = "";
  let i = 0;
  const alphabet = isURL ? BASE64URL : BASE64;
  const helpers = isURL ? BASE64URL_HELPERS : BASE64_HELPERS;
  if (!helpers.pairs) {
    helpers.pairs = [];
    if (nativeDecoder) {
      helpers.codepairs = new Uint16Array(64 * 64);
      const u16 = helpers.codepairs;
      const u8 = new Uint8Array(u16.buffer, u16.byteOffset, u16.byteLength);
      for (let i3 = 0; i3 < 64; i3++) {
        const ic = alphabet[i3].charCodeAt(0);
        for (let j = 0; j < 64; j++) u8[i3 << 7 | j << 1] = u8[j << 7 | (i3 << 1) + 1] = ic;
      }
    } else {
      const p = helpers.pairs;
      for (let i3 = 0; i3 < 64; i3++) {
        for (let j = 0; j < 64; j++) p.push(`${alphabet[i3]}${alphabet[j]}`);
      }
    }
  }
  const { pairs, codepairs } = helpers;
  if (nativeDecoder) {
    const oa = new Uint16Array(fullChunks * 2);
    let j = 0;
    for (const last = arr.length - 11; i < last; i += 12, j += 8) {
      const x0 = arr[i];
      const x1 = arr[i + 1];
      const x2 = arr[i + 2];
      const x3 = arr[i + 3];
      const x4 = arr[i + 4];
      const x5 = arr[i + 5];
      const x6 = arr[i + 6];
      const x7 = arr[i + 7];
      const x8 = arr[i + 8];
      const x9 = arr[i + 9];
      const x10 = arr[i + 10];
      const x11 = arr[i + 11];
      oa[j] = codepairs[x0 << 4 | x1 >> 4];
      oa[j + 1] = codepairs[(x1 & 15) << 8 | x2];
      oa[j + 2] = codepairs[x3 << 4 | x4 >> 4];
      oa[j + 3] = codepairs[(x4 & 15) << 8 | x5];
      oa[j + 4] = codepairs[x6 << 4 | x7 >> 4];
      oa[j + 5] = codepairs[(x7 & 15) << 8 | x8];
      oa[j + 6] = codepairs[x9 << 4 | x10 >> 4];
      oa[j + 7] = codepairs[(x10 & 15) << 8 | x11];
    }
    for (const last = arr.length - 2; i < last; i += 3, j += 2) {
      const a = arr[i];
      const b = arr[i + 1];
      const c = arr[i + 2];
      oa[j] = codepairs[a << 4 | b >> 4];
      oa[j + 1] = codepairs[(b & 15) << 8 | c];
    }
    o = decodeAscii(oa);
  } else {
    for (; i < fullChunksBytes; i += 3) {
      const a = arr[i];
      const b = arr[i + 1];
      const c = arr[i + 2];
      o += pairs[a << 4 | b >> 4];
      o += pairs[(b & 15) << 8 | c];
    }
  }
  let carry = 0;
  let shift = 2;
  const length = arr.length;
  for (; i < length; i++) {
    const x = arr[i];
    o += alphabet[carry | x >> shift];
    if (shift === 6) {
      shift = 0;
      o += alphabet[x & 63];
    }
    carry = x << 6 - shift & 63;
    shift += 2;
  }
  if (shift !== 2) o += alphabet[carry];
  if (padding) o += ["", "==", "="][length - fullChunksBytes];
  return o;
}
function fromBase64(str, isURL) {
  let inputLength = str.length;
  while (str[inputLength - 1] === "=") inputLength--;
  const paddingLength = str.length - inputLength;
  const tailLength = inputLength % 4;
  const mainLength = inputLength - tailLength;
  if (tailLength === 1) throw new SyntaxError(E_LENGTH);
  if (paddingLength > 3 || paddingLength !== 0 && str.length % 4 !== 0) {
    throw new SyntaxError(E_PADDING);
  }
  const alphabet = isURL ? BASE64URL : BASE64;
  const helpers = isURL ? BASE64URL_HELPERS : BASE64_HELPERS;
  if (!helpers.fromMap) {
    helpers.fromMap = new Int8Array(mapSize).fill(-1);
    alphabet.forEach((c2, i3) => helpers.fromMap[c2.charCodeAt(0)] = i3);
  }
  const m = helpers.fromMap;
  const arr = new Uint8Array(Math.floor(inputLength * 3 / 4));
  let at = 0;
  let i = 0;
  if (nativeEncoder) {
    const codes = encodeAscii(str, E_CHAR);
    for (; i < mainLength; i += 4) {
      const c0 = codes[i];
      const c1 = codes[i + 1];
      const c2 = codes[i + 2];
      const c3 = codes[i + 3];
      const a = m[c0] << 18 | m[c1] << 12 | m[c2] << 6 | m[c3];
      if (a < 0) throw new SyntaxError(E_CHAR);
      arr[at] = a >> 16;
      arr[at + 1] = a >> 8 & 255;
      arr[at + 2] = a & 255;
      at += 3;
    }
  } else {
    for (; i < mainLength; i += 4) {
      const c0 = str.charCodeAt(i);
      const c1 = str.charCodeAt(i + 1);
      const c2 = str.charCodeAt(i + 2);
      const c3 = str.charCodeAt(i + 3);
      const a = m[c0] << 18 | m[c1] << 12 | m[c2] << 6 | m[c3];
      if (a < 0) throw new SyntaxError(E_CHAR);
      arr[at] = a >> 16;
      arr[at + 1] = a >> 8 & 255;
      arr[at + 2] = a & 255;
      at += 3;
    }
  }
  if (tailLength < 2) return arr;
  const ab = m[str.charCodeAt(i++)] << 6 | m[str.charCodeAt(i++)];
  if (ab < 0) throw new SyntaxError(E_CHAR);
  arr[at++] = ab >> 4;
  if (tailLength < 3) {
    if (ab & 15) throw new SyntaxError(E_LAST);
    return arr;
  }
  const c = m[str.charCodeAt(i++)];
  if (c < 0) throw new SyntaxError(E_CHAR);
  arr[at++] = ab << 4 & 255 | c >> 2;
  if (c & 3) throw new SyntaxError(E_LAST);
  return arr;
}
var BASE64, BASE64URL, BASE64_HELPERS, BASE64URL_HELPERS, E_CHAR, E_PADDING, E_LENGTH, E_LAST, mapSize;
var init_base64 = __esm({
  "node_modules/@exodus/bytes/fallback/base64.js"() {
    init_platform();
    init_latin1();
    BASE64 = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"];
    BASE64URL = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"];
    BASE64_HELPERS = {};
    BASE64URL_HELPERS = {};
    E_CHAR = "Invalid character in base64 input";
    E_PADDING = "Invalid base64 padding";
    E_LENGTH = "Invalid base64 length";
    E_LAST = "Invalid last chunk";
    mapSize = nativeEncoder ? 128 : 65536;
  }
});

// node_modules/@exodus/bytes/base64.js
function maybeUnpad(res, padding) {
  if (padding) return res;
  const at = res.indexOf("=", res.length - 3);
  return at === -1 ? res : res.slice(0, at);
}
function maybePad(res, padding) {
  return padding && res.length % 4 !== 0 ? res + "=".repeat(4 - res.length % 4) : res;
}
function toBase642(x, { padding = true } = {}) {
  assertU8(x);
  if (haveWeb(x)) return padding ? x.toBase64() : x.toBase64({ omitPadding: !padding });
  if (haveNativeBuffer2) return maybeUnpad(toBuffer(x).base64Slice(0, x.byteLength), padding);
  if (shouldUseBtoa) return maybeUnpad(btoa(decodeLatin1(x)), padding);
  return toBase64(x, false, padding);
}
function fromBase64url(str, options) {
  if (!options) return fromBase64common(str, true, false, "uint8", null);
  const { format = "uint8", padding = false, ...rest } = options;
  return fromBase64common(str, true, padding, format, rest);
}
function fromBase64common(str, isBase64url, padding, format, rest) {
  if (typeof str !== "string") throw new TypeError(E_STRING);
  if (rest !== null) assertEmptyRest(rest);
  const auto = padding === "both" ? str.endsWith("=") : void 0;
  if (padding === true || auto === true) {
    if (str.length % 4 !== 0) throw new SyntaxError(E_PADDING2);
    if (str[str.length - 3] === "=") throw new SyntaxError(E_PADDING2);
  } else if (padding === false || auto === false) {
    if (str.length % 4 === 1) throw new SyntaxError(E_LENGTH2);
    if (padding === false && str.endsWith("=")) {
      throw new SyntaxError("Did not expect padding in base64 input");
    }
  } else {
    throw new TypeError("Invalid padding option");
  }
  return fromBase64impl(str, isBase64url, padding, format);
}
function noWhitespaceSeen(str, arr) {
  const at = str.indexOf("=", str.length - 3);
  const paddingLength = at >= 0 ? str.length - at : 0;
  const chars = str.length - paddingLength;
  const e = chars % 4;
  const b = arr.length - (chars - e) / 4 * 3;
  return e === 0 && b === 0 || e === 2 && b === 1 || e === 3 && b === 2;
}
var Buffer4, atob2, btoa, haveNativeBuffer2, web642, E_CHAR2, E_PADDING2, E_LENGTH2, E_LAST2, shouldUseBtoa, shouldUseAtob, isBuffer, toBuffer, haveWeb, ASCII_WHITESPACE, fromBase64impl;
var init_base642 = __esm({
  "node_modules/@exodus/bytes/base64.js"() {
    init_assert();
    init_utils();
    init_platform();
    init_latin1();
    init_base64();
    ({ Buffer: Buffer4, atob: atob2, btoa } = globalThis);
    haveNativeBuffer2 = Buffer4 && !Buffer4.TYPED_ARRAY_SUPPORT;
    ({ toBase64: web642 } = Uint8Array.prototype);
    ({ E_CHAR: E_CHAR2, E_PADDING: E_PADDING2, E_LENGTH: E_LENGTH2, E_LAST: E_LAST2 } = base64_exports);
    shouldUseBtoa = btoa && isHermes;
    shouldUseAtob = atob2 && isHermes;
    isBuffer = (x) => x.constructor === Buffer4 && Buffer4.isBuffer(x);
    toBuffer = (x) => isBuffer(x) ? x : Buffer4.from(x.buffer, x.byteOffset, x.byteLength);
    haveWeb = (x) => web642 && x.toBase64 === web642;
    ASCII_WHITESPACE = /[\t\n\f\r ]/;
    if (Uint8Array.fromBase64) {
      fromBase64impl = (str, isBase64url, padding, format) => {
        const alphabet = isBase64url ? "base64url" : "base64";
        let arr;
        if (padding === true) {
          arr = Uint8Array.fromBase64(str, { alphabet, lastChunkHandling: "strict" });
        } else {
          try {
            const padded = str.length % 4 > 0 ? `${str}${"=".repeat(4 - str.length % 4)}` : str;
            arr = Uint8Array.fromBase64(padded, { alphabet, lastChunkHandling: "strict" });
          } catch (err) {
            throw ASCII_WHITESPACE.test(str) ? new SyntaxError(E_CHAR2) : err;
          }
        }
        if (!noWhitespaceSeen(str, arr)) throw new SyntaxError(E_CHAR2);
        return fromUint8(arr, format);
      };
    } else if (haveNativeBuffer2) {
      fromBase64impl = (str, isBase64url, padding, format) => {
        const size = Buffer4.byteLength(str, "base64");
        const arr = Buffer4.allocUnsafeSlow(size);
        if (arr.base64Write(str) !== size) throw new SyntaxError(E_PADDING2);
        const valid = isBase64url ? arr.base64urlSlice(0, arr.length) : arr.base64Slice(0, arr.length);
        if (str !== valid) {
          if (padding === !isBase64url) throw new SyntaxError(E_PADDING2);
          if (maybePad(str, true) !== maybePad(valid, isBase64url)) throw new SyntaxError(E_PADDING2);
        }
        return fromBuffer(arr, format);
      };
    } else if (shouldUseAtob) {
      fromBase64impl = (str, isBase64url, padding, format) => {
        let arr;
        if (isBase64url) {
          if (/[\t\n\f\r +/]/.test(str)) throw new SyntaxError(E_CHAR2);
          str = str.replaceAll("-", "+").replaceAll("_", "/");
        }
        try {
          arr = encodeLatin1(atob2(str));
        } catch {
          throw new SyntaxError(E_CHAR2);
        }
        if (!isBase64url && !noWhitespaceSeen(str, arr)) throw new SyntaxError(E_CHAR2);
        if (arr.length % 3 !== 0) {
          const expected = toBase642(arr.subarray(-(arr.length % 3)));
          const end = str.length % 4 === 0 ? str.slice(-4) : str.slice(-(str.length % 4)).padEnd(4, "=");
          if (expected !== end) throw new SyntaxError(E_LAST2);
        }
        return fromUint8(arr, format);
      };
    } else {
      fromBase64impl = (str, isBase64url, padding, format) => fromUint8(fromBase64(str, isBase64url), format);
    }
  }
});

// node_modules/@exodus/bytes/fallback/utf16.js
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}
var E_STRICT, fatalLE, looseLE, fatalBE, looseBE;
var init_utf16 = __esm({
  "node_modules/@exodus/bytes/fallback/utf16.js"() {
    init_utils();
    init_platform();
    E_STRICT = "Input is not well-formed utf16";
    fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
    looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
    fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
    looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
  }
});

// node_modules/@exodus/bytes/utf16.node.js
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var isWellFormed, toWellFormed, swapped, decode, utf16toString, utf16toStringLoose;
var init_utf16_node = __esm({
  "node_modules/@exodus/bytes/utf16.node.js"() {
    init_utils();
    init_platform();
    init_utf16();
    if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
    ({ isWellFormed, toWellFormed } = String.prototype);
    swapped = (x, swap) => {
      const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
      return swap ? Buffer.from(b).swap16() : b;
    };
    decode = isDeno ? decodeApiDecoders : decodeNode;
    utf16toString = (arr, format = "uint16") => decode(arr, false, format);
    utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);
  }
});

// node_modules/@exodus/bytes/fallback/multi-byte.encodings.json
var require_multi_byte_encodings = __commonJS({
  "node_modules/@exodus/bytes/fallback/multi-byte.encodings.json"(exports2, module2) {
    module2.exports = {
      $C: [6, 1040, 1, -21, 26, 20],
      $c: [6, 1072, 1, 27, 26, -28],
      $1: [17, 913, 7, 1],
      $2: [17, 945, 7, 1],
      $3: ["AAEJAwf7Bw_3DwfEAQsDB_sLD_cPD9QO-A4H3RL0EgklAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"],
      $4: [1, 9490, 1, -2, 1, 8, 1, -2, 1, -4, 1, -2, 1, -8, 1, -2, 2, 16, 2, 1, 2, 3, 2, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1],
      $5: ["Bv7FA_74_tr-Ev4mAP8AAAAAAAAAAA"],
      $6: ["$5", 1, 9661, 1, -2],
      $7: [2, 12541, 2, -98, 1, -156, 1, 7897, 3, -7897, 1, 244],
      $8: ["E9UxzELB4htgpd4feI7ZJNwBAQEfAf8B_wH_Af8B_wH_Af8B_wEAAAD_"],
      $9: [1, 26142, 4, 2, 1, 1, 4, 2, 1, 1, 1, 1],
      $j: [
        "ipErP1Ps8XWWMAFJ4rgaAwI1HDv3D_k4cuHcHicp0VFf43EZOCAtKIYJGRokBhxNIB4qMI3tHlWG0gtGG_5HAI0TWEcHAQVAFZtpbqgTMYcTOjErvTAqSgAWUBIyTyZ-JwRT9krRHiX4Z3qSTmo8MH-xFCXNJO8FQPEBuGAlBhEMOhMaPFSWbUBCikNUq4NJTTraLApjAfFoHCnoaimC5yYVIij5CTwiyhSCyCw_DwEgXCVj9FfpAM2rPLIMZfFgRQsMDO407TAD_gQzJhVhbRIZAfwKcC5ocSwVFbV-Cwr_8ssh9gIq1PnvAAABAAAAAAAAAAABAP8BAAAAAAAAAQAAAAABAAAAAAEAAAAAAACnWgAAAAECAAAAAKMAXgABAAAAAAAAAgAa5gABAAAAAQCdYwAAAAACAAAAAAEAAAAAAf8BAAAAAQABAQAAAQEAAAAAAAAAAACUbAAAAAAAAZJuAAH_AQAAkm-RbwABAAAAAAAAAQEAAAAAAQAAAAAAAAAAAQAAAAABAAABAAAAAAEAAAAAiXcAAQABh3kAAAAAAAH_AQAAAAAAAAEAAQAAAACEfdsmAAAAAQ",
        3,
        32999,
        "lIZ_NRU0zrJ-KhNa6DV79Fl84mAcRy5Ra54FEbOQbwDl7RwkQS0WIELTXCtwAx1jrKtUAEF2R-4RsvwGDgD1ACAJ-S8F-xEK9-ctP88Abu8B9latCvJR-9ks9eAd5G3mTCEXGTgTAklJTHMRgwcHCQEBAwENxAD7BHGvigKY_BwhCURv-sHrt3mBfwEAgIABf4MAAAAAAQEAe4kAAAAAAQABAAB1i3UAjgACAAAAAABwkAEAAQABAG2UbACWAGqXAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAABomAAAAQD_aJn_AQAAAAAAAAABAAABZAGcAAEAAAAAAAABAGIAn2GfAQAAAQAAAAABAQBdpAA"
      ],
      jis0208: [
        3,
        12288,
        "DAHsHgAD4ZkAF4tnlaRb_wAxzwAAADEA0P8B_wAA",
        "$7",
        "Ffr-LCHGNsn-8gACAOoACgAlAR0BIADfAAAj3SEAAAAAAN8AMQDPAAAA",
        10,
        -53078,
        "CwGjJR8lQrsBRwC2FQ39b4EAz-Ee2wAj_QIDFYb_AAEAAP8j3QAjAAAABADaIAAB3gAAAAAAAAAAAQ",
        "$6",
        "O9Z__QABfyAQ8QAAAA8",
        0,
        11,
        1,
        -3596,
        -2,
        2,
        122,
        2,
        -6,
        1,
        -90,
        1,
        -2,
        0,
        8,
        2,
        -3,
        "4u8BKwL_IgABAA",
        0,
        11,
        "IIRs7wRZ8BcAriLfF_UAIgAB_wAAAAAAAAAAAAAA",
        0,
        7,
        "KwQ-_fy1AJQh_wYAAPoA4A",
        0,
        4,
        1,
        9528,
        0,
        15,
        10,
        55584,
        0,
        7,
        26,
        7,
        0,
        6,
        26,
        6,
        0,
        4,
        83,
        -53018,
        0,
        11,
        86,
        13,
        0,
        8,
        "$1",
        0,
        8,
        "$2",
        0,
        38,
        "$C",
        0,
        15,
        "$c",
        0,
        13,
        "$3",
        0,
        438,
        20,
        -3223,
        10,
        -788,
        0,
        1,
        "ScoNKsoO2zIaBbUY_Ace8DMAAAAAAAAAAAAAAAAAAAA",
        3,
        96,
        2,
        -17,
        1,
        52,
        1,
        -36,
        0,
        8,
        "e6EB9rZTM_0A8RLu",
        5,
        4482,
        2,
        -120,
        "OUT-_tUOyQLiCIp6_p918wAyAQAA7wAAAAAAAAAAAAAAAA",
        0,
        190,
        "nHnsO4BaDM0rUqYzWTZDx3g_Tp2Tec8pNKp4bVvPh4gX0StTjbB-xcGVJEJPq6hEnCwH1S9govG0lCCKsUHTSlSeUiTAWQ850g4tEPCwlfn1YqMRLkwj_hoZ3Pj4SDQNL1oP55NH7QQlhuxdVoFoKfHrGPwgqcO8dbKyTrmmXLzU1HlArtIQM7o1MWyF5bxpBIzE-B764FqIJ9se2IsdE29BMYBKylR5hUR7acF0WsXI-r9NUp3K0zQ2GlvfPS_8jNY1lNXhtdz05IhGag-v6vegffC_JaMXCtdm52PRLE4ZBbH0Ku-1FBmVZrdWyjB9SikpKHJ345JLdn49Z89rOSMoR-Gp10DBBE3B9U7I-mt_MO8-ac1tQb1oByRJxvjbOe4vU5ECDlPMV5z_YlEZLN09ixo0ELM7MMlbzj90A3zODdeC-4K2R7AuN5iX6bXw1PxMyc8ATIQKUzZWURIq0ntOy8mJtDPPJLwkHkmlMWbuKa_OzPniK3NivCCXBBwxN80OE56Pu6ULQpYGKXtDWhyGboGmQxQDynStamfKJ_Ohf8dMuazINxQY3tjMQf0Qwm1U7x_yjBPcou9sQR-1T0IDqAxiKsuRTMG6y3txTSFLnAo8q_ia0JRRZQHIGpz_vNGIm8JUUMQrLUP8gpIIklBrTWXwtWFRwLM7HdVo-aeoAxe2TVemLXc1tREsgUm4bXVkESvrBC9wlIpyN1kR42eAc1-JoukNOAY51qsaCKSzTQIA7gQwda56hF3MXWvA1l1VEuQgHLE58XUAKgEIDAJFqOkdVwKV7E9T69KxghPGMEMeYrYnfX4Z9kw7jX7uErLf2Zf_TWDc2K5UnL5S_MgWAQmkokNRyftccz2sqAtp9k8G8-DsSN_9-ZRY4BqFKI9nkCgThCG4gPtSMg7ZvKDFECHwAPBBCIcxAtLQUta9UEyxH6I7gjpaApYcdCgVGZ6XYzzYp0-OWdkf2-_i5O1C7D4WuypDZ_XGLbdF-n6pDFMugeVaCZKc4Y3I75ARBNq9ZMpbE8eq9HTzeUTzyPlV_bzYl33Wkoy5exAMaaZ5-ensPw5dOGBOj5-rgP16OgD08FwU_QfmyyYcBdIYzWra1zJp_DIiMhlEm0gt_HrHUNrWCDFVAQ-AChYcYDn5SkDOk8ZAsHizdTOTyj7FbZRU5NKgJBJFUmPtqwGiOpon-RS5hlnNqvvNvKeot5M-Yh9PSxDMIeiJ9FmR7w6yQjbocXHEZqDr3M0y4KeexiVzWZsNXkf2MndF3WQz01i0eDxodgcMndmOTUVIcFaDifbgcsiUXPS441ObNZR0SbiUEEYgoavkR5HIwycZNhKN5w9PKf1b7ZhkYe1Asunr4I7RywwsUIvfcKynFrc3RozuJ75FdbmkE5K2jimudqnQ-4bjWHPqEu1XnJeb_t9J_mVEur358PcP3_01UPy0KKtF6ScsUg0qtMQYkzUDdzYgEXZf8KLHCvwlYdgU7y9yG7BQwgaiTbhA3qnvgn4W7HjRJrapCbEuj0jSzv2UXRftBTmX2uT1hrcrtGDfkYGow-jT74pqY_010c_Y7Reso1jidNo_GCi4Fntiudxux0GascLlWF72TTw3rkN7xJKUiLByU9nzmS6ZrA8S_DONCnYKhBoxcLUrHeO6ARkgWdUjjvX7UXrFbMlXwqa1UESlEYvQbOIgWlic2TAphjY44sbjQYIZaaLNmRXMkxF-3zYiUEdAmxufhbZHALAvmRsAxI5_Ume9Qiak-13q5VBVfXhQCAEIaQVVjw4EVrDqjwQgSAcjfBWGy4BO4-lAXzlbo2OK7zCVkVw_tL0TlSscFx7tfMXBF5mD-3H9FTg_2F1ll1UVjDhi9O1xvO9UuUVnEMIJ7h-IVmYi-nP4dVuJ_KjTURi8C9mK4ICaoqzceEGFZT6HTK_L-v-PcO-WqimyBkFxdh4OIhC7up0Jt6k4WZC0biFIooKLVdYpVI_REbsHds5lQmEGMQUyktrPq1GoPYX1fR0VMNGUcavwraXoLjSqVH0jTKFsrLvil5kMgSDyN1F0vwYvhPe0ca49im57Yln_8Muht3x9SV3Ry5xVlFU86z2LlTyPbvocQl4TxkggaGIglHvRu4jxLk2zLSxvXdGgHWzHXyaC_jXj8SqeNrP9MRzPXRp9BFYBU_5cfrX-f0eIt4gjwiwGJb7GjVYVJqBDYO1N2LjFD2gmu3sRGw_p6S8Xz6NfDppL78zE5w4TTz7JqpBrKYT1vMf2RGHSF6Kw0iv72RXMhmu3hmsEyrdD30yUEp4CQwp5Qw9F4OzWj0pibXMf6oNjKrL3EaB9VZoq6Mrw7e-wVLYsRy1bUP8HDDYEYL6s40kr8EDSRTTOTDL0IIg8Oa4Q8f5cDVu5xsvs1BpcwE_0cogerV9e3ENnknlRPwG6EIGIBMnFh-N2bujpNIGPXMBK6kkU5ZMlU4UjLG0VkpxXckvYqKOqXuzEpkbcfrT2ggvDEqTcRg4DvG9XUUSEv2kgHE2SIDVIPR6QelDj5_85xD79SByobabciuLfkZwgckT16sSxdnG9MJxAPj-nsUZH6Kviao2f6jD5jDT__d_Y0PigDRjNWqnbdYJ3F0knbCiEld6QRgZ81Ga6413OpHSqNdZyiZJ-j5ZNZ-g3xuqon1Yz8r0rQWOTjJ8leF1jofF-ylLBJCFUszEExMRZYw0m6E_XFG_7eFSd_0dRIDIPQwP-PWCUMNiXQ9F4IvcAlivTWIqEntEK_YOavjIFein1QcjzCwlctgKn9Ac29QuY9n-UMQ4PTjFaJjdXG-jc6Vsk7RnAVV2WiLIVq_TZg9RZ9leeJc3m0T11RTpa4cecrnRJIdAWUU9y3wh-A3kur9PYGM6374XljfEcvK4MjkK_U86xhIm5hcKAhR4o1Kq4TpDFBhlJ7zWL8uQMT5Ui2e9qW_f9ES43_kbPGbTEF1OIf-1uI7_rmPLt8Ji5Ou2JrmVkAkEFNfRyAfqyFgCgTWbxQuUUjxXkVrPARc7An3gqxA4K9intHFIlXyuyVUOQ3orXd-8lgg0qJWTtvg_5Zj1m7Oq8vxoBoqjcTSsAeetyqjsm1FwD9DWWLzHkQ_fl--JG8qstBQ0Bw958LyxgpG_YUFzThKyOTCFRYXg2U6ajiJzj9SqDr3Rtrch0rh3K34X_7CNl7_UMBFDJqVA_k6ofz7iRK2cTphbKB0o6ZdtamHlfAC_G_8fvKUn-wkNFjacnafy6t0IIfRhRVNHct185m8eB6Y1-biE9YhaZKHM0OD7wyatTGlQ81JbWulv_yiIPlrlhFkvRF435xZRQfX9rdMi5PX8g0Rl4cQlf16svOdIYURPBsDctnLPBtKMecak51AxA6hdTUv45bBq11npRyQsXOPiy1FjfFQ8XH1srKvV44lHryPNdlJoAZXRmtAG_joj9V4syvrPtC-q9hksJgTL-35_c3eR5SwfXzuXkon5rZg_tbXIzGu97RvgUU1MKSDzk8HF_GOi_UUdaHarnX7YaraEWGVUthkLzkPODDrhI_j17Szmpc5iMZ2-Q0BegW_VyZ4d79Sx1V72o4IHaez_Wv2SBmPWwFHOcBR4WQjGeZlR0gF1WZR37l1a8ofSKp4ZZyJy6pLX-sJiaSvYh2JwD2dci4VMy0IwkqQD5HoTCsUZjzsiHctC0erXQnM4ZIv4hH8YabY0yqt2Thtp1SH-3n-haF4xzEqBQ8Fcvw8Q0PWxLirojRdssBgPas-bhX3mB5VXoWV18XuwR6hWVEvtDglHEI7dabE8RJvNVsCi3VpYpJytGqiGq5zpiImpuyodiqVKlooI1WWz-MwRitEF4s0fA4FeVLoVRVCv5CGGViZZggj4TjMpDzaKLJPkGgUSSJfS1en40CBUsY7U4LEKBjIg5EmQX1aRSmfATfMyCniXwBqajVl7k-FlCyc5Rpv53WlWml30YvU4HBTy-DQL2N_T_9-YDC_cf_hnN7w79-f4tEuUAHscaDNMDBQMCLQLQ5wEAAAEGAwABAgQBAAUDBwUABAQAAwQEAwUAw_sACSkQ6NYKFiLqCf8atQIBAAIDBjnVEwURAAABvf8IFQ8QB71K3dQqCe3o_xYaF736GgchwfhCBu0WugIGBAcAAgQAAQcCBB7qBgII2wgBI8crAgjU6v4GAQECAwIDAAkDAQEAAAILBAADCwILuw0HCdwIAAYAAwMFAQAIDAoUAAG-EBfOCwUg5wrcAQQNDgwdtwX7AQAAAAMBAwMBAQAe7QEABAEEAwYAAQEHAAEAAAAEA8w2AwEH78kNBhADDAEEBgoDALUBOs0CAAYBAQAAAQEAAzbLAgUDBQEHBQUOAfbFAQf7BwIECAQLDAQCCQfTLO3REB8MwAT-CgQCBAADCAUCDwAEAgEFAQHEAQ0vAMsY7wD-NNPjAwsCCwEAFgUGv063FgEt0ekpCg0Cw0fLGwH41jDy2gECCvcAAAv4AwECAAADAAIBAAACAgIBAAMAAQMAAAUBAQEDAQEBAgABAgEGAQIEBAEAAAEBAunMBggBFgMB5SMOCQIAALcABAIBAQICAAECAAEEBP4AAgEAAvQNAQAJBOIfA-IqAQIBAQEJAgGzAgEIAgcAAgcHAwQGCAMB2CAUvQABEwIg7u83tQgmBQq-AAABBAEHBAEFAgUAAAQEBgABAv8B6A3hCQEFAAELGAQDBd0KIrMAAAEAAQEp1wACAAAAAgMEAwABAAADAgUCBgAFCQEBAwsDBAIBtAMLCgPzCgMK9RTUAgUGNtIGAAkFAAICBQEFAQIEAsM-vAIDAB8BBAsMCwAAuBAlzyXWCzUGuBwnywAHF_Ir-Ov3JebsFuorvwIxBfUPAsM18dYBAv8EAhzkAgYAAQEAAAIBAQECBgcFAgEAAQEEAAMEAAEDCgXlDQy3EAILJ9LoGwEDCwMLAt3nAgAAAQEAAwIBAgQDAAEBBgEIAAEFAAX6CQkCAQICAwMCAgSzAgALAQ8ABQAKBQgADLgCAwECAwICAQEDAwIHBAoM-AADAwQDBQQCB68AAQQBAAYFAAEIAgoEEgABBr1NswEAAQABAAEAAAEAAQABAgACAgAAAgAAAQAAAAEBAQEAAQIBAAABAQABAwEAAQAHAQICAgEAAAADAAAAAQABAQUAAwEABAEB5hoDAQIBAQO1AAEBBAoNHQMPswECAiQXDAHV_BL06gE62B3cLbYIAQECBgEFAAIABQgIBRmzAQQCCAAACgUIBBIJ9c8HBe0AARbtBAECBAMBBQMDAiHhBgAB7BgGBQcHvAUQGA3FBj_CERfUCfohJbIDAhACAQATAQIW1TPg2P4BCQcCAAMEGhHgJcgwCNvw6AIDCQQEAQMJAgIGAwgFAQUIzAEF4wABAAMBAAIBAgEAAAIBAgABAQMC9goAAAIEAAEHBgADAQADAQAIAQAAAAACAAoC0-MBAAIKAAYCAwUD_gYCAQMBBwABAwvdMsEsEt0UzTu4BQQCAQEFDgEGF88q9tUXG9op-QTPCwcq2AwIBAMLAwL2CsACCgsJAh8AAu_ZBAHuBQgHBQQHAQcHDAQIuAIBBwgHExq__QEHAQHyEgELDAAEAQECAQIEAQIDAQEBAAX7vQECAgwDBQUCBQsTAcEGAhIMBf7cGeA3B8ANChEDCBe4DgYEAgIBAQcH4DMBB7kBEAQACPAfAucfAAXIAQYFAQEyBLoBAQEAAAEBAAEDAAEBAQAAAAIAAAEDAAABAAMAAAABAQIAAgEBAAMAAAQCAQEAAAEBAQEDAwEBAwACAAAAAgAFAQEBAgG3AAAAAwEFAQADAwIEAwAGBQMFCgcGAsMBQcoHAgYNAgIHD-8IzfMAAAYFAQAEAgICAQIBBAAIAAICAAQEAQMEAQQBAQEGtwAEBgAEGeclCQUHAeQPDvnF_T3EAwcFCQQHBQMJCAECAAPeJsMACAImCc0EAhoV_vLn9ffzIgXx6wEABwYBAgMAAQACAAMDBAMBBgTYMAEBAAAGAQYAzhUHFcgCAgMBARADAgIDCwEAAeraEAEB_ijwAQ8M5wUFxwMCAAgBAAEFAAIEAAQBAPoIAgD0FQECAQECAQADBQIBAwACAAMGtwMaAuAoBQP72gIEBwMAAwkDAAQAAAMBAAkEDPoPsQIBAP0FAwEZ6QH3DQADAAAAAQEB9wwABgLdJwEEAgEAAwMAAQABAwUDAAMEA7YICSAECAO_AQIBDQMEBx8Dvw0w2RjWNckS-AABCAMpvgsAEx7LAwEHAgUb5y0DAbUJAyXcAgEBAQEEBgISAQEGBAQABgj9swUGIhYHBdEC4wIGBwAACgMFFgrbG_nONc0A_EH_yijcHRXZJOYqziDEBQMBCwECBgIBAgcDAQIDAAYECcMCBwYBBAEKFcYn4AgBBgYJBQUCBgkJ4voFAQkM6QEJ1x3XAA0EAwQBBRoCAgcBB9EGAw8CCMIDAAQGAwAAAQAAAAICAwEIAwMCCQEABgMAAwAFAwMEthET8QUHGQcD1-sRACYE4hvIEPsG5iD4KPb4FtYG6AEDIvXiPQyxAQEAAjrIBAMDAAAAAQECAQAFBAwBAQMFCAAEAgABAA7N-AABCQgFFQPb5gsFKwADvwcBAwIPEfcXAgrY3xwEBiG7AwQAAQMDBgIHCA0JBAAD5QDaDPkCB_ABAAABAwMAAQIBAQMCAgMBAAAO9wH_AwHuFgQCAAABAdUyAQAFAQECAgAEAgIC-7sCAgQEBQMJCgMGBAwCykG2DAAOBQUCAvAHGN4C5ynv80Dm2Tbf5gYEBQcgBAi8EizHN8H9AzQG5fMw1jDl994WJQjW4g4DMMQ59AbYB-kDCAM7twsGK-UKAOIp7_7tAQQBDQvSEPAJ_woPDgMBAA76_dcFAiXeBQEHBOIlAxe2DwQBAgIP_A4ADwK_BwMOAQgBGsw0Cvr38v4NywMBDwUFCgUBBgMK1wkDDAUWBbMq_QMF--_0IvUA3EHcCBsJtTDjGRoHugIuELkDAQAACwYBAgUABgABAgkEAwfvFuAnAMsDDwECDQHNAAEFBQEBAgAAAwYBCQECAQQCAQgCAgQHAdIS1AwDCAQJAwggyBPZIiXFIgL93wAWBhXY8QEj-RXEEAsCAwUFDwIC0gUSBAkR__ICFrgLBggDHAAMzQ_aAAkCAQH2DQACAgMAAQcFCQYAAQkBAAEJALkVBxcCAQvMDS_sAcoDDf8JEggIAOTyAwriJCm3AgICCQEP6CMAARnPG84BAgcGAAEI5zcQAeYcuAgeAtolDvbVCRkJAhIAAb8DCAU4uDMQxQwIChMH69gGCQEEBREHzf8EAQQBAgEAAQEEAQIAAgUABAgGAgICAAMCAQIEAgYEAbEAAgIFAgUBAAMEAQAB6SwDAQoBAAYEvkS7_QMFDAMLBQMXwRr_7Qb7DhjSJe4UIwO5Ag0BBOkV9SPmNMw1zOYBBA8FBSPALyCwEw0BFs8TNMIe4f8s5xb2B9gj8AvbBxgBBSAGzPEA9wMAEhAZAwq9GfzjFxUAGgfGBhnWAhAIAwcDBM0WN9jx60fDBhoQyQsdGL77AwgZDhHOGNwMHggFBAnQHg_NAAsKFAXG-gIBAQgDAgECBAAH_wYAAgQPAgYAAAbx0vUB_zwFCbgO-wIDBQABAgMABAEDBAUFAQQABQIDAgYDyAEJAQESAO4SCAHfHBX-1xAHDb0FCg4EFgEDyQIICwEMAAETAAkFAMkUBwrfEt0bAQYBAwQa5CWwEgQhyAAC_gMKCgMFBgMBAwIGCAYBBQK6K9MDFAYEAw0OBwYC1uQVEBu2AQACAQsDEwYJEAQAAQcBxwXnAB4Y1gIBDgILAQMEDAPBR88GHAEKuwgEAQgCAAQCAwAJBQAHCcFN2wcT98YENuEh9d8HNrEATu77AOQFCgk",
        0,
        43,
        "DAMEFAYEBQICEwEpAuUeh_qAX-8AAAAAAAAAAAAAAD7CNN3v",
        3,
        15,
        "og0CAhf-9gH7FAYO8RcRUNUqAfnvLhEGCOLtBiDdFg-BuwruCQL1CPUTADQN6xX63xbZKgcC0fAh9DwDu1H69xH7FQsHGeou_RYA6A4TBwYH9QoK-xP3ABP-_gUGGPwE_gMAEfkHDZVwAAMRAVWz_AUBAQEADQH7TgAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAC_gAAAAAAAAAAAAEAAAAAAP8AAQAA_wABAAAAF-kAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAACnXAAAAAAX7AAAAAAAAAAAA",
        3,
        6,
        "s_0A_QQHBwMRBHSTAwIECAUGCPkYAgMEBRX0BgAR9RUJ9AkL_Q8G_d4WCBb-BAAO-AsLCQYEAgbyEgECAAwBL9QC_gUECAsBAQQHBf7RMQOIhwoEqWL7ChMJBf4IAQUMTsYFHPH_-QQMBjsC6wAO8Qfy8zBA5RjQEQX4IegE9Q0L9UDaFewGFwPfAhbhGf0bDAAoBOjw_gznVgYi6OEt6BAA4PopO-Yu2hTbAhkFD80GJd0gMeoZ5BcH7z_iHuf-Hd1UAY5UAfsFMvjKPP0b-QkV8_oVCAf9DfkEAfwHBQIBAxYKBv4EBP4CAQUE_bBUCRAAFewEDhlWx9gdCQkMEvAFBRICDf0ANssMJw0DVK5A6CRPkeo7CzPlCw4j3Pz1Fg39BQH-DPYH-g8K_lEAAAAAAAAAAAA1ywAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA9AMMAAAAAAAAAAABGugAAAAABACLeAAAAAAAAAAAAAAAA-wUA_gIAAAb6AAAAAAAAAAAAACkavRML4gAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD_AAAAAAEAAAAAAAAAAAAAAAAA_wEAAAAAAAAAAAAAAAAAAAAAAAAB_wH_AAH_AQAb5QAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAD-AgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAEAAAAAAAAAE-0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        1,
        "AgcFCop-BgAEBQWTgvr9C_0J_QYE_A4IG8BM9w4TIfOwSwBK-fEK7BAlK9zrACsHLyEBDPb6JfMOAuwjABD-ChudWQsHBAH6EAMEAAkDBgIBAg_xBQIiEQoDAQr7EwH7-wYFBAX8EQEABAUMAQUPAAcEBwT8_iH6AfMTAhIEAgYPD_oF-g34CBEPE_zynl0gCQFEwvv1Ag33_v4zBfv8IAYCEPz9H_oOAQ7SJgQMAwX-AwQPBgIVDv73CRoADP78DQj8CgIB4i0AA0HCICAABQf-Bgz5_AAG_gYAAgQB_AMDBQQFU_6uBQQSAwoIBgMB4CEEAAEHCwUDC_78Cv0I9Rb6_gcHBA4ZJOgT-OvVSyE-uPYY5CLp-RX66Cof5igM5-r7BhXfIN0p_u0nC1mbFukW-gD6FONV1ify4DvMCO4idMfw7wAI8wUIHdn1GwA49un-IvT87wcIBAEuA1kAAAAP8QAAAAAAId8AAAAAAAAAAAAAAAD2AAoAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAA_wEAAAAAAAAAAAAAAAAAAAAK9gAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAD_AQDyDgAAAAD9AwAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAABAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD_AQAAAAEAAP8AAf8AAQD_AAEAAAAAAAAAAAAAAAAAAAA",
        3,
        -32,
        "awj69Qvt_fUhI_zwJOcF7wYZAh39_i3Q-gLzEK1TGPwSA_kK_f4BAQcAA_4HBgICCAMBAQANDA8E9wQHEwUG9BMAAj2uEEL56RMvxg3zE-_99wTTLULhAjXaBeYFWu0OzjJG9_Eqyizr-RUVtf1UKtYFHOUII81RHdEMEg_m-RDmVwcG19tq_RED3jMd9_IB8xzpLvUh1gDKNgs8yf39BwX8GgPoHv4HCAAB_gES_A3-9woF_hQFCQAGEAMLCwsC-gIHBQj9BgAPgJf493fBAP3nMvQE9xz-BgIA9gINEgQF-voTBCP3D_T9B_MdAwVepgIGBAEXBgcHABD1EPYK9v4OFwH4CQAk5jjS7SH-GvrjMTfEN8Y1ziv5_gQLyhT3ILSBJ-IWDOQbZHctCRMHH-8d5gj95yoKukDqGVR98ILIPc9JA7oqwAYS7WDb8dILQdPmDjgB7wj9pLL95Bvy6CnvyjrIG9Yw_P4j6Ef7Ie4BEeoPGeES3QfjhmIO-_geKQkZGOMK7vj0HatszibWHgeuYe8wx2XDQc4a9gzh7-lt_BLjHQDzf6MH_vX6-DHyDcovDxAJEOMXAxrtGP6kXLRY-wUGCPoGAwEWAAUAA_4JCvwIBQUAAwL-AQMECQQHCwz-B_vOSQoABgj-OvYMBxcKDOYZ4ukKHv0zLOHpGe0X0AIM-yAT6RA0Lej0EfrgG_3e-VYv0PUe3zQGTqBzG_SqER7RDSXx7Rvp8jTeCvAUAz5Av-pY7N7kR79K1tEj9hPV2h0aSSftMO0b6fEU7SEAuRUc3KHPOp8LBUCyPr1CmXHU447z_Qj-7uuXeRT52zUCMKNM7_0CFAzjNPUW5wMY_OwtAe4W7w3uHP5ZqPoGEA3zHhE1-BxBugv6-jDrEfsv8x78S-8y3fvpCRUia4gQEgMq4QQT9gr5EQv6DQb8BQ0CCgwE_gMBCAACAAUEDBsJA_4FCgMLBBH4EAL9CQMP_QAX_RcH8hH5Bhb6-fsYDwCIfhL9Bwf8Bf5N6hrsBCQI78NiabXSOQca6R_55xoMBvIGCwcMEggiBAQc7gIDAQQD_QAG_gz-AQYB_gf9CgcFDwcI_P4R6hMO-gIDAQr9DwDsFf74EQUCB_0e8A_xB_oD9Bv8BwYJ-h8A_ATuCfcAFwH7FQdhAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAHuIAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAv4AAAAAAAAAAf8AAQAA_wABAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAH_AAAAAAAAAf8AAAAAAAAAAAAAAAAAAB7iAP4CAAH_AAAAAf8BAAAAAAAAAAAAABDwAAAAAAAAAAAAACbaAAAAAAAAAAAAAAAAAAAC_wD_Av8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAMNAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA_4AAAAAAAAAAAAAAAAAAAAAAAAAAv4AAAAAAf8AAf8B_wEA_wH_AAAAAQAA_wAB_wAAAQAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADyDgAAAAAB_wAAAAAAAAEA_wL-AAAB_wH_Af8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAc5AAAAAAAAAAAAAAAAAEb5AEAMNAAAAv1LdMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADPOAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEb5QAAAAAAAAAAAAAAAAAAAAAC_gABAP8AAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAB_gAAAf8B_wH_AQD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEA_wEAAP8BAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA3iMAAAAAAAAAAAAAACvVAAAAAAAAAAAAAAAAAAAAAQAAAP8BAAAAAAAAAAAAAAAAAAAAAAAAAP8BAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAABAAAAAA",
        3,
        -8,
        -1,
        1,
        15,
        1,
        -5,
        1,
        10,
        2,
        11,
        1,
        -3,
        1,
        21,
        1,
        -5,
        2,
        8,
        3,
        5,
        1,
        -4,
        1,
        4,
        -3,
        -1,
        -3,
        -1,
        -3,
        -3,
        -2,
        1,
        4,
        -2,
        -2,
        1,
        7,
        1,
        -4,
        2,
        5,
        1,
        21,
        -3,
        3,
        3,
        "wgoI-wsCAwECRMsM_vwk-vkGAPQbAA4SDQLvCRn--hT8BQ79EQUCBfwA_QsFCQIBBgoNDwUT-QkaSOUR9R3xFhH0BCH0BAjp_QgEIfryIvYSCv4HEv4UH_YH-vr9JgQKEgmjXgMEBQAOCxEE9AEkBAoABv5gsAkC-AsT8RcABjPSCAMKDv0C_RIe5wUO_vrDQwICAQX9BQACAwADBgIRDPr7LOQABBbyDRkpiUi9QPgv7w7yCAD6AS76Bu0O_fAG_M07MfUKAuQRFgsnAtH-ep8GC98DH_XoLAMC9BfzEQ72EPrwDwcGBPEOBggNDBMI9Aj1Bgr-_vwKAwIE_BX5CQVYswIBAQML-xn49DoF4gMM9RAs4vcj9QXgEy_10TPtHR7z9BER9e2RZAws2-YQJwQG-Rz27iMEGP3wHu3pARYjH9T5Awnz-gcs9fgH-gAe8P4S_gdRpzDQCAACBf0CAAH3DACbAQp2AAAAAAAAAAAQ8AEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAH_Af8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAACbaAAAAAAAAAAAAAAEAAAAAAP8BAAAAAAAAAAAAJdsAAAAAAAAAAAAAAAAAABbqAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEA_wABAAAA_wABAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_hAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP8BEe8AAAAAAAAAAAAAAAEAAA",
        3,
        6,
        2,
        1,
        "Vf4DBgAHAP0QCQP8BP4EBwn-_AgLAgb0BwG4UwADCv4MBAIJBeIp_QYGBQACBAYW-w77CwUBBAIFCv79BQIDAQQB_hX3BhLiGy4J8wPmFfsy5QEpDfkLGz-69xT9qnT89gANDgQB9QEd9A7-uzMVBgQI-QQCAfcOAwMH_u8RBAAGEgACAgACAQICAgUSAQz6DBj-BPwEBP0FAQDCQgUABQ4EGPMb8DQB-_Ih_gaYb_f95CfVLM9b_uEb_g74FvTp--sAbBQP9ALzjGr4AvE4vQEq6B5LHtfiLgXUMrU1D9gRGhT9nHrN9HG8ER0p8vNBwBPm3OVCCbuUl1YF3znz7R718AQPyn_d9CIAE_L1_udDIvTv-MBICSoj4wj4HcQmBk6cFNoGETjwFOkWBAcH9hwQCPfy-wsb9xUODQf-CgcJIQ8FAOAAKfgUAekYWYcoCQoC8vsTIvMB9wL3FfcD6xApCvcD6QPwRf4Y0wEl4hAF6vkPBpqc_OIsG_ECDwXUGO4T_vQzAu0u_fD3ABbDPgT-DP4PBALtEwj9DwYEAwgV_B_WBze8DxT6G-oI6hYLDvERAA8DAAMbCPn38wkRB_0IL9oGBAAVAvb6ARPQQv0H_Qj8BAQCBgQEAQgECAf8BQICBwIBABkBAAkMAwoS-fsOAQcQChn28wEz8P71IvwBI_jvEwDzCCAI9BcQB_P8DCLLARTm_DD6EsY0-QYIEnd6BBLpGAoC_voMBP4Q8wwCBAgCCwEDAAICAJ8G_QgDAQEEDAkLAQcG-wQCAAXnG4SP_BL0APoHEfgi_vYi_AAIAAT8B_0CPcS5RgFQBQMBDRco-_sUCvv1Du8eAPMDGAsA9R0A8Q4i8voDFfwBAgP3EAr7yTjxIPsJBAX9_gb-CP0CBBD2CgMV6gwGAgIPBxj-7xIL-g_8BvkIAvvwGQwH_Qv8-w38_AcIBH8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADPQAAAAAAAAAAAAZ6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA0S8AAAAAAAAAAf8AAQAAAAAV6wAAAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD_AAAB_wH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAB_wH_AAH_AAEAAP8BAf4BAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wABAAAAAAD_AQAAAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAA_wABAAAAAADIOAAAAAAAAAAAAAAAAAAAAAL-AAAAAAAAAAEAAAAA_wEAAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAAAAAAAP8QAAAAAAAAAAAQD_AAAB_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAAABAAD_AQAAAAAM9AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAADWKgAAAAAAAAAAAAAAAAAAAQAAAAAAABLu_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAABAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        5,
        "nAIDCQEHIgr8BwSXbBDzABYDC-sQ9_QbDv4Dvo8AAAAAAAAAAAAAAf8B_wABAAAAAAAAAAAAAP8",
        4,
        86,
        "Djr0FwEFCQYGMckP-gP-Cf4FGAYBAywBY5ImDwYY_RkLAQoBAwn-GP34HwgD-gr-BQUABwEEBQgB-SD4ACfgFBfo-0z47QMa40ypCwRL-fwHvnTp_TEl6knp6gj3CBb6BSADG_HnWfsA5iQcABD88uoZ8vcbNfn-7wMIJfQJ6xgGEPEWBAH7C75GBAEF3CEBAv0CBAIJAQEABgf-BQ7-_QQLK8wJ_gj-AQUEA_w-BgUAEgkC-yvkAf4BBgv5IAr8ARL8CQD9AwEBABT8_QN_jjDHIwoBAQr6Av0GAgoFBQgDAAUBAfkGEgMDAQFpmAUHC_YE-AsEAwALC_38DwAOAgECEBBhouwW_hn8K-v8FQUICPsfkAAAAAAAAAAABvoAAAAAAAAAAAAAAAAA0i4BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAP4CAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAA2iYAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADzDQH_AAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC7RQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAI-OMdAAEAAAAAAAAAAAAA",
        3,
        3,
        -2,
        1,
        -2,
        1,
        54,
        1,
        4,
        -1,
        1,
        4,
        1,
        13,
        1,
        -2,
        -2,
        1,
        34,
        -1,
        1,
        23,
        1,
        5,
        1,
        8,
        -1,
        -3,
        1,
        8,
        2,
        -5,
        1,
        5,
        1,
        -5,
        1,
        11,
        -1,
        2,
        14,
        -3,
        1,
        6,
        1,
        -5,
        1,
        10,
        1,
        -6,
        2,
        5,
        1,
        -7,
        1,
        8,
        2,
        65,
        1,
        12,
        2,
        7,
        1,
        13,
        1,
        34,
        1,
        -5,
        -1,
        1,
        -6,
        1,
        -8,
        2,
        27,
        2,
        2,
        1,
        8,
        1,
        -4,
        1,
        8,
        1,
        13,
        1,
        -11,
        1,
        -36,
        1,
        54,
        1,
        17,
        1,
        11,
        1,
        13,
        1,
        -4,
        1,
        -3,
        -2,
        1,
        -6,
        1,
        22,
        1,
        -9,
        1,
        13,
        1,
        -5,
        1,
        7,
        -2,
        -2,
        1,
        -2,
        1,
        4,
        -1,
        1,
        -2,
        1,
        66,
        -2,
        1,
        11,
        -3,
        1,
        14,
        -1,
        2,
        1,
        2,
        9,
        2,
        2,
        -2,
        1,
        8,
        1,
        -5,
        -2,
        1,
        5,
        1,
        -4,
        1,
        5,
        -3,
        1,
        10,
        1,
        17,
        -1,
        1,
        4,
        2,
        2,
        -1,
        4,
        1,
        2,
        3,
        "MhH-C_0AAgYbHu8NBAAHAAcLCwnuDAgBABD-Ae8MWLf-_iT-9An4-QEJ9_kp7An-_A4W6hP3GwUGDgFuBAMY_uIXAiP7iHP7JND8Lv3-BwEUAAXs_ggYFv0jwwofCQQIEfz5_AELCPIW-STtBgENHAACVgMDAwYCAAUC-wsHAw7xArNqmwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAP8BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAPkH",
        3,
        1,
        -3,
        1,
        7,
        -1,
        1,
        -2,
        -2,
        1,
        4,
        -2,
        1,
        6,
        1,
        4,
        2,
        1,
        -1,
        3,
        1,
        2,
        9,
        "t10LChELBwEOdikAAAAAAAAA",
        3,
        -5,
        2,
        4,
        "bP0M-gMeBgOOl5EKd7yfAAAAAAAAALkRJ-TdIA",
        0,
        464,
        "$j",
        0,
        2,
        10,
        -20522,
        "4gEi-v8AAAA",
        0,
        2068,
        10,
        -56723,
        10,
        -26,
        "4gEi-i7kChP_AAAAM-8AAQ",
        "$j"
      ],
      jis0212: [
        0,
        108,
        "2O7wIAPRK_6DJQACAP4CAP4CAP0EAA",
        0,
        8,
        1,
        -741,
        1,
        4,
        1,
        24,
        0,
        38,
        "uu_-BHOBcQAAAAAh3yE",
        0,
        359,
        1,
        -7569,
        3,
        1,
        1,
        31,
        0,
        1,
        1,
        -31,
        0,
        1,
        -1,
        1,
        28,
        0,
        1,
        1,
        -29,
        0,
        4,
        4,
        28,
        "ysU79Qr95B0DAAAAAAAAAA",
        0,
        35,
        11,
        51,
        2,
        1,
        0,
        35,
        11,
        66,
        2,
        1,
        0,
        94,
        1,
        -922,
        1,
        73,
        0,
        1,
        1,
        21,
        0,
        1,
        1,
        11,
        0,
        1,
        1,
        14,
        1,
        -3,
        0,
        1,
        "So15Af8B",
        0,
        1,
        1,
        19,
        1,
        -137,
        0,
        16,
        "5ireNgkBBAn9CAGsWouHlgAB_wEAAAAAAAAA_wH_Af8",
        0,
        46,
        "wf4D_T_KMgPA_UIBA7pCA7r-Av5P-_sFAAAAAAEAAAD_AAEAAP8BAP8AAAABAAAA",
        0,
        1,
        "HAED_QOo_gL-AGD5A_kLAQID_QcD_YsB_gP9_H77iH4D_QMBA_0F_Xf-Av6QZpz5B_v5bgP9-55omv0CA_0BAAAAAP8AAAABAAAAAAAAAAAAAAAA_wAAAAABAAD_AQAAAAAAAAAA_wAAAAEAAAAAAAAAAAAAAP8BAAAAAA",
        0,
        7,
        "4f4D_SDKMgPf_SMBA9kjA9n-Av4w-_sF2ycBAAAAAAEAAAD_AAEAAP8BAP8AAAABAAAAAAAA",
        0,
        1,
        -1,
        -3,
        1,
        -57,
        1,
        -2,
        -2,
        1,
        -2,
        1,
        225,
        0,
        1,
        "KwP5CwECA_0HA_2qAf4D_d1--6dfA_0DAQP9Bf2W_gL-cWac-Qf7-W4D_fuehwF3AgP9AQAAAAAAAAAAAAD_AAAAAAEAAP8BAAAAAAAAAAD_AAAAAQAAAAAAAAAAAAAA_wABAAAA",
        0,
        383,
        1,
        19589,
        2,
        1,
        1,
        6,
        1,
        5,
        1,
        12,
        2,
        3,
        -3,
        -2,
        3,
        2,
        1,
        4,
        2,
        10,
        -2,
        -2,
        1,
        9,
        1,
        8,
        -1,
        1,
        6,
        2,
        4,
        2,
        10,
        -3,
        1,
        5,
        1,
        13,
        2,
        8,
        1,
        5,
        1,
        17,
        1,
        9,
        1,
        9,
        1,
        12,
        2,
        9,
        3,
        4,
        1,
        5,
        1,
        6,
        -1,
        -1,
        -1,
        4,
        7,
        2,
        1,
        1,
        4,
        2,
        2,
        1,
        5,
        3,
        2,
        -1,
        1,
        20,
        -2,
        1,
        46,
        1,
        -46,
        -1,
        -1,
        -1,
        -1,
        -2,
        -1,
        -1,
        2,
        5,
        2,
        1,
        1,
        5,
        -1,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        6,
        -1,
        -1,
        -2,
        4,
        5,
        2,
        2,
        2,
        2,
        2,
        1,
        2,
        3,
        -1,
        -1,
        -1,
        3,
        1,
        -2,
        2,
        1,
        2,
        3,
        1,
        18,
        1,
        4,
        -1,
        4,
        1,
        2,
        1,
        2,
        3,
        2,
        1,
        3,
        1,
        -1,
        -2,
        1,
        9,
        -3,
        -1,
        1,
        13,
        -1,
        2,
        9,
        3,
        1,
        -2,
        -2,
        -2,
        -1,
        -1,
        -1,
        -2,
        2,
        3,
        4,
        2,
        -3,
        1,
        4,
        1,
        6,
        -1,
        2,
        1,
        -1,
        3,
        10,
        2,
        2,
        -3,
        -1,
        -1,
        3,
        2,
        -3,
        -1,
        2,
        5,
        2,
        1,
        2,
        2,
        -2,
        -2,
        2,
        2,
        1,
        -55,
        1,
        69,
        2,
        1,
        -1,
        -3,
        3,
        3,
        3,
        1,
        -1,
        2,
        4,
        5,
        1,
        1,
        7,
        2,
        4,
        2,
        8,
        -2,
        -2,
        2,
        2,
        -2,
        1,
        4,
        -1,
        -1,
        2,
        2,
        -3,
        2,
        3,
        -1,
        -2,
        -1,
        -1,
        2,
        1,
        1,
        5,
        -1,
        1,
        4,
        -3,
        -3,
        1,
        4,
        3,
        2,
        4,
        2,
        1,
        -29,
        1,
        29,
        1,
        6,
        -1,
        4,
        1,
        1,
        4,
        2,
        3,
        2,
        3,
        -1,
        -1,
        3,
        1,
        2,
        2,
        1,
        8,
        1,
        7,
        1,
        4,
        -3,
        -1,
        2,
        1,
        1,
        6,
        1,
        4,
        -1,
        1,
        23,
        2,
        4,
        1,
        6,
        -2,
        1,
        9,
        1,
        4,
        -3,
        -1,
        1,
        9,
        1,
        10,
        -1,
        -1,
        2,
        1,
        -2,
        1,
        5,
        1,
        6,
        3,
        1,
        -1,
        -2,
        1,
        5,
        -3,
        -2,
        1,
        8,
        3,
        3,
        -2,
        2,
        9,
        -2,
        2,
        12,
        2,
        1,
        -1,
        1,
        9,
        1,
        5,
        2,
        8,
        -2,
        1,
        6,
        1,
        8,
        -3,
        1,
        11,
        2,
        1,
        -1,
        -1,
        3,
        2,
        1,
        4,
        1,
        7,
        3,
        8,
        1,
        6,
        -1,
        -2,
        1,
        4,
        -1,
        1,
        6,
        4,
        1,
        -1,
        -1,
        4,
        7,
        2,
        7,
        3,
        5,
        2,
        1,
        -1,
        -2,
        -3,
        -1,
        -1,
        -3,
        -2,
        -1,
        -2,
        -1,
        2,
        4,
        1,
        4,
        -3,
        3,
        2,
        -1,
        2,
        3,
        -2,
        2,
        1,
        1,
        8,
        -2,
        3,
        6,
        1,
        4,
        -1,
        1,
        4,
        2,
        2,
        2,
        1,
        1,
        5,
        3,
        1,
        3,
        1,
        -2,
        -1,
        -2,
        3,
        6,
        -3,
        1,
        9,
        1,
        -2,
        1,
        13,
        -1,
        1,
        5,
        -1,
        -1,
        2,
        6,
        1,
        4,
        1,
        6,
        1,
        4,
        1,
        4,
        2,
        3,
        1,
        5,
        2,
        4,
        1,
        4,
        -3,
        -3,
        -2,
        2,
        5,
        -3,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -2,
        -2,
        1,
        4,
        1,
        9,
        2,
        2,
        -1,
        1,
        4,
        2,
        2,
        -1,
        2,
        5,
        1,
        13,
        1,
        12,
        1,
        16,
        1,
        6,
        1,
        6,
        2,
        5,
        -1,
        1,
        4,
        -1,
        2,
        2,
        2,
        13,
        -2,
        1,
        5,
        -1,
        1,
        14,
        -3,
        -1,
        2,
        1,
        -1,
        -1,
        2,
        1,
        1,
        5,
        1,
        10,
        -1,
        -1,
        -1,
        2,
        2,
        -3,
        -3,
        2,
        3,
        1,
        5,
        -2,
        -1,
        2,
        4,
        2,
        1,
        2,
        2,
        -2,
        1,
        5,
        3,
        1,
        -3,
        1,
        6,
        -3,
        2,
        2,
        1,
        17,
        1,
        9,
        -1,
        -2,
        1,
        6,
        1,
        5,
        4,
        1,
        -3,
        2,
        2,
        3,
        2,
        1,
        6,
        2,
        20,
        1,
        6,
        2,
        2,
        3,
        4,
        -3,
        1,
        5,
        2,
        1,
        -2,
        2,
        2,
        1,
        6,
        2,
        1,
        -2,
        2,
        1,
        -2,
        -1,
        1,
        24,
        2,
        1,
        -3,
        -1,
        2,
        5,
        4,
        1,
        -2,
        2,
        11,
        1,
        8,
        1,
        4,
        1,
        12,
        -1,
        -1,
        -2,
        -2,
        2,
        1,
        -1,
        3,
        2,
        2,
        3,
        -2,
        -2,
        -3,
        1,
        6,
        1,
        12,
        1,
        8,
        1,
        5,
        -2,
        -1,
        6,
        2,
        1,
        6,
        1,
        18,
        -3,
        -2,
        -1,
        -1,
        -1,
        3,
        1,
        3,
        1,
        2,
        1,
        -1,
        -2,
        -1,
        -1,
        -1,
        1,
        4,
        1,
        9,
        4,
        1,
        -2,
        -2,
        -3,
        -1,
        2,
        1,
        -2,
        2,
        14,
        -2,
        2,
        2,
        1,
        8,
        2,
        3,
        3,
        2,
        4,
        6,
        3,
        1,
        -3,
        -1,
        -3,
        1,
        6,
        1,
        6,
        3,
        3,
        2,
        3,
        2,
        -5,
        1,
        11,
        2,
        2,
        -1,
        -1,
        5,
        2,
        1,
        8,
        1,
        -7,
        -1,
        2,
        8,
        2,
        9,
        1,
        4,
        -2,
        -1,
        1,
        4,
        -3,
        2,
        4,
        -1,
        -2,
        4,
        1,
        2,
        3,
        -1,
        2,
        1,
        2,
        3,
        3,
        8,
        2,
        5,
        2,
        5,
        1,
        4,
        1,
        15,
        -2,
        2,
        1,
        -2,
        5,
        1,
        3,
        1,
        -1,
        4,
        1,
        -1,
        -2,
        -1,
        1,
        8,
        1,
        7,
        -2,
        2,
        1,
        4,
        1,
        -1,
        1,
        -13,
        3,
        17,
        -2,
        1,
        11,
        1,
        4,
        2,
        9,
        -3,
        -2,
        1,
        5,
        2,
        7,
        1,
        5,
        2,
        1,
        -1,
        -3,
        -2,
        2,
        4,
        -1,
        3,
        4,
        2,
        3,
        2,
        3,
        1,
        -41,
        2,
        42,
        1,
        13,
        3,
        2,
        2,
        5,
        1,
        5,
        1,
        4,
        1,
        6,
        1,
        5,
        1,
        9,
        2,
        2,
        2,
        1,
        1,
        4,
        1,
        9,
        -1,
        -2,
        2,
        2,
        1,
        15,
        -3,
        3,
        2,
        4,
        5,
        2,
        1,
        2,
        1,
        -3,
        -1,
        1,
        6,
        3,
        2,
        -3,
        -2,
        2,
        7,
        1,
        17,
        1,
        -9,
        1,
        5,
        1,
        5,
        2,
        4,
        -1,
        -1,
        -1,
        -1,
        -3,
        -2,
        2,
        3,
        1,
        6,
        1,
        9,
        2,
        17,
        2,
        4,
        3,
        5,
        1,
        11564,
        1,
        -11557,
        -3,
        2,
        1,
        -3,
        2,
        6,
        -2,
        2,
        1,
        1,
        8,
        -3,
        -2,
        2,
        11,
        1,
        5,
        -1,
        3,
        1,
        -1,
        -1,
        1,
        7,
        -1,
        -1,
        -2,
        2,
        2,
        -2,
        2,
        1,
        2,
        14,
        -1,
        -3,
        -2,
        -1,
        1,
        7,
        1,
        4,
        -2,
        4,
        5,
        -2,
        -3,
        -2,
        -1,
        1,
        4,
        2,
        1,
        -3,
        -1,
        -2,
        1,
        4,
        3,
        10,
        2,
        3,
        -2,
        2,
        6,
        2,
        1,
        -1,
        -2,
        1,
        8,
        -3,
        3,
        7,
        2,
        3,
        1,
        10,
        2,
        4,
        2,
        2,
        -1,
        -2,
        -2,
        2,
        19,
        2,
        1,
        -3,
        -3,
        1,
        4,
        1,
        8,
        1,
        4,
        -1,
        -1,
        1,
        5,
        1,
        9,
        2,
        2,
        -2,
        1,
        12,
        1,
        4,
        -2,
        -2,
        -2,
        -2,
        3,
        1,
        -1,
        1,
        4,
        1,
        4,
        3,
        4,
        -1,
        -2,
        2,
        1,
        -3,
        1,
        4,
        -1,
        -1,
        1,
        6,
        1,
        10,
        -1,
        -3,
        1,
        4,
        1,
        4,
        -3,
        2,
        6,
        1,
        6,
        2,
        2,
        1,
        6,
        1,
        14,
        1,
        28,
        1,
        -28,
        -1,
        -1,
        -3,
        -3,
        1,
        7,
        1,
        10,
        1,
        8,
        2,
        9,
        1,
        5,
        -3,
        1,
        7,
        1,
        9,
        2,
        5,
        4,
        12,
        -1,
        -2,
        -1,
        -3,
        -3,
        2,
        1,
        2,
        1,
        -1,
        2,
        17,
        2,
        2,
        -1,
        2,
        1,
        1,
        4,
        -2,
        -1,
        2,
        3,
        1,
        11,
        -1,
        5,
        6,
        1,
        5,
        1,
        14,
        -1,
        -2,
        1,
        8,
        1,
        14,
        1,
        10,
        2,
        6,
        -3,
        -2,
        -2,
        2,
        1,
        -1,
        -1,
        -1,
        2,
        2,
        2,
        34,
        -1,
        2,
        5,
        3,
        3,
        -3,
        -2,
        2,
        3,
        4,
        4,
        2,
        9,
        -1,
        1,
        4,
        -2,
        1,
        10,
        2,
        1,
        2,
        1,
        -2,
        -3,
        1,
        7,
        2,
        1,
        1,
        4,
        1,
        14,
        -1,
        1,
        6,
        1,
        10,
        1,
        -7,
        1,
        22,
        2,
        2,
        -1,
        1,
        12,
        1,
        4,
        1,
        6,
        1,
        4,
        1,
        24,
        2,
        -9,
        2,
        1,
        1,
        9,
        -2,
        1,
        4,
        -3,
        -1,
        2,
        2,
        -2,
        -1,
        1,
        12,
        1,
        -5,
        1,
        7,
        1,
        -16,
        4,
        20,
        -1,
        1,
        5,
        -2,
        -2,
        2,
        8,
        2,
        3,
        -1,
        -1,
        1,
        4,
        -1,
        4,
        7,
        -3,
        -1,
        2,
        3,
        1,
        6,
        -3,
        1,
        4,
        -3,
        2,
        3,
        1,
        9,
        -3,
        -3,
        1,
        4,
        1,
        -3,
        2,
        9,
        1,
        6,
        -3,
        1,
        4,
        2,
        14,
        1,
        6,
        1,
        6,
        1,
        5,
        1,
        4,
        2,
        1,
        -2,
        2,
        6,
        1,
        13,
        1,
        -7,
        1,
        9,
        -2,
        1,
        8,
        1,
        12,
        1,
        4,
        1,
        -8,
        1,
        7,
        1,
        4,
        -1,
        2,
        2,
        -1,
        1,
        9,
        5,
        1,
        -1,
        1,
        15,
        1,
        10,
        -2,
        1,
        19,
        2,
        1,
        -2,
        -1,
        -1,
        1,
        4,
        -1,
        3,
        9,
        1,
        6,
        1,
        5,
        1,
        -2,
        -2,
        2,
        2,
        2,
        1,
        1,
        6,
        -1,
        1,
        6,
        1,
        5,
        1,
        22,
        3,
        3,
        1,
        5,
        1,
        10,
        2,
        2,
        4,
        3,
        -3,
        2,
        2,
        -1,
        -1,
        -3,
        -1,
        1,
        4,
        -1,
        2,
        1,
        2,
        3,
        -1,
        1,
        5,
        -2,
        -3,
        -3,
        -2,
        1,
        4,
        2,
        2,
        -2,
        1,
        7,
        -2,
        2,
        1,
        -2,
        -1,
        2,
        2,
        1,
        10,
        -3,
        -1,
        1,
        6,
        2,
        5,
        1,
        4,
        1,
        4,
        -3,
        1,
        -8,
        1,
        7,
        3,
        2,
        1,
        6,
        1,
        11,
        3,
        2,
        -1,
        5,
        4,
        1,
        9,
        2,
        2,
        3,
        5,
        4,
        1,
        2,
        2,
        -2,
        -3,
        -1,
        1,
        10,
        -2,
        -2,
        2,
        5,
        2,
        2,
        -1,
        1,
        4,
        1,
        4,
        1,
        8,
        1,
        5,
        -1,
        1,
        10,
        3,
        6,
        -2,
        1,
        4,
        -2,
        2,
        1,
        1,
        5,
        -3,
        1,
        5,
        1,
        9,
        2,
        12,
        -2,
        -3,
        -1,
        -1,
        -3,
        -2,
        -1,
        -1,
        -2,
        2,
        4,
        -3,
        2,
        1,
        -2,
        2,
        7,
        1,
        5,
        -3,
        -2,
        -3,
        -1,
        4,
        3,
        2,
        2,
        2,
        4,
        -3,
        -1,
        2,
        1,
        -3,
        -2,
        1,
        12,
        -2,
        -2,
        2,
        3,
        1,
        4,
        1,
        4,
        -2,
        -1,
        5,
        3,
        2,
        1,
        -1,
        -2,
        -1,
        -3,
        2,
        7,
        2,
        4,
        3,
        3,
        -1,
        1,
        7,
        2,
        3,
        -2,
        1,
        20,
        -1,
        1,
        11,
        1,
        5,
        1,
        5,
        2,
        2,
        3,
        2,
        2,
        1,
        1,
        6,
        -1,
        2,
        4,
        2,
        3,
        2,
        3,
        2,
        1,
        1,
        4,
        -2,
        -1,
        -2,
        2,
        10,
        -2,
        3,
        3,
        2,
        11,
        1,
        5,
        4,
        6,
        2,
        1,
        1,
        4,
        -1,
        1,
        -5,
        2,
        6,
        -1,
        1,
        17,
        2,
        1,
        -2,
        1,
        11,
        -1,
        1,
        6,
        -3,
        2,
        1,
        -3,
        -1,
        -1,
        1,
        13,
        -3,
        3,
        4,
        -1,
        1,
        5,
        3,
        3,
        -1,
        -1,
        -3,
        -1,
        1,
        7,
        1,
        8,
        -1,
        -3,
        1,
        6,
        -2,
        4,
        15,
        1,
        21,
        -1,
        1,
        10,
        2,
        2,
        -2,
        2,
        3,
        1,
        4,
        1,
        9,
        2,
        6,
        -3,
        1,
        15,
        1,
        7,
        -1,
        2,
        7,
        2,
        5,
        2,
        5,
        -1,
        -2,
        -2,
        -2,
        -1,
        2,
        16,
        -2,
        2,
        7,
        -2,
        -2,
        4,
        4,
        -1,
        2,
        3,
        -2,
        3,
        3,
        -3,
        -2,
        2,
        9,
        2,
        5,
        -3,
        2,
        2,
        -2,
        2,
        3,
        -1,
        -2,
        -1,
        -2,
        -2,
        1,
        5,
        2,
        3,
        2,
        3,
        -3,
        1,
        5,
        -1,
        3,
        6,
        1,
        13,
        -3,
        -3,
        -2,
        1,
        5,
        -2,
        3,
        1,
        1,
        6,
        -3,
        1,
        4,
        1,
        4,
        -1,
        2,
        5,
        -1,
        2,
        2,
        2,
        15,
        1,
        5,
        -1,
        -1,
        -3,
        1,
        5,
        -1,
        -1,
        2,
        1,
        2,
        3,
        2,
        4,
        1,
        4,
        1,
        7,
        -1,
        1,
        11,
        -3,
        4,
        1,
        4,
        5,
        3,
        1,
        -1,
        1,
        9,
        2,
        5,
        1,
        6,
        -1,
        1,
        7,
        -1,
        3,
        7,
        2,
        6,
        -1,
        -1,
        -1,
        -1,
        -1,
        -2,
        -1,
        -3,
        1,
        6,
        3,
        9,
        1,
        4,
        4,
        4,
        -1,
        2,
        1,
        -3,
        -1,
        2,
        12,
        2,
        3,
        -2,
        -2,
        1,
        4,
        -1,
        -3,
        -3,
        -1,
        -2,
        3,
        3,
        1,
        4,
        2,
        3,
        -1,
        -2,
        -1,
        2,
        2,
        -2,
        -3,
        -2,
        1,
        4,
        -2,
        1,
        8,
        2,
        1,
        1,
        5,
        -3,
        -1,
        1,
        6,
        -1,
        -1,
        2,
        10,
        1,
        6,
        -3,
        1,
        14,
        -2,
        -3,
        -3,
        1,
        4,
        1,
        7,
        -2,
        -2,
        1,
        4,
        -2,
        -2,
        -2,
        1,
        7,
        3,
        3,
        1,
        10,
        -2,
        2,
        5,
        1,
        4,
        -1,
        -3,
        -1,
        -1,
        1,
        6,
        1,
        16,
        -1,
        2,
        1,
        -3,
        3,
        4,
        -3,
        2,
        3,
        -3,
        2,
        3,
        2,
        2,
        1,
        6,
        "$9",
        1,
        19,
        -1,
        1,
        5,
        1,
        -3,
        1,
        8,
        2,
        4,
        -3,
        -1,
        1,
        4,
        1,
        -4,
        3,
        8,
        2,
        1,
        2,
        3,
        1,
        153,
        3,
        -146,
        1,
        17,
        1,
        -12,
        -1,
        1,
        9,
        3,
        -9,
        -1,
        1,
        4,
        1,
        -5,
        3,
        14,
        -2,
        -1,
        4,
        6,
        2,
        2,
        -3,
        1,
        8,
        2,
        3,
        -2,
        1,
        5,
        2,
        3,
        2,
        1,
        1,
        4,
        -3,
        2,
        1,
        1,
        4,
        1,
        6,
        -3,
        1,
        8,
        2,
        2,
        -1,
        1,
        11,
        1,
        10,
        -1,
        1,
        6,
        1,
        4,
        1,
        5,
        -2,
        -3,
        -1,
        1,
        16,
        1,
        10,
        1,
        6,
        2,
        1,
        -3,
        2,
        7,
        1,
        7,
        1,
        8,
        1,
        5,
        -1,
        1,
        5,
        -1,
        1,
        4,
        1,
        5,
        -2,
        2,
        9,
        -1,
        -1,
        -2,
        2,
        1,
        -1,
        3,
        20,
        -2,
        3,
        5,
        1,
        59,
        1,
        -58,
        2,
        1,
        -1,
        2,
        2,
        1,
        8,
        1,
        4,
        -1,
        -2,
        1,
        4,
        1,
        4,
        1,
        9,
        -1,
        2,
        3,
        1,
        90,
        1,
        -63,
        1,
        4,
        -3,
        -1,
        1,
        8,
        1,
        -2,
        2,
        4,
        3,
        1,
        -1,
        1,
        7,
        -3,
        2,
        4,
        1,
        4,
        -1,
        1,
        8,
        2,
        1,
        -2,
        1,
        15,
        5,
        2,
        -2,
        4,
        3,
        1,
        5,
        -1,
        -1,
        -1,
        1,
        13,
        -1,
        -1,
        -1,
        1,
        4,
        -1,
        -1,
        2,
        3,
        -3,
        -3,
        1,
        8,
        1,
        9,
        -2,
        -3,
        3,
        2,
        -1,
        -2,
        -2,
        2,
        2,
        1,
        7,
        -2,
        4,
        1,
        2,
        2,
        2,
        3,
        3,
        4,
        1,
        8,
        2,
        2,
        2,
        5,
        -1,
        2,
        2,
        1,
        25,
        -1,
        -1,
        -2,
        -2,
        1,
        6,
        -2,
        -3,
        1,
        4,
        1,
        8,
        -3,
        4,
        7,
        2,
        1,
        -2,
        3,
        3,
        2,
        7,
        2,
        3,
        1,
        12,
        1,
        4,
        -3,
        -1,
        1,
        8,
        2,
        3,
        -1,
        -2,
        -1,
        -1,
        2,
        7,
        -1,
        -1,
        1,
        8,
        -2,
        1,
        8,
        2,
        4,
        1,
        10,
        -2,
        2,
        8,
        -1,
        -1,
        -1,
        1,
        8,
        2,
        1,
        -1,
        1,
        11,
        -1,
        -3,
        1,
        4,
        -2,
        -2,
        -3,
        -3,
        1,
        7,
        -1,
        -1,
        -2,
        -3,
        2,
        2,
        2,
        5,
        2,
        2,
        -3,
        3,
        1,
        2,
        2,
        1,
        4,
        1,
        8,
        -2,
        -2,
        1,
        6,
        -1,
        1,
        10,
        -2,
        -1,
        2,
        2,
        -1,
        -1,
        1,
        5,
        1,
        9,
        3,
        1,
        1,
        5,
        1,
        5,
        3,
        3,
        -2,
        3,
        8,
        1,
        6,
        -2,
        1,
        -2,
        -3,
        -3,
        3,
        3,
        2,
        5,
        1,
        6,
        -2,
        1,
        4,
        3,
        3,
        2,
        9,
        2,
        4,
        2,
        2,
        -1,
        3,
        5,
        1,
        5,
        -3,
        -2,
        1,
        5,
        -3,
        2,
        2,
        -2,
        2,
        5,
        1,
        4,
        -3,
        1,
        6,
        -3,
        -2,
        1,
        4,
        -3,
        -1,
        1,
        4,
        -2,
        1,
        6,
        -3,
        -2,
        -1,
        1,
        4,
        2,
        7,
        -3,
        -2,
        1,
        17,
        -3,
        2,
        3,
        2,
        1,
        2,
        4,
        3,
        2,
        -1,
        2,
        7,
        2,
        3,
        2,
        4,
        1,
        4,
        -2,
        1,
        9,
        -3,
        1,
        6,
        -1,
        2,
        2,
        1,
        6,
        -2,
        1,
        5,
        -1,
        1,
        5,
        -2,
        2,
        1,
        -3,
        2,
        3,
        -1,
        -1,
        1,
        6,
        1,
        5,
        3,
        6,
        -3,
        -1,
        1,
        4,
        2,
        1,
        2,
        3,
        -3,
        2,
        10,
        -1,
        -1,
        -2,
        -1,
        1,
        4,
        2,
        1,
        1,
        14,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        1,
        -1,
        3,
        9,
        -1,
        2,
        10,
        2,
        1,
        -3,
        -2,
        1,
        16,
        -1,
        -1,
        1,
        13,
        -3,
        1,
        6,
        4,
        1,
        -1,
        -1,
        -3,
        -1,
        -3,
        1,
        6,
        -1,
        2,
        1,
        -1,
        -3,
        -1,
        1,
        15,
        -2,
        -2,
        2,
        3,
        -1,
        -1,
        1,
        6,
        3,
        11,
        1,
        -194,
        2,
        198,
        -1,
        1,
        7,
        -2,
        -2,
        1,
        23,
        2,
        6,
        -1,
        -3,
        -1,
        2,
        7,
        1,
        11,
        1,
        5,
        1,
        4,
        2,
        9,
        -1,
        3,
        1,
        1,
        17,
        -1,
        1,
        7,
        -2,
        -1,
        -3,
        -1,
        1,
        4,
        -3,
        -1,
        2,
        3,
        1,
        6,
        1,
        4,
        -1,
        2,
        1,
        -1,
        -2,
        -3,
        2,
        5,
        -3,
        -1,
        1,
        5,
        -3,
        -3,
        1,
        25,
        -3,
        1,
        4,
        1,
        10,
        -3,
        -2,
        2,
        1,
        2,
        7,
        2,
        2,
        -1,
        -3,
        4,
        1,
        -2,
        3,
        4,
        2,
        3,
        1,
        4,
        1,
        10,
        1,
        7,
        -1,
        1,
        15,
        1,
        5,
        1,
        5,
        1,
        6,
        1,
        6,
        2,
        5,
        -2,
        -1,
        1,
        7,
        3,
        3,
        -1,
        2,
        3,
        -1,
        3,
        2,
        1,
        27,
        2,
        1,
        1,
        10,
        -1,
        -1,
        1,
        6,
        -3,
        -1,
        2,
        1,
        1,
        8,
        -1,
        2,
        1,
        1,
        10,
        2,
        2,
        2,
        4,
        -2,
        -2,
        2,
        4,
        1,
        -16,
        1,
        33,
        3,
        1,
        -3,
        2,
        1,
        2,
        2,
        2,
        2,
        1,
        5,
        -3,
        2,
        16,
        1,
        4,
        2,
        3,
        3,
        2,
        -2,
        3,
        1,
        -1,
        -3,
        2,
        4,
        4,
        4,
        3,
        5,
        2,
        4,
        1,
        5,
        1,
        8,
        2,
        1,
        -1,
        1,
        15,
        -3,
        2,
        9,
        1,
        6,
        1,
        4,
        -3,
        2,
        2,
        -2,
        3,
        4,
        1,
        5,
        1,
        9,
        1,
        8,
        -2,
        1,
        11,
        1,
        4,
        -2,
        -1,
        -2,
        2,
        6,
        4,
        3,
        2,
        8,
        2,
        7,
        1,
        -17,
        2,
        21,
        1,
        6,
        -1,
        2,
        6,
        1,
        7,
        -2,
        2,
        3,
        5,
        13,
        -2,
        1,
        8,
        1,
        6,
        2,
        4,
        -2,
        -2,
        1,
        18,
        1,
        6,
        4,
        1,
        -1,
        -3,
        1,
        7,
        1,
        21,
        5,
        8,
        2,
        3,
        -2,
        1,
        14,
        -1,
        1,
        10,
        -1,
        3,
        1,
        1,
        6,
        1,
        8,
        3,
        3,
        2,
        2,
        1,
        4,
        -1,
        1,
        4,
        -2,
        -1,
        -1,
        -1,
        1,
        7,
        1,
        16,
        1,
        6,
        1,
        4,
        -1,
        1,
        4,
        1,
        5,
        2,
        7,
        1,
        4,
        -1,
        2,
        12,
        2,
        1,
        1,
        6,
        3,
        4,
        -2,
        2,
        6,
        1,
        6,
        -2,
        2,
        2,
        -1,
        1,
        27,
        1,
        5,
        -1,
        3,
        6,
        1,
        9,
        -3,
        -2,
        -2,
        -1,
        1,
        4,
        1,
        6,
        -3,
        1,
        4,
        2,
        3,
        3,
        7,
        -1,
        3,
        8,
        -2,
        2,
        1,
        -3,
        -1,
        -1,
        -1,
        -2,
        1,
        4,
        -2,
        2,
        2,
        -1,
        2,
        5,
        2,
        2,
        -2,
        1,
        4,
        1,
        4,
        2,
        3,
        1,
        4,
        1,
        7,
        1,
        12,
        2,
        4,
        -2,
        -2,
        1,
        9,
        -2,
        1,
        5,
        -1,
        -2,
        2,
        8,
        -1,
        1,
        6,
        1,
        5,
        2,
        13,
        2,
        5,
        -2,
        -3,
        2,
        1,
        -1,
        -3,
        -1,
        2,
        4,
        2,
        4,
        1,
        4,
        -3,
        -1,
        2,
        2,
        -3,
        2,
        4,
        -2,
        2,
        4,
        -1,
        1,
        5,
        1,
        9,
        -2,
        -1,
        -3,
        -1,
        4,
        4,
        2,
        5,
        -1,
        2,
        1,
        2,
        1,
        -1,
        1,
        5,
        -1,
        -2,
        2,
        3,
        -1,
        2,
        1,
        1,
        7,
        -1,
        -2,
        -1,
        2,
        1,
        -3,
        3,
        1,
        -1,
        2,
        2,
        2,
        3,
        -1,
        1,
        7,
        -1,
        -1,
        2,
        2,
        -1,
        2,
        5,
        -2,
        2,
        1,
        -2,
        2,
        2,
        -2,
        -2,
        -3,
        -3,
        -1,
        2,
        2,
        -1,
        2,
        10,
        -1,
        3,
        1,
        -1,
        3,
        1,
        -2,
        -2,
        -2,
        1,
        6,
        2,
        8,
        1,
        8,
        -1,
        10,
        1,
        1,
        7,
        1,
        6,
        2,
        2,
        2,
        1,
        -3,
        -1,
        2,
        3,
        1,
        4,
        1,
        5,
        1,
        4,
        3,
        3,
        -2,
        2,
        1,
        2,
        2,
        2,
        13,
        3,
        3,
        -1,
        4,
        5,
        3,
        5,
        -1,
        3,
        2,
        -1,
        -2,
        4,
        1,
        2,
        2,
        2,
        1,
        -2,
        -3,
        -1,
        -3,
        2,
        8,
        -2,
        -3,
        -2,
        1,
        4,
        2,
        1,
        2,
        2,
        1,
        4,
        -3,
        2,
        1,
        -3,
        1,
        4,
        3,
        5,
        -2,
        1,
        6,
        1,
        11,
        2,
        3,
        2,
        8,
        -2,
        -2,
        2,
        1,
        1,
        4,
        1,
        6,
        -2,
        4,
        3,
        -2,
        2,
        3,
        1,
        5,
        -1,
        -1,
        1,
        4,
        2,
        6,
        -1,
        1,
        13,
        -1,
        6,
        7,
        -2,
        -3,
        1,
        10,
        2,
        1,
        -1,
        -3,
        -2,
        1,
        5,
        -1,
        1,
        15,
        1,
        5,
        3,
        4,
        -2,
        -1,
        1,
        5,
        2,
        1,
        1,
        7,
        1,
        4,
        3,
        2,
        -2,
        -2,
        1,
        4,
        2,
        1,
        -1,
        1,
        7,
        1,
        6,
        3,
        1,
        2,
        2,
        -1,
        -1,
        -2,
        2,
        2,
        2,
        1,
        -2,
        4,
        1,
        1,
        4,
        2,
        1,
        -2,
        -3,
        2,
        4,
        -1,
        3,
        2,
        -1,
        1,
        13,
        2,
        -11,
        3,
        1,
        -3,
        -1,
        1,
        9,
        -3,
        1,
        5,
        2,
        4,
        3,
        7,
        -1,
        -2,
        1,
        12,
        -3,
        2,
        6,
        1,
        7,
        3,
        5,
        2,
        1,
        7,
        1,
        -1,
        -2,
        1,
        15,
        -3,
        -3,
        -3,
        2,
        1,
        -1,
        1,
        5,
        1,
        4,
        1,
        6,
        1,
        5,
        -1,
        -3,
        2,
        3,
        1,
        4,
        -2,
        -2,
        -3,
        1,
        5,
        -3,
        -3,
        -3,
        2,
        1,
        -1,
        2,
        1,
        -1,
        1,
        5,
        1,
        5,
        3,
        4,
        3,
        4,
        -2,
        2,
        3,
        -3,
        2,
        2,
        -3,
        3,
        2,
        -2,
        2,
        3,
        1,
        4,
        3,
        1,
        -1,
        -1,
        -2,
        -2,
        -1,
        -3,
        3,
        1,
        1,
        5,
        -2,
        -2,
        -3,
        2,
        7,
        3,
        6,
        -3,
        1,
        4,
        -2,
        1,
        4,
        -2,
        2,
        3,
        -1,
        -3,
        1,
        8,
        1,
        4,
        1,
        5,
        2,
        7,
        -2,
        -3,
        3,
        4,
        -3,
        -1,
        -3,
        -1,
        2,
        3,
        -2,
        -3,
        -2,
        2,
        9,
        -2,
        2,
        3,
        -2,
        1,
        11,
        3,
        3,
        2,
        9,
        -1,
        1,
        4,
        -1,
        2,
        11,
        2,
        2,
        -3,
        -1,
        -3,
        1,
        9,
        -1,
        2,
        1,
        2,
        1,
        -3,
        -1,
        -3,
        1,
        11,
        -3,
        1,
        11,
        1,
        4,
        1,
        4,
        -3,
        1,
        8,
        3,
        -5,
        1,
        4,
        -3,
        2,
        3,
        4,
        2,
        1,
        7,
        -1,
        -1,
        3,
        7,
        -2,
        -1,
        2,
        3,
        2,
        1,
        1,
        13,
        1,
        -10,
        3,
        3,
        1,
        4,
        -3,
        2,
        7,
        1,
        12,
        2,
        -11,
        2,
        2,
        -3,
        1,
        6,
        1,
        5,
        -3,
        1,
        9,
        -1,
        3,
        1,
        1,
        4,
        -1,
        -1,
        -3,
        -3,
        2,
        2,
        1,
        5,
        -1,
        -1,
        3,
        4,
        2,
        3,
        -3,
        -1,
        -2,
        -3,
        2,
        2,
        1,
        10,
        -1,
        -1,
        1,
        6,
        1,
        6,
        2,
        1,
        -1,
        2,
        12,
        1,
        4,
        4,
        1,
        -1,
        2,
        2,
        1,
        4,
        2,
        6,
        -1,
        -3,
        -1,
        -2,
        -3,
        -2,
        1,
        6,
        -1,
        2,
        2,
        -1,
        1,
        4,
        1,
        4,
        -1,
        -3,
        2,
        2,
        -1,
        -1,
        -2,
        2,
        4,
        -1,
        -3,
        1,
        6,
        -3,
        2,
        5,
        -3,
        2,
        1,
        -1,
        1,
        4,
        -3,
        1,
        5,
        -2,
        -2,
        1,
        5,
        -3,
        -1,
        2,
        1,
        2,
        3,
        3,
        2,
        2,
        9,
        2,
        1,
        -3,
        2,
        8,
        -2,
        2,
        2,
        2,
        1,
        1,
        4,
        -1,
        -2,
        -2,
        1,
        7,
        -2,
        1,
        5,
        -1,
        -1,
        2,
        2,
        2,
        3,
        2,
        4,
        -2,
        1,
        9,
        -1,
        -2,
        1,
        8,
        1,
        6,
        -1,
        -3,
        2,
        1,
        1,
        9,
        -2,
        -2,
        -1,
        -2,
        1,
        9,
        2,
        12,
        2,
        1,
        1,
        4,
        -2,
        1,
        6,
        2,
        1,
        1,
        8,
        1,
        12,
        1,
        10,
        -3,
        -3,
        3,
        1,
        5,
        1,
        -2,
        1,
        8,
        3,
        1,
        1,
        5,
        1,
        6,
        1,
        6,
        1,
        10,
        -3,
        -1,
        2,
        2,
        -2,
        -1,
        2,
        2,
        -3,
        1,
        12,
        1,
        4,
        1,
        4,
        2,
        1,
        1,
        4,
        1,
        4,
        -2,
        -1,
        1,
        4,
        1,
        6,
        2,
        2,
        -1,
        2,
        2,
        4,
        3,
        1,
        4,
        -2,
        -2,
        -1,
        1,
        9,
        2,
        1,
        3,
        1,
        1,
        12,
        -1,
        1,
        7,
        2,
        1,
        3,
        2,
        -1,
        -1,
        4,
        2,
        -1,
        -2,
        2,
        1,
        2,
        1,
        1,
        9,
        -1,
        1,
        4,
        2,
        4,
        -1,
        -3,
        1,
        4,
        2,
        1,
        -1,
        2,
        2,
        1,
        11,
        -3,
        1,
        10,
        3,
        -5,
        6,
        5,
        -2,
        -1,
        -3,
        -1,
        2,
        3,
        -1,
        -1,
        1,
        6,
        2,
        2,
        2,
        8,
        1,
        7,
        1,
        4,
        1,
        9,
        -1,
        1,
        5,
        1,
        9,
        2,
        5,
        3,
        2,
        -2,
        1,
        4,
        3,
        2,
        -3,
        -1,
        3,
        3,
        -1,
        2,
        1,
        -2,
        1,
        8,
        -2,
        -1,
        1,
        9,
        1,
        13,
        3,
        3,
        1,
        5,
        3,
        1,
        -2,
        2,
        6,
        1,
        4,
        -2,
        -3,
        -2,
        -3,
        3,
        10,
        2,
        1,
        2,
        5,
        1,
        4,
        -3,
        -1,
        -3,
        2,
        1,
        2,
        1,
        1,
        7,
        -1,
        -2,
        1,
        5,
        1,
        7,
        2,
        1,
        -3,
        3,
        1,
        2,
        1,
        -1,
        3,
        2,
        -3,
        2,
        4,
        2,
        5,
        2,
        7,
        -2,
        1,
        8,
        2,
        2,
        -1,
        5,
        8,
        3,
        5,
        1,
        8,
        -1,
        1,
        38,
        1,
        -31,
        2,
        2,
        2,
        3,
        -1,
        -3,
        2,
        3,
        2,
        2,
        1,
        13,
        2,
        7,
        -3,
        -1,
        2,
        4,
        -2,
        2,
        6,
        2,
        3,
        -1,
        -3,
        -2,
        1,
        8,
        2,
        4,
        -1,
        1,
        6,
        -1,
        -1,
        1,
        5,
        1,
        6,
        2,
        1,
        -2,
        1,
        5,
        2,
        2,
        -3,
        1,
        4,
        1,
        5,
        -2,
        2,
        4,
        -2,
        -2,
        -3,
        -3,
        -2,
        -1,
        2,
        2,
        1,
        157,
        1,
        -2,
        3,
        1,
        2,
        3,
        -2,
        1,
        7,
        2,
        2,
        3,
        7,
        -3,
        4,
        1,
        1,
        6,
        -3,
        4,
        11,
        1,
        10,
        -1,
        3,
        1,
        2,
        4,
        1,
        4,
        2,
        4,
        -3,
        -3,
        -2,
        1,
        6,
        1,
        7,
        2,
        2,
        -2,
        1,
        4,
        2,
        5,
        1,
        11,
        -3,
        -3,
        -1,
        -2,
        -3,
        2,
        1,
        -2,
        1,
        7,
        3,
        2,
        2,
        7,
        -1,
        3,
        2,
        -1,
        2,
        1,
        -1,
        4,
        6,
        -3,
        -1,
        1,
        5,
        -1,
        -1,
        2,
        3,
        -1,
        2,
        1,
        -1,
        -1,
        -1,
        -3,
        1,
        27,
        -3,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        11,
        1,
        6,
        1,
        5,
        1,
        13,
        -1,
        2,
        7,
        -3,
        2,
        12,
        1,
        14,
        1,
        4,
        -1,
        -2,
        2,
        1,
        2,
        1,
        1,
        7,
        2,
        12,
        -1,
        2,
        1,
        -2,
        2,
        2,
        -3,
        1,
        4,
        1,
        7,
        3,
        10,
        -3,
        -1,
        -1,
        -3,
        -2,
        1,
        4,
        -3,
        1,
        4,
        1,
        4,
        -1,
        1,
        8,
        -1,
        -2,
        -1,
        1,
        5,
        1,
        4,
        2,
        8,
        3,
        5,
        -3,
        -1,
        1,
        7,
        1,
        9,
        1,
        14,
        3,
        -13,
        1,
        4,
        -2,
        1,
        7,
        -1,
        -2,
        -2,
        -3,
        1,
        11,
        -3,
        -1,
        1,
        6,
        1,
        15,
        1,
        -9,
        -1,
        1,
        4,
        2,
        3,
        1,
        5,
        -1,
        -3,
        2,
        1,
        -2,
        -2,
        2,
        6,
        3,
        3,
        2,
        2,
        2,
        1,
        -3,
        2,
        1,
        -2,
        1,
        11,
        2,
        3,
        2,
        4,
        -2,
        2,
        3,
        1,
        5,
        1,
        9,
        -1,
        1,
        5,
        4,
        8,
        1,
        4,
        2,
        2,
        -1,
        1,
        4,
        1,
        5,
        -3,
        -2,
        -3,
        1,
        5,
        1,
        6,
        1,
        6,
        -1,
        3,
        1,
        2,
        1,
        -2,
        2,
        1,
        -3,
        -2,
        -2,
        -1,
        -1,
        2,
        1,
        2,
        4,
        2,
        1,
        4,
        2,
        -3,
        -1,
        -1,
        -1,
        -2,
        -2,
        -1,
        2,
        1,
        1,
        6,
        1,
        9,
        1,
        4,
        1,
        4,
        1,
        5,
        -1,
        -1,
        -3,
        -1,
        -2,
        -1,
        2,
        6,
        2,
        5,
        2,
        1,
        2,
        5,
        2,
        1,
        1,
        72,
        1,
        -58,
        3,
        1,
        2,
        1,
        3,
        9,
        -1,
        -2,
        -3,
        -2,
        2,
        1,
        3,
        4,
        -2,
        2,
        5,
        -2,
        3,
        3,
        1,
        24,
        1,
        7,
        1,
        4,
        2,
        1,
        -1,
        -1,
        -1,
        1,
        6,
        1,
        4,
        2,
        1,
        2,
        2,
        3,
        1,
        2,
        8,
        -1,
        -2,
        3,
        17,
        1,
        6,
        -1,
        3,
        5,
        -2,
        1,
        8,
        1,
        -139,
        1,
        148,
        -1,
        1,
        11,
        2,
        1,
        -2,
        1,
        4,
        1,
        4,
        -3,
        1,
        4,
        -1,
        -3,
        -3,
        1,
        -109,
        1,
        129,
        1,
        9,
        1,
        11,
        2,
        1,
        -1,
        -2,
        -1,
        2,
        1,
        -3,
        3,
        1,
        -1,
        -3,
        2,
        3,
        -1,
        -2,
        1,
        5,
        2,
        2,
        -1,
        -1,
        2,
        3,
        -3,
        -3,
        2,
        12,
        -1,
        1,
        8,
        1,
        7,
        3,
        1,
        1,
        4,
        -1,
        -2,
        1,
        5,
        2,
        2,
        -1,
        -1,
        2,
        4,
        -3,
        -2,
        -3,
        1,
        8,
        1,
        10,
        -2,
        4,
        4,
        1,
        4,
        1,
        58,
        2,
        -57,
        -1,
        2,
        4,
        -3,
        1,
        4,
        -1,
        -1,
        1,
        11,
        -1,
        4,
        3,
        -1,
        2,
        2,
        -3,
        2,
        3,
        -1,
        1,
        8,
        1,
        6,
        5,
        8,
        -2,
        -2,
        7,
        2,
        -1,
        1,
        6,
        -3,
        3,
        9,
        -1,
        -1,
        -1,
        2,
        3,
        -2,
        2,
        1,
        -2,
        -3,
        1,
        4,
        1,
        4,
        2,
        1,
        -1,
        -2,
        -1,
        1,
        12,
        3,
        1,
        4,
        3,
        -2,
        1,
        4,
        2,
        2,
        -2,
        1,
        -34,
        1,
        42,
        -1,
        2,
        4,
        1,
        5,
        -1,
        1,
        4,
        1,
        5,
        -2,
        1,
        5,
        2,
        2,
        2,
        3,
        2,
        7,
        3,
        1,
        2,
        5,
        -1,
        -2,
        -2,
        1,
        5,
        -1,
        1,
        12,
        -1,
        -1,
        2,
        1,
        -2,
        -1,
        -3,
        2,
        11,
        4,
        2,
        -3,
        5,
        2,
        1,
        4,
        -2,
        -2,
        3,
        5,
        -2,
        1,
        18,
        -3,
        1,
        4,
        -1,
        -1,
        -1,
        1,
        4,
        3,
        4,
        1,
        4,
        -3,
        3,
        1,
        3,
        1,
        3,
        5,
        -1,
        -1,
        2,
        11,
        -2,
        -1,
        -2,
        -1,
        -3,
        -2,
        -1,
        -1,
        1,
        -96,
        1,
        113,
        2,
        1,
        2,
        6,
        -1,
        -3,
        3,
        2,
        2,
        2,
        1,
        4,
        2,
        4,
        -1,
        -1,
        1,
        4,
        2,
        5,
        2,
        1,
        2,
        6,
        3,
        1,
        -1,
        -2,
        -1,
        1,
        7,
        1,
        10,
        1,
        4,
        -3,
        2,
        2,
        1,
        9,
        2,
        1,
        1,
        8,
        7,
        7,
        2,
        1,
        -3,
        -2,
        -1,
        3,
        1,
        1,
        4,
        -1,
        -2,
        -3,
        3,
        4,
        -2,
        -3,
        2,
        8,
        -1,
        3,
        6,
        -3,
        2,
        6,
        2,
        2,
        -1,
        -2,
        3,
        2,
        2,
        5,
        -1,
        -3,
        -1,
        1,
        4,
        -1,
        1,
        4,
        -1,
        -1,
        -2,
        3,
        2,
        1,
        4,
        1,
        8,
        3,
        -8,
        -3,
        3,
        1,
        2,
        1,
        1,
        8,
        2,
        4,
        -1,
        -1,
        -2,
        1,
        4,
        -1,
        1,
        4,
        -1,
        -1,
        4,
        2,
        -2,
        -2,
        2,
        3,
        -1,
        -1,
        -1,
        2,
        2,
        -3,
        1,
        4,
        1,
        7,
        1,
        7,
        -1,
        1,
        4,
        1,
        23,
        3,
        1,
        2,
        2,
        1,
        7,
        -1,
        1,
        15,
        2,
        2,
        -1,
        5,
        9,
        3,
        2,
        1,
        7,
        -2,
        1,
        8,
        3,
        7,
        -3,
        -1,
        1,
        9,
        1,
        4,
        3,
        6,
        2,
        5,
        3,
        1,
        -1,
        -3,
        3,
        5,
        3,
        7,
        -2,
        2,
        3,
        -3,
        -1,
        -1,
        2,
        2,
        -2,
        1,
        5,
        -2,
        1,
        4,
        3,
        2,
        3,
        4,
        1,
        7,
        -2,
        -1,
        -2,
        -1,
        4,
        4,
        1,
        11,
        -3,
        -2,
        2,
        3,
        2,
        5,
        2,
        2,
        1,
        4,
        1,
        10,
        4,
        3,
        1,
        4,
        5,
        23,
        1,
        12,
        -3,
        -1,
        -1,
        -3,
        -1,
        -2,
        -2,
        -3,
        -1,
        2,
        4,
        -1,
        1,
        7,
        2,
        1,
        2,
        1,
        1,
        8,
        -1,
        -1,
        -1,
        -1,
        2,
        4,
        -2,
        1,
        5,
        -1,
        2,
        5,
        -1,
        -2,
        -1,
        -1,
        -1,
        2,
        3,
        1,
        4,
        3,
        2,
        2,
        3,
        -3,
        -3,
        -1,
        3,
        13,
        3,
        1,
        3,
        2,
        -2,
        -2,
        1,
        4,
        2,
        3,
        -1,
        2,
        3,
        -1,
        1,
        5,
        1,
        7,
        -1,
        2,
        4,
        -3,
        2,
        2,
        -3,
        -2,
        1,
        4,
        -2,
        3,
        1,
        1,
        6,
        3,
        1,
        -1,
        1,
        5,
        -1,
        1,
        12,
        -3,
        3,
        3,
        1,
        5,
        -2,
        2,
        5,
        1,
        4,
        1,
        5,
        1,
        10,
        2,
        1,
        1,
        -22,
        1,
        34,
        -2,
        1,
        6,
        1,
        4,
        5,
        5,
        -1,
        3,
        9,
        1,
        4,
        1,
        -13,
        1,
        16,
        1,
        4,
        1,
        9,
        1,
        8,
        2,
        1,
        -2,
        -1,
        -2,
        2,
        2,
        1,
        5,
        -1,
        -1,
        2,
        4,
        1,
        6,
        2,
        1,
        2,
        152,
        2,
        3,
        1,
        6,
        -1,
        -1,
        -1,
        -3,
        -1,
        2,
        1,
        2,
        2,
        -2,
        -1,
        1,
        -5,
        2,
        9,
        -1,
        2,
        1,
        -3,
        1,
        5,
        2,
        1,
        1,
        4,
        -2,
        2,
        7,
        -3,
        1,
        4,
        2,
        1,
        1,
        5,
        2,
        1,
        1,
        7,
        2,
        20,
        2,
        10,
        -2,
        -1,
        -3,
        1,
        6,
        1,
        -2,
        -3,
        -3,
        -3,
        1,
        6,
        -3,
        2,
        2,
        -1,
        -2,
        2,
        1,
        2,
        5,
        -1,
        -1,
        1,
        5,
        1,
        8,
        1,
        4,
        -3,
        1,
        73,
        -3,
        -2,
        -1,
        1,
        16,
        -2,
        -1,
        -3,
        1,
        4,
        2,
        2,
        -3,
        3,
        8,
        1,
        5,
        2,
        4,
        -2,
        -2,
        -2,
        -1,
        -1,
        -1,
        1,
        4,
        4,
        4,
        -1,
        -3,
        -2,
        2,
        2,
        -1,
        -1,
        2,
        10,
        -1,
        1,
        4,
        -3,
        1,
        -53,
        2,
        52,
        -1,
        1,
        8,
        -3,
        3,
        2,
        1,
        4,
        1,
        5,
        -2,
        -1,
        4,
        9,
        2,
        2,
        1,
        9,
        -1,
        4,
        2,
        -3,
        2,
        2,
        1,
        9,
        3,
        1,
        1,
        4,
        4,
        6,
        2,
        2,
        1,
        6,
        2,
        2,
        3,
        1,
        3,
        7,
        2,
        6,
        1,
        5,
        1,
        6,
        -1,
        -2,
        2,
        4,
        2,
        1,
        -3,
        1,
        4,
        -1,
        2,
        3,
        1,
        4,
        -1,
        2,
        4,
        2,
        4,
        2,
        1,
        -2,
        1,
        7,
        -1,
        -2,
        1,
        7,
        1,
        11,
        1,
        5,
        2,
        1,
        1,
        5,
        2,
        1,
        1,
        -14,
        1,
        18,
        -1,
        2,
        4,
        2,
        6,
        3,
        5,
        1,
        5,
        2,
        1,
        -1,
        -1,
        2,
        1,
        3,
        3,
        4,
        5,
        -2,
        2,
        5,
        -1,
        -3,
        1,
        7,
        5,
        1,
        -2,
        2,
        4,
        1,
        6,
        1,
        55,
        2,
        2,
        3,
        2,
        2,
        14,
        -1,
        1,
        5,
        2,
        1,
        1,
        4,
        2,
        3,
        -1,
        -2,
        2,
        1,
        -1,
        1,
        10,
        2,
        2,
        -3,
        1,
        5,
        -2,
        2,
        3,
        1,
        4,
        -2,
        -3,
        -1,
        -3,
        -3,
        1,
        11,
        -2,
        2,
        12,
        1,
        5,
        1,
        -6,
        2,
        1,
        2,
        5,
        -2,
        1,
        7,
        2,
        3,
        1,
        7,
        1,
        14,
        -1,
        1,
        4,
        2,
        3,
        1,
        4,
        -3,
        -3,
        1,
        4,
        1,
        11,
        -2,
        2,
        2,
        -1,
        -1,
        1,
        4,
        3,
        1,
        -1,
        3,
        4,
        -2,
        1,
        10,
        3,
        1,
        -1,
        1,
        6,
        1,
        14,
        1,
        -15,
        3,
        4,
        2,
        1,
        1,
        12,
        3,
        1,
        2,
        2,
        -1,
        1,
        5,
        1,
        -20,
        1,
        35,
        1,
        -12,
        2,
        3,
        -3,
        3,
        9,
        3,
        3,
        -1,
        1,
        4,
        -2,
        -3,
        3,
        1,
        -1,
        -1,
        -1,
        -1,
        1,
        4,
        2,
        -4,
        -3,
        -1,
        2,
        4,
        -1,
        -2,
        2,
        1,
        2,
        1,
        2,
        1,
        1,
        5,
        2,
        3,
        1,
        6,
        -3,
        -3,
        3,
        1,
        1,
        5,
        -2,
        -2,
        1,
        5,
        1,
        6,
        3,
        4,
        1,
        5,
        -1,
        2,
        1,
        -3,
        -3,
        -2,
        3,
        1,
        -2,
        1,
        5,
        -2,
        1,
        4,
        -1,
        3,
        3,
        4,
        1,
        -2,
        3,
        4,
        -1,
        2,
        2,
        -1,
        2,
        13,
        -2,
        2,
        1,
        -3,
        2,
        5,
        2,
        3,
        6,
        1,
        1,
        5,
        -1,
        -1,
        -1,
        2,
        2,
        4,
        2,
        2,
        1,
        -1,
        -3,
        2,
        1,
        -2,
        -1,
        2,
        3,
        4,
        5,
        -1,
        3,
        5,
        -2,
        2,
        1,
        3,
        1,
        -1,
        -1,
        -1,
        2,
        1,
        2,
        2,
        -2,
        3,
        2,
        -1,
        2,
        6,
        2,
        2,
        2,
        2,
        -3,
        3,
        1,
        3,
        4,
        5,
        4,
        3,
        1,
        -1,
        3,
        8,
        2,
        2,
        -3,
        1,
        4,
        -1,
        2,
        5,
        2,
        3,
        2,
        1,
        -2,
        -3,
        -2,
        -3,
        -1,
        4,
        1,
        5,
        1,
        4,
        1,
        4,
        2,
        -1,
        -2,
        -1,
        3,
        1,
        2,
        2,
        3,
        1,
        -1,
        -1,
        2,
        1,
        -3,
        -1,
        -1,
        1,
        8,
        -1,
        2,
        3,
        -1,
        1,
        5,
        1,
        4,
        -3,
        2,
        2,
        4,
        6,
        -1,
        2,
        2,
        -1,
        2,
        1,
        2,
        8,
        2,
        1,
        3,
        15,
        3,
        6,
        -2,
        2,
        1,
        -1,
        -3,
        2,
        5,
        -1,
        2,
        1,
        -2,
        3,
        1,
        2,
        1,
        -1,
        -3,
        -2,
        4,
        1,
        1,
        5,
        2,
        1,
        -1,
        -1,
        -2,
        -2,
        -2,
        -2,
        -2,
        -2,
        2,
        1,
        -1,
        -1,
        -2,
        3,
        8,
        -3,
        1,
        -18,
        1,
        23,
        4,
        2,
        5,
        1,
        1,
        5,
        1,
        5,
        -2,
        2,
        1,
        -2,
        2,
        3,
        1,
        17,
        2,
        -3,
        2,
        1,
        -1,
        2,
        3,
        -1,
        2,
        3,
        3,
        3,
        3,
        5,
        1,
        7,
        2,
        14,
        4,
        1,
        1,
        6,
        -3,
        1,
        -3,
        1,
        5,
        -1,
        -2,
        -1,
        -1,
        1,
        8,
        -3,
        -2,
        -2,
        -1,
        -1,
        1,
        4,
        -2,
        3,
        1,
        2,
        1,
        1,
        17,
        1,
        -2,
        2,
        244,
        1,
        4,
        1,
        5,
        -3,
        3,
        3,
        3,
        14,
        -1,
        1,
        4,
        -2,
        2,
        1,
        1,
        7,
        -1,
        -3,
        -2,
        -1,
        1,
        6,
        2,
        1,
        -1,
        4,
        4,
        2,
        5,
        4,
        2,
        -3,
        -1,
        2,
        54,
        -3,
        3,
        1,
        1,
        5,
        1,
        4,
        -1,
        4,
        3,
        2,
        1,
        -3,
        1,
        16,
        -1,
        3,
        1,
        1,
        8,
        1,
        12,
        1,
        5,
        2,
        6,
        2,
        1,
        4,
        1,
        1,
        4,
        1,
        7,
        1,
        4,
        -3,
        -2,
        -1,
        3,
        4,
        -2,
        2,
        4,
        -3,
        1,
        6,
        1,
        15,
        1,
        7,
        1,
        -14625,
        1,
        14629,
        -1,
        3,
        2,
        1,
        9,
        1,
        5,
        -1,
        1,
        8,
        2,
        7,
        -1,
        -3,
        2,
        16,
        -1,
        3,
        3,
        1,
        4,
        1,
        8,
        -1,
        1,
        13,
        -1,
        1,
        6,
        2,
        3,
        1,
        5,
        2,
        1,
        2,
        1,
        1,
        7,
        -3,
        -2,
        -3,
        1,
        4,
        3,
        2,
        -2,
        -1,
        2,
        1,
        1,
        8,
        3,
        11,
        2,
        1,
        2,
        3,
        -2,
        1,
        9,
        -1,
        2,
        2,
        2,
        2,
        3,
        1,
        -1,
        2,
        1,
        -1,
        2,
        2,
        -1,
        2,
        1,
        3,
        1,
        2,
        1,
        -2,
        3,
        2,
        2,
        3,
        -1,
        1,
        -6,
        1,
        5,
        -2,
        1,
        10,
        -1,
        -2,
        2,
        2,
        -1,
        1,
        12,
        -2,
        1,
        14,
        2,
        -13,
        1,
        5,
        -1,
        1,
        5,
        -1,
        -1,
        -2,
        -2,
        1,
        4,
        3,
        2,
        2,
        1,
        -1,
        1,
        -17,
        1,
        24,
        1,
        5,
        -2,
        -2,
        3,
        6,
        2,
        2,
        2,
        1,
        2,
        7,
        2,
        1,
        -3,
        -1,
        1,
        62,
        2,
        1,
        -1,
        -3,
        2,
        2,
        2,
        1,
        -3,
        -2,
        -2,
        -2,
        -3,
        1,
        20,
        -1,
        3,
        1,
        -2,
        1,
        8,
        -2,
        1,
        11,
        2,
        4,
        1,
        8,
        3,
        3,
        3,
        2,
        -2,
        -2,
        2,
        3,
        -3,
        5,
        5,
        4,
        3,
        2,
        3,
        3,
        4,
        2,
        4,
        1,
        5,
        2,
        3,
        2,
        1,
        3,
        1,
        1,
        58,
        -1,
        -1,
        1,
        6,
        3,
        9,
        -2,
        2,
        3,
        -2,
        -1,
        -3,
        1,
        5,
        2,
        9,
        2,
        4,
        -1,
        -1,
        1,
        8,
        3,
        2,
        -3,
        2,
        3,
        -3,
        2,
        3,
        3,
        3,
        2,
        6,
        2,
        3,
        1,
        4,
        1,
        7,
        -1,
        3,
        1,
        -2,
        2,
        5,
        1,
        4,
        2,
        1,
        -1,
        1,
        14,
        1,
        -7,
        -2,
        3,
        5,
        -1,
        -2,
        -2,
        -1,
        1,
        6,
        1,
        76,
        -1,
        2,
        1,
        -2,
        3,
        1,
        -2,
        -1,
        2,
        2,
        -1,
        -1,
        -2,
        -1,
        1,
        5,
        -1,
        -1,
        3,
        2,
        2,
        3,
        -3,
        2,
        3,
        -1,
        -1,
        -2,
        2,
        5,
        -1,
        2,
        3,
        -2,
        7,
        1,
        2,
        2,
        4,
        1,
        -1,
        -1,
        -3,
        -2,
        2,
        1,
        -3,
        1,
        5,
        1,
        4,
        -1,
        3,
        5,
        -1,
        2,
        1,
        -2,
        1,
        10,
        2,
        2,
        3,
        8,
        -3,
        -2,
        -2,
        -1,
        2,
        1,
        -1,
        5,
        1,
        1,
        4,
        -1,
        3,
        1,
        2,
        5,
        4,
        3,
        3,
        1,
        -1,
        2,
        1,
        -3,
        1,
        5,
        2,
        2,
        2,
        7,
        -1,
        -2,
        3,
        3,
        2,
        4,
        2,
        2,
        2,
        1,
        -1,
        2,
        5,
        1,
        5,
        -1,
        2,
        6,
        1,
        4,
        -1,
        1,
        5,
        -1,
        2,
        2,
        -3,
        -3,
        4,
        3,
        -2,
        2,
        1,
        -1,
        1,
        8,
        -3,
        -1,
        1,
        4,
        3,
        1,
        -1,
        -1,
        2,
        3,
        5,
        2,
        1,
        6,
        3,
        3,
        1,
        5,
        -3,
        3,
        1,
        2,
        3,
        3,
        3,
        2,
        2,
        -1,
        -1,
        -2,
        3,
        1,
        -3,
        2,
        5,
        1,
        -15,
        1,
        14,
        1,
        -4,
        1,
        5,
        -1,
        -1,
        -2,
        -1,
        -3,
        1,
        106,
        1,
        11,
        1,
        4,
        -1,
        1,
        17,
        1,
        -10,
        1,
        14,
        2,
        5,
        3,
        3,
        2,
        16,
        3,
        1,
        1,
        5,
        -1,
        1,
        8,
        1,
        -9,
        2,
        4,
        -3,
        -2,
        2,
        8,
        1,
        10,
        -3,
        1,
        -2,
        -2,
        3,
        3,
        1,
        4,
        2,
        5,
        2,
        3,
        -1,
        2,
        4,
        -1,
        -3,
        2,
        2,
        2,
        3,
        4,
        1,
        1,
        8,
        1,
        8,
        -1,
        -1,
        -2,
        -3,
        -3,
        -2,
        -2,
        -3,
        -3,
        2,
        1,
        4,
        9,
        -2,
        3,
        3,
        1,
        4,
        -1,
        -1,
        -1,
        -2,
        -1,
        2,
        2,
        1,
        9,
        1,
        11,
        1,
        -9,
        1,
        4,
        1,
        6,
        3,
        1,
        2,
        2,
        -2,
        2,
        2,
        3,
        92,
        -3,
        4,
        1,
        -1,
        2,
        6,
        1,
        6,
        -1,
        -2,
        -2,
        1,
        5,
        -3,
        -3,
        3,
        1,
        3,
        2,
        1,
        16,
        -1,
        -2,
        1,
        9,
        1,
        9,
        1,
        4,
        -2,
        3,
        4,
        3,
        1,
        -2,
        -2,
        1,
        6,
        2,
        2,
        1,
        5,
        4,
        5,
        -1,
        2,
        1,
        3,
        1,
        -3,
        -2,
        -3,
        2,
        3,
        -3,
        2,
        1,
        -1,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        5,
        1,
        1,
        11,
        4,
        1,
        -1,
        2,
        2,
        2,
        9,
        5,
        3,
        -1,
        -1,
        1,
        4,
        -2,
        4,
        17,
        -1,
        2,
        1,
        1,
        6,
        3,
        2,
        -1
      ],
      "euc-kr": [
        2,
        44034,
        2,
        1,
        5,
        4,
        1,
        8,
        2,
        5,
        3,
        1,
        7,
        1,
        -2,
        3,
        3,
        0,
        6,
        3,
        0,
        2,
        2,
        3,
        1,
        10,
        1,
        -1,
        6,
        1,
        -1,
        0,
        6,
        2,
        0,
        3,
        1,
        19,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        2,
        4,
        3,
        4,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        -3,
        2,
        1,
        7,
        2,
        -2,
        3,
        3,
        2,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        2,
        1,
        -2,
        -1,
        2,
        1,
        -3,
        -1,
        5,
        2,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        2,
        1,
        6,
        2,
        0,
        6,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        2,
        1,
        4,
        4,
        -3,
        -1,
        5,
        2,
        2,
        2,
        3,
        1,
        11,
        1,
        6,
        2,
        18,
        1,
        8,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        3,
        1,
        3,
        1,
        19,
        1,
        2,
        2,
        2,
        1,
        6,
        3,
        -2,
        -1,
        6,
        1,
        8,
        1,
        0,
        6,
        19,
        0,
        2,
        2,
        2,
        1,
        -2,
        2,
        1,
        0,
        6,
        3,
        0,
        -2,
        -1,
        3,
        2,
        -1,
        -3,
        3,
        1,
        -1,
        5,
        1,
        -2,
        3,
        3,
        2,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        6,
        2,
        47,
        1,
        -3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        11,
        1,
        2,
        1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        9,
        1,
        0,
        6,
        1,
        0,
        4,
        2,
        2,
        1,
        19,
        1,
        0,
        6,
        8,
        0,
        2,
        2,
        -1,
        -1,
        7,
        1,
        -2,
        -1,
        4,
        3,
        6,
        2,
        11,
        1,
        6,
        2,
        19,
        2,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        6,
        1,
        -3,
        -1,
        5,
        2,
        7,
        1,
        5,
        1,
        0,
        6,
        6,
        0,
        6,
        2,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        2,
        0,
        6,
        7,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        27,
        1,
        2,
        2,
        -1,
        -1,
        -1,
        4,
        1,
        -3,
        -1,
        3,
        1,
        30,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        -3,
        2,
        1,
        5,
        4,
        -2,
        1,
        5,
        -1,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        -2,
        0,
        6,
        1,
        0,
        3,
        1,
        7,
        1,
        4,
        1,
        11,
        1,
        0,
        6,
        23,
        0,
        -2,
        3,
        2,
        -1,
        4,
        2,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        2,
        2,
        2,
        3,
        1,
        3,
        1,
        23,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        1,
        3,
        3,
        3,
        1,
        11,
        1,
        16,
        1,
        0,
        6,
        19,
        0,
        3,
        1,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        8,
        1,
        2,
        2,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        -1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        6,
        2,
        7,
        1,
        3,
        2,
        5,
        1,
        0,
        6,
        1,
        0,
        2,
        2,
        3,
        1,
        5,
        3,
        -2,
        -1,
        3,
        2,
        -1,
        3,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        16,
        0,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        1,
        -1,
        -3,
        2,
        1,
        3,
        5,
        -3,
        3,
        5,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        55,
        1,
        -3,
        2,
        1,
        -2,
        4,
        2,
        -2,
        -1,
        -1,
        2,
        1,
        -1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        -1,
        0,
        6,
        2,
        0,
        3,
        1,
        11,
        1,
        6,
        2,
        3,
        1,
        -1,
        0,
        6,
        22,
        0,
        2,
        2,
        2,
        1,
        -2,
        -1,
        3,
        1,
        -2,
        -1,
        -1,
        -1,
        2,
        1,
        3,
        1,
        3,
        1,
        19,
        1,
        19,
        1,
        7,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        -1,
        0,
        6,
        5,
        0,
        19,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        20,
        1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        6,
        1,
        27,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        5,
        4,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -3,
        0,
        6,
        4,
        0,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        9,
        3,
        0,
        6,
        53,
        0,
        2,
        2,
        3,
        1,
        -1,
        4,
        2,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        19,
        1,
        35,
        1,
        2,
        2,
        3,
        1,
        5,
        1,
        0,
        6,
        7,
        0,
        6,
        1,
        7,
        1,
        6,
        1,
        0,
        6,
        13,
        0,
        27,
        1,
        3,
        1,
        51,
        1,
        2,
        2,
        3,
        1,
        6,
        1,
        4,
        2,
        34,
        1,
        9,
        1,
        0,
        6,
        18,
        0,
        3,
        1,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        3,
        2,
        34,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        8,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        3,
        4,
        2,
        4,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        9,
        1,
        0,
        6,
        5,
        0,
        -1,
        20,
        1,
        0,
        6,
        14,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        3,
        1,
        12,
        1,
        -1,
        8,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        16,
        1,
        18,
        1,
        0,
        6,
        8,
        0,
        7,
        1,
        3,
        1,
        3,
        1,
        5,
        1,
        0,
        6,
        2,
        0,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        -1,
        2,
        2,
        16,
        2,
        0,
        6,
        13,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -1,
        5,
        5,
        -2,
        -1,
        2,
        2,
        -1,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        5,
        4,
        6,
        2,
        12,
        1,
        34,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        2,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        0,
        6,
        2,
        2,
        3,
        1,
        10,
        1,
        -3,
        4,
        1,
        6,
        1,
        0,
        6,
        21,
        0,
        -2,
        3,
        2,
        -1,
        5,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        15,
        1,
        34,
        2,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        -3,
        2,
        1,
        5,
        4,
        -2,
        -1,
        3,
        1,
        -1,
        2,
        2,
        0,
        6,
        1,
        0,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        5,
        1,
        0,
        6,
        22,
        0,
        3,
        1,
        3,
        1,
        19,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        8,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        36,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -3,
        -1,
        2,
        1,
        2,
        5,
        4,
        5,
        -2,
        -1,
        3,
        1,
        2,
        1,
        2,
        2,
        -1,
        0,
        6,
        2,
        0,
        7,
        1,
        -2,
        3,
        3,
        2,
        1,
        2,
        2,
        9,
        1,
        0,
        6,
        3,
        0,
        38,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        5,
        2,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        8,
        1,
        -1,
        3,
        3,
        2,
        1,
        3,
        1,
        23,
        1,
        -3,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        9,
        1,
        0,
        6,
        6,
        0,
        7,
        1,
        13,
        1,
        0,
        6,
        6,
        0,
        7,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        10,
        2,
        3,
        1,
        23,
        1,
        2,
        2,
        2,
        1,
        5,
        4,
        -2,
        -1,
        3,
        1,
        -2,
        7,
        1,
        11,
        1,
        7,
        1,
        27,
        1,
        2,
        2,
        3,
        1,
        12,
        1,
        6,
        1,
        -1,
        0,
        6,
        2,
        0,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        36,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        4,
        3,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        5,
        3,
        2,
        3,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        14,
        2,
        39,
        1,
        2,
        2,
        0,
        6,
        2,
        1,
        7,
        2,
        2,
        1,
        6,
        3,
        9,
        1,
        0,
        6,
        11,
        0,
        6,
        1,
        14,
        2,
        -2,
        34,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        62,
        1,
        9,
        1,
        0,
        6,
        18,
        0,
        8,
        1,
        0,
        6,
        12,
        0,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        90,
        1,
        20,
        1,
        6,
        1,
        3,
        1,
        0,
        6,
        3,
        1,
        7,
        1,
        16,
        2,
        0,
        6,
        22,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        -2,
        2,
        2,
        5,
        4,
        -2,
        3,
        3,
        2,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        2,
        5,
        -2,
        4,
        2,
        -2,
        4,
        3,
        -1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        0,
        6,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        3,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        9,
        0,
        6,
        1,
        -3,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        3,
        1,
        2,
        1,
        2,
        2,
        3,
        1,
        12,
        1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        7,
        2,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        -1,
        -1,
        -1,
        -2,
        17,
        1,
        0,
        6,
        2,
        0,
        7,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        4,
        1,
        -1,
        0,
        6,
        5,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        6,
        2,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        6,
        2,
        -2,
        -1,
        34,
        1,
        2,
        2,
        2,
        1,
        6,
        2,
        -3,
        -1,
        4,
        1,
        -1,
        -2,
        3,
        2,
        7,
        1,
        2,
        2,
        5,
        2,
        2,
        3,
        3,
        1,
        7,
        1,
        2,
        2,
        9,
        2,
        0,
        6,
        18,
        0,
        8,
        1,
        0,
        6,
        26,
        0,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        2,
        2,
        6,
        2,
        3,
        1,
        3,
        1,
        51,
        1,
        23,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        3,
        2,
        6,
        1,
        2,
        2,
        6,
        1,
        0,
        6,
        9,
        0,
        7,
        1,
        10,
        1,
        0,
        6,
        9,
        0,
        7,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        27,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        1,
        3,
        1,
        9,
        1,
        0,
        6,
        26,
        0,
        0,
        6,
        9,
        0,
        6,
        1,
        2,
        2,
        3,
        1,
        -1,
        4,
        1,
        10,
        3,
        3,
        1,
        3,
        1,
        7,
        1,
        11,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -3,
        4,
        3,
        -3,
        3,
        3,
        -2,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        2,
        1,
        4,
        1,
        -2,
        -1,
        3,
        1,
        -1,
        3,
        2,
        3,
        1,
        8,
        1,
        10,
        1,
        -2,
        0,
        6,
        1,
        0,
        -2,
        5,
        4,
        1,
        7,
        -1,
        -1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        2,
        1,
        0,
        6,
        4,
        0,
        -3,
        3,
        1,
        -1,
        4,
        2,
        3,
        6,
        3,
        4,
        3,
        1,
        7,
        1,
        -2,
        7,
        2,
        2,
        2,
        3,
        1,
        -3,
        2,
        1,
        -3,
        -1,
        -1,
        4,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        11,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        5,
        3,
        -2,
        -1,
        6,
        1,
        -2,
        0,
        6,
        1,
        0,
        3,
        1,
        7,
        1,
        2,
        2,
        6,
        2,
        2,
        2,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        3,
        2,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        -1,
        4,
        1,
        2,
        2,
        3,
        1,
        5,
        1,
        -1,
        -2,
        -1,
        3,
        8,
        3,
        1,
        7,
        1,
        2,
        1,
        8,
        1,
        2,
        2,
        3,
        1,
        4,
        3,
        -3,
        3,
        4,
        -1,
        2,
        2,
        -1,
        -3,
        5,
        1,
        -2,
        5,
        4,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        -1,
        -1,
        7,
        1,
        4,
        1,
        0,
        6,
        6,
        1,
        3,
        1,
        3,
        1,
        14,
        1,
        0,
        6,
        5,
        0,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        5,
        2,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        2,
        6,
        2,
        27,
        1,
        2,
        2,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        3,
        3,
        6,
        3,
        8,
        1,
        -1,
        -1,
        6,
        1,
        19,
        1,
        4,
        2,
        0,
        6,
        2,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -1,
        0,
        6,
        15,
        0,
        6,
        1,
        2,
        2,
        3,
        1,
        5,
        3,
        -2,
        3,
        -39183,
        "t20AgVqpZw8W_9sAAgD2AAAgAOAw0CAC3SP-AAAAEAA",
        10,
        -14,
        "sSUfaAMAuBV7gQDPJ7QAA1z934Rs7wRZ8FSTAAAAIgAAAADeIAABAN4AACcA_AAB_wAAAN4g",
        "$6",
        "kv0AAQB-VgCuIt8X9QDbAnoA-gCm_v0AuS0hAAAAAA_yAAAAAAAAAAAAAAAAAAAAAADdyg",
        6,
        1,
        19,
        1,
        0,
        6,
        7,
        1,
        19,
        1,
        0,
        6,
        8,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        8,
        1,
        3,
        1,
        "0gErArCpaBAE_P7eIsUdEF3i_ZRkJpD-9v6t-wADAfs1LtosAMARAAL-_gK-pv4NAZdpAHMBAfwB1PsAARKc-bBanxVIigEhAAEA3v8DAAAAAP4C_gACIAAA3iH_BQAAAAEAAAAAAPwDAAAAAAAAAAAAAAEAAAAA2iAAAQAAAAAFAAAADADvEu4SAO7_4A",
        0,
        23,
        3,
        51394,
        7,
        1,
        11,
        1,
        2,
        2,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        -1,
        17,
        1,
        0,
        6,
        17,
        0,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        2,
        2,
        -2,
        59,
        13605,
        1,
        170,
        33,
        -170,
        1,
        133,
        2,
        -13830,
        -1,
        -1,
        2,
        1,
        4,
        1,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        4,
        1,
        0,
        6,
        3,
        0,
        -2,
        6,
        3,
        3,
        1,
        13,
        1,
        0,
        6,
        3,
        0,
        29,
        1,
        94,
        -39190,
        5,
        39096,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        1,
        0,
        6,
        18,
        0,
        6,
        1,
        2,
        1,
        0,
        6,
        17,
        0,
        15,
        1,
        10,
        -43320,
        0,
        5,
        10,
        -26,
        0,
        7,
        "$1",
        0,
        8,
        "$2",
        0,
        6,
        20,
        43326,
        2,
        2,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        -1,
        -1,
        4,
        1,
        6,
        2,
        7,
        1,
        0,
        6,
        4,
        0,
        7,
        1,
        19,
        1,
        2,
        1,
        "$3",
        "$4",
        8,
        -42440,
        0,
        26,
        5,
        42432,
        3,
        1,
        3,
        1,
        7,
        1,
        8,
        2,
        0,
        6,
        23,
        0,
        3,
        1,
        0,
        6,
        3,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        8,
        1,
        3,
        -38872,
        "E4QrIRIA",
        4,
        -34,
        10,
        -14,
        1,
        39,
        3,
        -62,
        1,
        63,
        2,
        -72,
        1,
        62,
        2,
        -34,
        10,
        7,
        5,
        -58,
        6,
        53,
        5,
        -48,
        1,
        -4719,
        2,
        4761,
        3,
        -56,
        1,
        73,
        1,
        -18,
        3,
        -25,
        1,
        43,
        4,
        -51,
        "3fIC7wUS6TMAAAAAAAA",
        0,
        15,
        11,
        38822,
        15,
        2,
        0,
        6,
        19,
        0,
        7,
        1,
        0,
        6,
        20,
        0,
        12,
        1,
        "xgnZewAAAAE",
        0,
        1,
        1,
        11,
        0,
        1,
        "PwGWeWcjh-MBAP8B_wABAA",
        0,
        1,
        28,
        12565,
        26,
        -3500,
        15,
        -138,
        "vZUAZwEAIQDfAA",
        4,
        8348,
        15,
        43622,
        11,
        1,
        0,
        6,
        4,
        0,
        2,
        1,
        -1,
        19,
        1,
        0,
        6,
        15,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        3,
        2,
        2,
        2,
        "5ireNgkBBAcBtVqLHmjj_QAB_wEAAAAAAP8B_wABAAA",
        28,
        12470,
        26,
        -3456,
        15,
        -66,
        1,
        -9162,
        2,
        -8,
        1,
        8128,
        1,
        10,
        4,
        1,
        2,
        43936,
        2,
        3,
        -1,
        -1,
        7,
        1,
        -2,
        5,
        4,
        2,
        2,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        -2,
        6,
        3,
        3,
        1,
        -1,
        -1,
        7,
        1,
        2,
        1,
        0,
        6,
        2,
        0,
        30,
        1,
        83,
        -40019,
        0,
        11,
        4,
        39936,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        2,
        2,
        -1,
        0,
        6,
        2,
        0,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        6,
        1,
        0,
        6,
        9,
        0,
        7,
        1,
        3,
        1,
        13,
        1,
        86,
        -40029,
        0,
        8,
        3,
        39943,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        3,
        1,
        0,
        6,
        3,
        0,
        3,
        1,
        3,
        1,
        12,
        1,
        5,
        1,
        0,
        6,
        29,
        0,
        3,
        1,
        "$C",
        0,
        15,
        "$c",
        0,
        13,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        8,
        1,
        0,
        6,
        7,
        0,
        11,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        6,
        4,
        0,
        -2,
        -1,
        6,
        1,
        19,
        1,
        -1,
        0,
        94,
        6,
        0,
        3,
        1,
        17,
        1,
        0,
        6,
        6,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        5,
        1,
        0,
        6,
        1,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        94,
        4,
        0,
        -2,
        -1,
        20,
        1,
        0,
        6,
        14,
        0,
        2,
        2,
        2,
        1,
        6,
        3,
        -2,
        -1,
        0,
        6,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        -1,
        0,
        94,
        6,
        0,
        -2,
        6,
        3,
        13,
        2,
        0,
        6,
        6,
        0,
        20,
        1,
        0,
        6,
        14,
        0,
        2,
        2,
        2,
        1,
        7,
        2,
        -2,
        6,
        3,
        2,
        -8960,
        -2,
        4,
        2,
        8,
        5,
        5,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        1,
        10,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        19,
        -2,
        2,
        2,
        -1,
        2,
        5,
        4,
        1,
        4,
        2,
        -3,
        -3,
        2,
        7,
        3,
        1,
        3,
        6,
        -1,
        2,
        2,
        2,
        7,
        3,
        1,
        -3,
        -2,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        2,
        2,
        -1,
        -1,
        3,
        2,
        -1,
        2,
        1,
        2,
        5,
        -2,
        -3,
        -1,
        2,
        8699,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        6,
        3,
        12,
        1,
        0,
        6,
        15,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        3,
        1,
        2,
        -8801,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        2,
        2,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        4,
        2,
        3,
        4,
        -1,
        2,
        1,
        2,
        5,
        -2,
        -3,
        2,
        11,
        1,
        6,
        1,
        18,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        1,
        8,
        -3,
        -3,
        2,
        19,
        -2,
        3,
        2,
        2,
        6,
        -1,
        -1,
        1,
        6,
        2,
        27,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        2,
        1,
        -3,
        3,
        1,
        -1,
        -3,
        -1,
        2,
        5,
        3,
        1,
        -3,
        2,
        2,
        -2,
        -3,
        1,
        7,
        3,
        8436,
        2,
        2,
        3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        -1,
        0,
        6,
        19,
        0,
        6,
        1,
        -1,
        0,
        6,
        6,
        0,
        19,
        1,
        7,
        1,
        1,
        -8531,
        3,
        1,
        2,
        6,
        1,
        6,
        3,
        47,
        -1,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        1,
        11,
        -2,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        10,
        1,
        4,
        -2,
        2,
        27,
        -2,
        -1,
        -1,
        2,
        7,
        -1,
        3,
        1,
        2,
        4,
        1,
        6,
        2,
        11,
        2,
        6,
        1,
        19,
        1,
        6,
        -3,
        -3,
        2,
        7,
        -3,
        1,
        6,
        2,
        27,
        -2,
        -3,
        3,
        6,
        -1,
        2,
        1,
        1,
        5,
        1,
        7,
        2,
        11,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -2,
        1,
        7,
        -3,
        -3,
        2,
        7,
        1,
        10,
        2,
        27,
        -2,
        -1,
        -1,
        -1,
        3,
        4,
        -1,
        -1,
        20,
        8050,
        2,
        2,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        -2,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        6,
        1,
        0,
        6,
        6,
        0,
        6,
        1,
        20,
        1,
        1,
        -8144,
        2,
        30,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        3,
        6,
        -1,
        4,
        2,
        2,
        5,
        5,
        1,
        -1,
        3,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        1,
        7,
        1,
        4,
        2,
        34,
        2,
        1,
        -3,
        2,
        1,
        2,
        4,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        2,
        2,
        -2,
        -3,
        -3,
        2,
        23,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        3,
        4,
        -3,
        -3,
        1,
        11,
        1,
        35,
        -3,
        -3,
        2,
        7,
        6,
        7760,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        0,
        6,
        3,
        1,
        3,
        1,
        7,
        1,
        11,
        1,
        2,
        2,
        0,
        6,
        3,
        1,
        7,
        1,
        3,
        2,
        19,
        1,
        1,
        -7862,
        2,
        8,
        -2,
        -3,
        1,
        8,
        -1,
        -1,
        2,
        6,
        -2,
        2,
        2,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        -3,
        -3,
        2,
        7,
        2,
        10,
        1,
        6,
        2,
        7,
        -3,
        2,
        6,
        -2,
        3,
        3,
        2,
        5,
        -1,
        2,
        1,
        -3,
        -1,
        -3,
        -3,
        2,
        19,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        4,
        3,
        1,
        -1,
        5,
        2,
        3,
        3,
        5,
        1,
        3,
        3,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        3,
        55,
        -1,
        2,
        2,
        2,
        1,
        2,
        4,
        15,
        7471,
        2,
        2,
        3,
        1,
        6,
        1,
        0,
        6,
        1,
        0,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        6,
        2,
        -2,
        5,
        3,
        0,
        6,
        1,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        12,
        1,
        1,
        -7582,
        -1,
        -1,
        -2,
        2,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        -3,
        2,
        11,
        1,
        6,
        -3,
        2,
        23,
        -2,
        2,
        2,
        -1,
        -1,
        2,
        3,
        -1,
        -1,
        -1,
        -1,
        -2,
        -3,
        -3,
        1,
        19,
        1,
        19,
        1,
        7,
        -3,
        -3,
        2,
        7,
        -1,
        1,
        8,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        1,
        20,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        6,
        2,
        27,
        -2,
        2,
        2,
        2,
        7,
        4,
        1,
        2,
        5,
        -2,
        -3,
        8,
        7116,
        18,
        1,
        0,
        6,
        16,
        0,
        2,
        2,
        3,
        1,
        -1,
        4,
        1,
        0,
        6,
        1,
        0,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        3,
        1,
        -1,
        2,
        -7214,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        62,
        -2,
        -3,
        2,
        1,
        2,
        4,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        19,
        2,
        35,
        -2,
        -3,
        1,
        12,
        1,
        6,
        1,
        7,
        1,
        19,
        1,
        27,
        -3,
        2,
        51,
        -2,
        -3,
        2,
        6,
        1,
        4,
        1,
        34,
        1,
        27,
        -3,
        -3,
        2,
        7,
        -3,
        2,
        34,
        -2,
        2,
        2,
        2,
        7,
        -1,
        1,
        8,
        -3,
        -3,
        2,
        7,
        1,
        10,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        4,
        1,
        2,
        3,
        14,
        6614,
        7,
        1,
        3,
        1,
        2,
        1,
        0,
        6,
        21,
        0,
        2,
        2,
        3,
        1,
        0,
        6,
        7,
        1,
        -2,
        -1,
        4,
        1,
        -1,
        3,
        1,
        15,
        1,
        2,
        -6712,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        1,
        14,
        -1,
        2,
        34,
        -2,
        -3,
        2,
        7,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        1,
        12,
        -1,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        16,
        1,
        26,
        1,
        7,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        2,
        27,
        -2,
        -3,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        8,
        6246,
        18,
        1,
        0,
        6,
        9,
        0,
        3,
        1,
        14,
        1,
        0,
        6,
        -1,
        6,
        1,
        25,
        1,
        1,
        -6335,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        2,
        1,
        2,
        2,
        2,
        29,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        5,
        1,
        2,
        5,
        -1,
        2,
        1,
        -2,
        3,
        1,
        -2,
        -3,
        2,
        7,
        4,
        1,
        2,
        5,
        1,
        6,
        1,
        12,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        2,
        1,
        3,
        4,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        3,
        10,
        -1,
        1,
        4,
        2,
        27,
        2,
        1,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        6,
        -3,
        2,
        15,
        1,
        34,
        2,
        5933,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        4,
        1,
        0,
        6,
        15,
        0,
        7,
        1,
        4,
        1,
        0,
        6,
        23,
        0,
        2,
        2,
        3,
        1,
        4,
        1,
        1,
        -6029,
        -3,
        1,
        8,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        3,
        8,
        -1,
        4,
        2,
        2,
        5,
        -1,
        -1,
        -3,
        2,
        1,
        -3,
        -3,
        1,
        8,
        -1,
        1,
        8,
        1,
        27,
        -3,
        -3,
        1,
        19,
        -3,
        -3,
        1,
        7,
        -2,
        1,
        8,
        -3,
        -3,
        1,
        7,
        -2,
        2,
        36,
        -2,
        2,
        2,
        -1,
        2,
        5,
        3,
        1,
        -1,
        -1,
        5,
        2,
        5,
        2,
        2,
        4,
        -1,
        -1,
        -3,
        2,
        2,
        -2,
        -3,
        2,
        7,
        3,
        1,
        -3,
        2,
        2,
        -2,
        1,
        12,
        2,
        38,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        3,
        5621,
        3,
        2,
        6,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        -1,
        0,
        6,
        3,
        0,
        6,
        1,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        6,
        1,
        0,
        6,
        2,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        10,
        2,
        2,
        2,
        3,
        1,
        2,
        1,
        2,
        -5730,
        2,
        5,
        -2,
        2,
        2,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        1,
        8,
        3,
        1,
        -3,
        -2,
        -3,
        3,
        23,
        -1,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        15,
        1,
        7,
        1,
        19,
        2,
        7,
        -2,
        -3,
        2,
        7,
        1,
        10,
        -3,
        2,
        23,
        -2,
        4,
        2,
        2,
        5,
        -1,
        -1,
        2,
        3,
        -1,
        1,
        7,
        1,
        11,
        1,
        7,
        2,
        27,
        -2,
        -3,
        1,
        12,
        1,
        6,
        -3,
        -3,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        2,
        36,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        3,
        1,
        2,
        4,
        -2,
        5,
        5270,
        -2,
        -1,
        6,
        1,
        -3,
        3,
        1,
        -1,
        5,
        1,
        -2,
        2,
        3,
        0,
        6,
        1,
        0,
        2,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        6,
        3,
        4,
        2,
        0,
        6,
        32,
        0,
        1,
        -5378,
        -1,
        2,
        5,
        3,
        1,
        3,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        1,
        14,
        2,
        39,
        -2,
        2,
        2,
        1,
        7,
        3,
        2,
        1,
        6,
        1,
        20,
        2,
        6,
        2,
        14,
        3,
        1,
        2,
        34,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        62,
        1,
        27,
        1,
        20,
        2,
        6,
        -2,
        -3,
        1,
        7,
        -2,
        -1,
        1,
        90,
        1,
        20,
        1,
        6,
        -3,
        -3,
        2,
        7,
        2,
        38,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        2,
        1,
        4,
        2,
        2,
        5,
        3,
        1,
        -3,
        2,
        2,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        18,
        4741,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        6,
        4,
        0,
        -2,
        6,
        3,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        -1,
        0,
        6,
        5,
        0,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        2,
        6,
        2,
        6,
        1,
        1,
        -4850,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        5,
        6,
        2,
        2,
        2,
        1,
        2,
        4,
        3,
        1,
        1,
        4,
        2,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        -3,
        1,
        12,
        3,
        6,
        -1,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        -3,
        2,
        2,
        -2,
        -3,
        1,
        12,
        1,
        6,
        -3,
        -3,
        1,
        7,
        2,
        2,
        1,
        7,
        -3,
        -3,
        2,
        7,
        -1,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        2,
        2,
        2,
        7,
        -1,
        -1,
        1,
        4521,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        0,
        6,
        4,
        0,
        -2,
        -1,
        6,
        1,
        14,
        1,
        0,
        6,
        6,
        0,
        26,
        1,
        1,
        -4617,
        2,
        1,
        -1,
        1,
        19,
        2,
        7,
        -2,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        1,
        6,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        2,
        3,
        2,
        6,
        -1,
        -1,
        2,
        34,
        -2,
        2,
        2,
        3,
        6,
        -1,
        -1,
        1,
        4,
        2,
        1,
        2,
        1,
        -3,
        2,
        7,
        2,
        2,
        3,
        5,
        -2,
        -3,
        2,
        7,
        2,
        2,
        1,
        27,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        2,
        2,
        1,
        6,
        -3,
        -3,
        1,
        51,
        2,
        23,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -3,
        2,
        6,
        -2,
        1,
        15,
        1,
        7,
        1,
        19,
        1,
        7,
        -3,
        8,
        4103,
        3,
        1,
        15,
        1,
        0,
        6,
        8,
        0,
        3,
        1,
        3,
        1,
        8,
        1,
        -1,
        3,
        1,
        0,
        6,
        5,
        0,
        2,
        2,
        2,
        1,
        -2,
        5,
        1,
        -2,
        -1,
        6,
        1,
        9,
        1,
        1,
        -4202,
        2,
        7,
        1,
        10,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        6,
        1,
        19,
        1,
        7,
        1,
        27,
        -3,
        1,
        44,
        2,
        6,
        -2,
        -3,
        -1,
        3,
        4,
        1,
        10,
        -3,
        -3,
        1,
        7,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        3,
        2,
        3,
        1,
        3,
        4,
        3,
        1,
        2,
        3,
        2,
        1,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        -2,
        2,
        4,
        -1,
        -1,
        -3,
        2,
        1,
        -3,
        -3,
        1,
        8,
        2,
        10,
        2,
        2,
        4,
        1,
        7,
        5,
        -1,
        -1,
        11,
        3791,
        15,
        1,
        0,
        6,
        19,
        0,
        3,
        1,
        3,
        1,
        -1,
        0,
        6,
        6,
        0,
        2,
        1,
        8,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        2,
        1,
        -1,
        2,
        -3885,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        3,
        6,
        -1,
        -3,
        2,
        1,
        6,
        4,
        4,
        3,
        -3,
        -3,
        2,
        7,
        2,
        1,
        2,
        7,
        -2,
        3,
        3,
        -1,
        3,
        2,
        -1,
        -1,
        -1,
        2,
        4,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        1,
        11,
        -2,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        3,
        3,
        2,
        5,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        2,
        2,
        1,
        6,
        6,
        3605,
        3,
        1,
        3,
        1,
        7,
        1,
        -2,
        6,
        1,
        0,
        6,
        26,
        0,
        0,
        6,
        4,
        0,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        1,
        -3707,
        -2,
        -3,
        2,
        7,
        -3,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        -1,
        2,
        4,
        -2,
        -3,
        1,
        5,
        2,
        1,
        -1,
        8,
        1,
        -3,
        -3,
        1,
        7,
        -2,
        2,
        8,
        -2,
        3,
        3,
        3,
        4,
        4,
        1,
        -3,
        2,
        1,
        -2,
        3,
        1,
        -1,
        2,
        5,
        4,
        1,
        2,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -1,
        -1,
        1,
        7,
        1,
        4,
        1,
        6,
        -3,
        -3,
        2,
        19,
        -2,
        -3,
        -1,
        1,
        3417,
        2,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        2,
        3,
        0,
        6,
        4,
        0,
        20,
        1,
        2,
        1,
        0,
        6,
        32,
        0,
        2,
        -3512,
        -1,
        2,
        1,
        2,
        5,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        2,
        2,
        1,
        6,
        2,
        27,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        3,
        1,
        3,
        3,
        1,
        6,
        1,
        8,
        -1,
        -1,
        1,
        6,
        2,
        19,
        1,
        6,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        1,
        16,
        2,
        6,
        -2,
        3,
        3,
        2,
        5,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        1,
        8,
        -3,
        -3,
        1,
        7,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        34,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        2,
        3062,
        3,
        1,
        -1,
        5,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        2,
        1,
        0,
        6,
        5,
        0,
        -2,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        0,
        6,
        6,
        3,
        3,
        1,
        3,
        1,
        8,
        1,
        10,
        1,
        2,
        2,
        2,
        -3175,
        2,
        2,
        2,
        1,
        -2,
        -1,
        -1,
        -2,
        2,
        4,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        1,
        16,
        2,
        34,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        20,
        1,
        6,
        1,
        19,
        2,
        35,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        -1,
        2,
        4,
        1,
        6,
        1,
        11,
        1,
        7,
        1,
        19,
        1,
        7,
        -3,
        -3,
        2,
        7,
        1,
        31,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        6,
        2,
        19,
        1,
        34,
        1,
        27,
        1,
        27,
        1,
        15,
        -2,
        -1,
        2,
        34,
        -2,
        -3,
        2,
        7,
        2,
        3,
        3,
        4,
        -2,
        -1,
        -1,
        2,
        7,
        -1,
        3,
        2561,
        4,
        1,
        2,
        1,
        -2,
        -1,
        3,
        1,
        2,
        1,
        2,
        2,
        3,
        1,
        5,
        1,
        0,
        6,
        5,
        0,
        -1,
        6,
        1,
        2,
        2,
        12,
        1,
        0,
        6,
        2,
        0,
        -1,
        6,
        1,
        2,
        2,
        3,
        1,
        8,
        1,
        -1,
        -1,
        6,
        1,
        2,
        1,
        3,
        -2671,
        2,
        5,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        -1,
        -1,
        1,
        7,
        1,
        4,
        2,
        34,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        15,
        1,
        7,
        -3,
        1,
        16,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        12,
        1,
        34,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        15,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        1,
        7,
        -3,
        1,
        23,
        -3,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        2165,
        3,
        1,
        8,
        1,
        -1,
        8,
        1,
        2,
        2,
        3,
        1,
        0,
        6,
        4,
        1,
        2,
        1,
        2,
        1,
        -1,
        6,
        1,
        3,
        1,
        3,
        1,
        5,
        1,
        0,
        6,
        2,
        0,
        4,
        1,
        6,
        1,
        2,
        2,
        3,
        1,
        12,
        1,
        3,
        1,
        2,
        -2237,
        -2,
        3,
        2,
        2,
        6,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        1,
        19,
        2,
        34,
        -2,
        2,
        2,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        7,
        1,
        4,
        1,
        6,
        1,
        20,
        1,
        6,
        1,
        7,
        1,
        19,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        12,
        1,
        6,
        1,
        20,
        2,
        6,
        -2,
        -3,
        3,
        1752,
        2,
        2,
        3,
        1,
        7,
        1,
        -2,
        -1,
        6,
        1,
        2,
        2,
        -1,
        0,
        6,
        2,
        0,
        7,
        1,
        2,
        1,
        -1,
        6,
        1,
        2,
        2,
        -1,
        5,
        4,
        0,
        6,
        1,
        0,
        -2,
        -1,
        3,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        3,
        2,
        6,
        1,
        2,
        2,
        2,
        -1864,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        2,
        11,
        -2,
        -3,
        2,
        7,
        -3,
        2,
        34,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        2,
        3,
        2,
        6,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        20,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        1,
        15,
        1,
        7,
        -3,
        2,
        23,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        4,
        -1,
        -3,
        1,
        23,
        1,
        27,
        -3,
        1,
        14,
        -1,
        1,
        6,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        1,
        19,
        3,
        1328,
        7,
        1,
        -2,
        -1,
        6,
        1,
        0,
        78,
        1,
        -1344,
        2,
        27,
        -2,
        -3,
        2,
        7,
        -3,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        1,
        8,
        -3,
        -3,
        2,
        7,
        2,
        10,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        3,
        6,
        -1,
        -3,
        -1,
        2,
        5,
        3,
        1,
        -3,
        2,
        2,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        2,
        54,
        -2,
        -3,
        2,
        7,
        3,
        1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        2,
        2,
        1,
        6,
        1,
        7,
        1,
        8,
        -1,
        2,
        8,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        0,
        96,
        1,
        6,
        1,
        20,
        1,
        34,
        -3,
        1,
        23,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        2,
        2,
        -1,
        2,
        5,
        -1,
        -1,
        1,
        6,
        1,
        20,
        1,
        34,
        -3,
        -3,
        1,
        7,
        -2,
        1,
        8,
        -3,
        -3,
        1,
        7,
        -2,
        -1,
        1,
        6,
        -3,
        -3,
        2,
        7,
        -1,
        2,
        36,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        4,
        2,
        2,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        1,
        20,
        2,
        34,
        -2,
        -3,
        -1,
        2,
        5,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        2,
        7,
        3,
        1,
        1,
        6,
        -3,
        0,
        96,
        -3,
        1,
        8,
        2,
        10,
        -2,
        -3,
        1,
        4,
        2,
        2,
        -1,
        -1,
        -3,
        2,
        2,
        -2,
        -3,
        1,
        10,
        -1,
        2,
        6,
        -2,
        1,
        14,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        8,
        -1,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        8,
        -1,
        2,
        8,
        -2,
        -3,
        1,
        4,
        -2,
        -2,
        -1,
        1,
        6,
        -3,
        -3,
        1,
        7,
        1,
        4,
        2,
        6,
        -2,
        -3,
        1,
        12,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        2,
        6,
        -2,
        -3,
        1,
        7,
        -2,
        -1,
        2,
        6,
        -2,
        4,
        1,
        2,
        6,
        -1,
        -1,
        -3,
        -2,
        -3,
        -3,
        2,
        7,
        -3,
        2,
        6,
        -2,
        -3,
        2,
        7,
        -1,
        -1,
        0,
        286,
        "PTXTsaZOhW8jt_TQLgA3XHX_eZ4oUjCtkQYr6u5lOI9l-VcSSp8X0N-Gs7ltiwZN-IWlkhe2vOkS9iF70AJ5p9cxWTxuSW20PVkvddsh0p5iQG5y1vyaL8yJdKEAQk8AAQACAQEAAgQBCwEAAAQIAgUIAQUAAgIBAQEKuQEBDAEKCA4IAAy6AwYBAAUAAwIEAAEHBwEBAgACBAIACAu5BxEICgIKBf4QuwUBBQQAAQMCAwQHAAEBBhMEAAs",
        0,
        96,
        "I4iFqGRXwqzTxHWfgg8s5xoLWZI92sfMb6_Z4FD5gysT5V3nBinQsCaT4E-wHSU0puP0Ia6vsQX7cpKJoumbaww4i66BQON6x7KFd26Y-wtQGeLyLbUyMt7PyIMED1MJGQsSA70GAQMBAQEAAgsJAAcBAAICAQMEAgcEBrIAAgEHCQAABAQGBgEABQcCdZoCwAb8ooMDEr8DCQEFAQEACgIJFAFrlwIAvAACDQEDCBgFCAUHtAIXAekBABg",
        0,
        96,
        "vFPD1oPCVWBD3HFHO8cY8nB3Lld08zvh6O7tN_DZ--noWM1Sez00HyZKn0e6C7HwEhb25DUhnQJLOKLv_WutBSQOkn_yFk5NgSnbes-u_8shNCGN2ZDmFhHicVkvbXcbDLQOL8ERAgEEAgUSCA3CGgADCAECCQIFDcUKAw4CC8cQGhAHAbsBAQABAQABBAEGAQIAAwEBAAACBQMABAAAAQMAAgADAAMAAQIIBAEDBQACAbQGAwECAQQCBgA",
        0,
        96,
        "6MGhK1VuvW8Qi5idTjUfBGAmiNaS1m9LPw0sLQ4R-z6T7cBUbp3tVhby0G-C8F2YkZifcDrZrVacsPYoj3Os9KobMCl1RYObo_LQBC20kGocg7WTnaAo_uyiriaTP2gGBwECAgICAAwAAgoHtgABAAIDAgECBAMAAAEBAgMJAQEDBQEAAQEAAQIDAAJvlgQDAgIFtREBAhISEbkBBgkCAAYGFBPRjaG1AgABCQIDAAIBAg4HDAYLtw0HBQ0",
        0,
        96,
        "0QGzKjVl_PqMFBbtF5r3U3aWQw3iqMiudPrqMEsFLo4Vh77Xtwn8V2EnE3mgaQo0z-opyZNL_Kj_cE2ImK1ELNr_X5NGQiPSKZWsYG6apq2QI0p7OFFVbCwXaSmFhnkKBwADAwMFxgscC2lYCgAGBwMFBAAHBAQGAwkEuQ4CLr8CAgUGCAcDAgEIBRS_EBzPAggACAEBBzLAIgMPvwIEAQYCAAgAAwIIBAEGAgIEAQkAAQkBAbMAAAABAgE",
        0,
        96,
        "QKIBqIVgLCS_SCvbeGYw4YR1JVVa2l6-bLspjAiJ8ggE1ILQyMNQn7JRG3Kj7cRuNInVCghmfAs08xMeR08GDmRlNN8deRG_fpDqfpe4c22xEA1eZIis_F5-unAAO1MAAAECAQAEAgEDAQMCAAICAAABAgICAQEDAAMDAwEBAAAGAwECAgACAAcBAgECuAUnFAAHtiYFCQYCyAQHF-EEGwAIDMICAAEECwEIAgrcIBIJB9IDBRsEC2BtBSE",
        0,
        96,
        "PMrjQSB3NO5adAo4dhnjwXJSS_8Ya1HpT_L_O5e4nCMr3j_e4JTFfsxtMcaGl3e_wMw6PnylTDvr1ADfqhvkvlpLAKdLMcl50lEMZwlbi9K-ARcySzDLfeKMTbNWC5teWgQCCgYKBQIAAggFBAMFvQUeBggPZ3HnAQAQBgEtugIADwQDAQsHBwEGAgQKYFULCwIECgUACQYAAXCavAQNAgoRANEDJgnPAAIABAEBAAACAAACAQEAAQEDAwA",
        0,
        96,
        2,
        314,
        "Xmz4mtroWQRE0I0DVyDUBgFtUQUAMRpquc19Jl6LNvguqQK9brwAVSw3q5LkZXzZjtAAD8kmwS9nAQACAQEAAAEGAQAAAAEAAwABAAAAAgIAAgEAAAoBAQEGAAUBAQAABN_SBQ4GKcT8qABhB5hpAA",
        6,
        38414,
        1,
        -26737,
        5,
        26736,
        1,
        -28187,
        4,
        28186,
        "loY4xwDDPC4q3Mlt0BKuFGaTeIgAnWNqAPCmbgIFi3w",
        3,
        33771,
        0,
        96,
        "DRgASldNfXwAj84E",
        5,
        40719,
        "Q-k54KcfHUQAJS8qdluya-_ShES06E6rWAgOGXlgBQYV5gECAfgA96dgBgE",
        3,
        39197,
        1,
        -34010,
        6,
        34009,
        1,
        -24424,
        11,
        24423,
        "w4AAefI-VAAe4QD1b4oAiA7RmQCIeABj",
        8,
        40202,
        "6TtVlFow3RY",
        6,
        31809,
        "_VoA4qhZel8bgHkAYxDnG-sq",
        0,
        96,
        "OXyPZ2mujmAumTSXnwEuv-zGnyhfArs9mwH2bBnyGXkRSzZSeYNBQ5LEc78Auk2y8VUJpJZBlV_cNPqk5bjlo4ROrqzRRpAs0VCpMfte7S_lHiG2UZWUGuspVHeNK04AAQYCAQcGAAUBAwkDAgEJAgkC0QsEAhvFAgoDAgcBAQAGCwEEBAEBCNkJBhMCxQMABgQCBA0HCxewCQACAwACAQMCDw4HBAoIvQQB8AIABQEABAAAAQEBAQMAAQQ",
        0,
        96,
        "-cgVSLIPGd2cN4nIpEMFVLoQPqlPKGX1M1FJxfpbJLbkKB2elsDNkaqQuFkTW84gBzaayd6OPl0_9jEObiHWOsQ2RO6r5uvQFUFQ2aYtnYkFu26yzZofIghWbmQNG2gCAwEAAQIFAQIBCgUDAQECAAAAAwMB1AUCAAEEAgIDDc0IBQABBgUAGwy2LNQDAAECDQYBAAUCBgIDBgQOvxQCAA4FCXaTBAjEJQEOAALN_g0HBQUKBgYJuwyYfQk",
        0,
        96,
        "P3o9lsy-vQSC2x8Mhmwj8o4NK9wR8C1WrJRG6dRXWDCWWAsORqpMUpEIaRJbp4aSaazoxEhXYl-3j5wCNYdiSLPmgL1MqYHPhhQjK7FGibQHLDbMKrClDTbfTW8i_4YBAQhpdAMDCgd1mAhgVQUYAAUCFBi0Pc4HAQYEDQIHBADZHwfWCQYFAgATCb8OAiXNEhLZAgEAFwISAAAGCAUCvgIBAgoDAQMFBQoMAw0FAAQAtBQFBQkWCMoBAwo",
        0,
        96,
        "ST9qen43_CZyWYtou_kGuCsTezZuUcJlWv9hlXpsM3fXFcFRz0gpGwYFAiaBJzsOirn31hkEVZIVLDyKehbyICg6ehNCCCQi_6eQHaIGOWf3FxkCjlMT58I0c2qcsXEDCQMECwEDvgEAGwMY1gcGBA332wEHo2MBAxMIBAABEAIEAQEHsCAKGAW8p2sABgUBAgQKBgAHAggEAgHaAQQGEAsA7M4HCAkECATRHwIGFAAACrgCCwMHDAUBCQQ",
        0,
        96,
        "fKplSmggsMY0K_MH5hmrZj1IIMCMWnL5VvjKRsAxDsBJHZTt0M1xYLjSSSRLuFDvkb2hMoNkTm52_lZBplnDFHYNfN5_iQw-0EUR6gMR5lNgUcdhr_izR_czZ7QtFZALBLkCAg4DAgcHAQcECgO8EwICBAECBAABAQITDbkRNLkBDRAQEtACB5GdvC7RABgRAwYTuQMBAQEHBAcBBQUAAgCFfAcDAAQFAAkABQW5GwIDEQkIBgLJBgcNFuE",
        0,
        96,
        "y1Rx1gCHySvDp2Yidsp7Dtx-RduoexPaK5ICKzc6jeYn1zH14Jxxf11gDybiUwBBlqE9mJFgejHt2D1WcupJlBBBK53DwoHB82S5swfW7Cyd6LlHM__KbxueLHVSD3oBAegQAQMAIQIDvQMREgINvgUHAwICAgMACAEBBw0BAwcKA7kNBQUXBg63CwYACBYCAwEADAHHAgEBCwEBAwYODQAEC-YLCgQEvREHAwAOzTjIAAEWBAsABgAaB9A",
        0,
        96,
        "EZNnb5COiXcf0YWq3MkuW40r40zmdhciADQhUKsNgwHf9qI7pEj6J2ObZ9aGd99i1RKPA3LVIwVF72Q-xvCr_1CwEcIcPrzjNHgMZFXVZejX42c4G2c5Ri84_CwTN4XMAwASAAMFCAEMAQMKAQrsxwIBBwUDAwACAQMBAAcAAgMACQIBCAAB2wUGBAEDI84B7Q4dzwUBBQUDAQcFBwgRvwsEAAEAAgEEAgAGAgIJBAECBQILBrtGsgICARA",
        0,
        96,
        "dpMAUiv1bg-V0wkmowwAYXuLrNgHxGka-IboaZLC_lado6sAFN2vKReyMVXzTPxyQaKBA5H13fUAhW6rTWYNx3IVgg3wX9OQMSpplGbNwRfTKjAZ5bPzPdzTENB-LGwRAAMGDwG8GgbiBgIBAgAIAQEFAAkFAwYGBAgHvgQBAAQAAAcABwAKGMYsBMcBDwIAAwMCBwEHAQIDAQMKBwO2BAAADwIBAAQDAwQCAQAAAgABBAUFCAkAuhACCgE",
        0,
        96,
        "fE7lsItU32m8XX8eL8f-egdHgRAlAluI1aqH7eqd7I6LXXzlb5WeQ7Xc09WpCA0ZACPGSCMcxECqs1JaAMUcqF5qlfncAaXyMz4gNDskrogPjNMUPtFkwIw4Fr4PrnYXBAEIAbUABwIDAgEDAwAAAQECBQoFAwEBAAICBAEFBgmx_6peCAMBBAcDBQoACAABAwMCBbkADwkBDgAlwwwHAASEhQcAE7csBBa8DQoEAAAGCQjpCNwCBgwGCgI",
        0,
        96,
        "p2_KViv4oogdBtqaf6O-EOhy5RumG4kA7U3DAxNJ-OfUQw_Ed_araAJmRr3yNki3-sU6SzYVY4HpteTyfrIBaWwZSYFQt-0AdmoqpIj_wBUfryAZyhaV0Bi2aU9KOngODwJiWgwsBAABwiUlA68CAQsCCAABAQgFAAQBFQoBtQkAAwsFAgEBBAIOBQECBMABAwAIBAgSCAICBAAGAAoDy-cBCgMAAAcFCAEDCgYDCQIKsgABAQIAAgADAgE",
        0,
        96,
        "WhpWz8kPAC_GNpDvGPYZAEilWA9ZnEUUeEUt8z8nlA0v7iJKPqAZkKTJoW2bq8JUPJAULnbzu2dCZuHOocYoqIN7FCYx3iQq174vFvYfLFsAAAObaQMACAEECQEDAgAAAQABBwIAAAEAAwEFAAMDt_8CAgIBAAYCAQQGBQUGAAEFCgpjVhAAA_sKARAGH7ECAwAABgEEAgEBAAMCAgI",
        3,
        1,
        "uK_MxBd-QwKqRxXDbI17AQMAAQADAQIB",
        0,
        96,
        "PoMvJ83Qsk5dRHxfcH1BHyb7rJQjR0_5K2dVpSCoSz0POWQBQl8f8gUN3PcPdq7ZDgnuN22DSjMSRgSxzR09S-U7vDsBH2AnLVoThoBC9RdwDb6-iUb8UeK9rB6qVYEAAgQBAgEBBQYBB7cFBAYFAQICAQIBGQAMyQsUGrQAAAABAAAAAQMAAgABAgEBAQABAQEBAQMCAAIAAQMBAAICAwUBAAAAAgIAAwIBAQICAgABAQECAQgBBbSnbpI",
        0,
        96,
        "mJFG8fF0WHn5BNu3Rhono0pfYd2kKId4UouJkJxarBdPJmNsKNjGV1EVITBdD_bkAn83bEsiHgB-7Xw9QV4_yaT0wE__rAVHq2t1wNIm2cQ87M1DRx4d243dD_9nm1ACCgkHBwIABgkNBrcWBwYUyatuAQYUAwPbDCMGtgIAAQQAAQUBAAIAAAACCAIEBAAABAMCBAkBAQIAC8EcGMmkgQMF8AMAhILdAAUBAAEBAgECAQAAAgAKAgcCAAI",
        0,
        96,
        "5SyczxOJxuhS9Fe_rjdeHL90mZO1HARfrfB9O4aXozZMZkqDQkI3rD0velLROIXg0YhtlBiTJ2C56AJvZAHgjp_xfD98-Vf442cOddm_a2R_XwTYetIVDj_Jz-ElaoACAwQBBgIMAboABQIGAAEFAQIIAQwNArsCAQQGAAcDAAkDAwAAAAIDBAEBAgABBAEDAwMCAgUCuAkNAwEBFAMEAQAMCbMUBRMJBggBzwgEiF4CAgUAAgQADQADAQQ",
        0,
        96,
        "VhvyOvGDy4-k7TP2PkA7QiFjWQHQXUKQGIUIyyZvhC1TaP6K985K9BjyQJks2FNTAT5An5TyMQ3sif8IS5EPspuEpQMO419AhloKKjjgPAfZZhboJdynesTFIhRk24AAAQkHvQQZAg0BAnyTxwMCAwEAAQUBAQICBAEBAgABBAAAAQUAAQEACAABBAYAAAIFA7UNCwYPAg0CA8sCByAMCNvoBQcGHQAGCLqndwgb9Qm-BAIBAQECAQEAAgM",
        0,
        96,
        "DT08kxlBwFCp5Be1AY6OqnM6XpaSztUctDyKB15JD6sZ36cJQOgpItEbAC0pB408RrmpmlZOEYhEgZfLd-OlIpepJVzjNau97xqtoMYO-COzbv5hwpbnrVdGnHShH2IAAQEBAAUBAQECAgEBAQACAQIBAAIBAAEBAgIBAAEDAgEEAQABAQAEAAAAAQEBAQG4BQECABICAgMADAPaAgABBQMBAQECAAYDAQQCBAEBAQEFAAcCBQHJJgcDywA",
        0,
        96,
        "afU9ymwo02M7qzmO9Wk3h2GbWC6LHJTYkxX-tA4xeXESezUnxVeKzjjIzwJ3cyR53zpffR-IxSdNggKl4B45SF-ZpJeDc7eTNirUGpS0ESM0BqDv1VNrckGiXyG3vV0XDQbo8x0KAMUAAgIBDwQYCg65BAMDAQIAAAIBAQUBAAEADAQCBgUABQEAAAIAywQEAQIHAgMDCgwEAwoAtwAABQYBBgQBCwQEBAQAAgIAAgMEAWqWygIABfsBAw0",
        0,
        96,
        "cn4ZDpRGyYAxZTWOJY0LxsIoR2PsU1rDIYVN9VOsqAmGnDPLICLcUfnBZhEuUEX484TLxkoBX8nweHMs3uG0p9IL6BFZxz3gK0djPmwsAlIEutjd8BmrP_cZG1dAAfl0AwUNCMQFpp3W4gECBAUCBhAQAQMCAgwAAwQAuwQBAQIBAgcEIwIFBAO8AQcDAg8fAQEDyiYDB8AHAQEIEA0SwwoQK7ELBwYFDiS2AQMGBAUHCwoUAbwPAQoRAxc",
        0,
        96,
        "-1BiakTbemXc_DkJ-z1ZYkMAjeCJSymn6fcIAGpeFYA9VCrhz9jn9WplOqW8Cg7xxzgVLLwAi_mcGkT-pfcOrBGXsdr7OHzsNaL2-YGZ40F3j2RPsMIYAdBqFR4BsAIBCAcDBgkOeZjOmgCEBQIAAQlrVqoAXwMFAwIAAZNwAQMDAQQBAwF_hnqQcJIGBWOgvggGCgcDEQ8CBLIQAQgXzwgHEhkA0SvJAgUDCgrwDOj9AQ",
        3,
        43557,
        "gv9ZoA",
        0,
        96,
        "g9v9JjBgboE98wUdKJH5cgGNewWAiQABDABqoA",
        3,
        24686,
        "puNUmZl3AB7N9R14VEmB0CaU2WeYAL_qVatJN84EYR59TFYiOS8RvrofJd9tsphntZFOq14IB5MAfAkNbpcKvAIBAQGeZZsAagCWcAMAAQAAAop3AQCIeACIfwCBggJ8hXuPBg",
        3,
        27320,
        "Wz9akmej",
        3,
        23717,
        "hf8ZEe4AD_tgDYx4iACcvg",
        3,
        42484,
        "09Hoof9FW2eSdwEDDgA",
        0,
        96,
        "phQpl0biGYdeAKFeAAy4OnNt6jSJukIKmEATII6QPK1SJfOFRBsAQG5t4pZpZpkAjeeKUtgReVw_dOJLLiSzHY4Z7Uv7BFr8g3i76JX19KaHV6yzyLoZEIuoZEKyWPmcBQTIk3gTdQBfoQBkApptAAMAAwACAQABAAEAAoZ7hXsCBAR7AIkIBWqaZp5iAFUCqVkBEwYDBAQDCAMBc48CAQFtmWeeAbYBAAEDAQABAwABAQEFmWgEAAECBAM",
        0,
        96,
        "z9ylKoqbjdRDN8BEsHC5uUmr9DWE-ywmWlDTN4bRv8IAOvOeoi1CDgVeYkVpGGpRASw8SK3h4t6PeY7gIKHVZoMnVWBXKWoAKRM1_WhDCtYA5DQ-fGq_HeKIdz5kXHABAggMAxIDvRAHAB_cBgIEBAjLBwwQAQEJEQYD1QYGAAcFAQPQAQANAQQGAQAEBQICAAIJCgLO-QYCBQfdChEM4gQAFgKEAFcBBwEAAAKeAGQFAgAAlW2TcY94A4U",
        0,
        96,
        "iCaXFqFvUSyRnjhpvNErs0GqBYsf2-kv_8Ev_olS9tpO3c3FA0bEkECJSeXJwiSznQInk0tQ9WdxZjuogY1AJ0y2zUmIY4St9JpiAOyQhUP9LNmKSIYzjEvx-I6fmnoABAACAXiOAgIFaZcJyAoCEQsGwAEBAQUBAwMDCAQBAAMDAQALAwEKBQBmVQEBAQIAAAgAAQUABA0BAQIDAAAEAgMDAQkBAAEFAAC8DQYBAgkJFgi2q3EBBAIPAgM",
        0,
        96,
        "S0lcCB4WXvk5fltBMf6Q9yj-ZBa0kLM4HZ8OF3mvwxplm_XC7IHT7vuUkpvGLAdmH5wEGKPTSlfYH_u86VJ1gyMdgFdcZ3nQKtYAQOE-KAC6c9C-CwXulwBWbaJtkpAGAAHuFrMjJbsCAQMAAAMAAQUBAgkBAQAEAQEOBgcBaZ0CBcomBb0BAAMEAgECBQUIBAIJAwQAAQIBAQIFBwSzAQIAqFwABgADAAACAAEAAgICkm4AknAAAwGMdYs",
        0,
        96,
        "4VQAlI_Um4R7AN1QOZzCQhFCEQfzO85_pGEAN8gAtSggAGwpzZsAjUI8Is8_d28EAIZ7AYR9gwCEBAMEAgAABAACAAABAAJmAF-hchUAeQBYCAOdAHYEDQ1smQM",
        4,
        25672,
        "f44NSyROw8jdbwbBMKfFy0FCgvrnDK1L6_A-o3zlm3Lv7Bi_y1HFuiprZ1iA4g4NCnJeCQEKHwgEuAYZGBEBAcsJJMEQIByyAQEKBgADBQIKAggDAwIBAg",
        0,
        96,
        "cDrgWCTSAFiw9hIoP8WLBr0AAaoAYACgZAIAAQ",
        4,
        39358,
        "Pqb-i1wXFeolJlBcb5UA1PXTYQAJF94ASpL_AS8dnwZBbHzPIhrJT7egfwB6yrqi-WN7CXoADFkjeuu8lXcIQfCdTmeyAB7hWHOh3nIBhnwAhICAhwAAAgF2AJMABGkAnwFgAHcGCQAADMMABAGmWwIDAgQAD4sAhAZ2jQRvngBiAFUBAAkNCSIDBrUKAQAHmQCBf4oJxQI",
        0,
        96,
        3,
        42674,
        "zZvraRRlbSA1UAYEBuSCzdQXcL0LadnkPe6xJNgEj53B7nxTO3yHz75zsf51sOFjshmvWHULpSvOSBOGM3yaK1CwViWjyINoMgazVTpUxtBmB6LhtnA6DTWYyk4ECSfMBAIFAAIAAAUBDQIBAgEBAwUDAQICAAUCCrkDBA8BCgACCwUPBQe-DQMEB-YKCQwBDA64AAUFAAABAwIAAQQDAQMAAQQDh3oBBgIFAAACAQEAAAMFBAQ",
        0,
        96,
        "nPA7XoecAuxVqZWpo5_fZ0EC3mE9TCwG401PxB-_-KiWa75Qkvp8sRFdn2NT15GeFZCDJtbglRx-zzaIyM0x8KCbr56ZfH2KDm9ncTY4tA_UHPYa46dMhb-U4qtIqJa7AwMEBwUBAAYAAg4KBAMQANMJDwm8AAIDBQUEBQIBAgIEAQIGAgUBAQEFAgICAAYJswIGAQkBCQSHfQQBAQIBBAgBAQABAQABA7wAAQEAAQAGAAEDAAICAgYDAQM",
        0,
        96,
        "TtEPBxgg2T4hGMjezwr1U44Iz14QsugibcAKZfW16V3YoIDeeHxPxtT7ipMXrhjSetalbEmJQ3QENFepAYVpINncfyc2Pr-C7G48ICsGfHFAz7i657OOHI2NZVPlT3EDAQAAAQUAAAADDAUAAwABAQICAAG5EAALCQQBAtYJAhEBDBsEA8UBI8cAAAIABAUCAwAAAQEDAgAAAQABAgEBAQEAAQACAAMAAgIBAQEAAgEFCAACBQAAAQABBAA",
        0,
        96,
        "XKULJ1rqp_gBbEPeL42-oOxC-ktI1jahDv2Dd4TdiOFWPiIbV7j-I385JRdY-H1Ef48bA4RAdAFHZCsWc6ivatnnnkx1V5kP6TerD5SxR4ZDCW8GEbppA1T_E1mUOZcBB7MAAwMGAQEDBQcKAgYEAwIEAwUAAQEHsAIAAQQJAAQBAQEAAAEBAAEGAAIAAQIDAgAAAQACAAEBAgUBBAADAQIAAQUABskXEQbIAfcPEd0LBAEBBwUHBgMAAQM",
        0,
        96,
        "KgpImTf_lcCDPtATP8qC5qX9lVBJRPuC0784vUkXQikopsS1KXV8u19J6hmo_RwD8YsoqyQ2xAEmC13jHDtVH2JzPv5TVTMBK8RThq9dj9U4I-9v8O0ztYplkL5Cno4ABQG7CAYBBRzPAQABCSfUAAEEAgIBCAEAAQQBAQEBAwIHAQAABQQEAAMBAQEBAAMF4QLTAgAGBAEKBAMBAQIEBQ4IAAYD6ssAOgnCF_8DGNQJBfwOBQAJBgcCwQU",
        0,
        96,
        "q4QPlikFZ7-4kSIVrv05kbg_Iw3BiF_wqRlgc28HubOBJB0cIo_MoLnyJgEhLeigixuaOLldJzxsWiIT3TNnopYZxIF6tQ-TfGz43k80d_cqqBBJ_OEgsXXn-V-FUVQDAAgEAAEBAAEBAAQBAAMIAQEABAMBAAEABQNvlAAD5gQABALVAAMLAQIAAgECAgEFAQABAAEBAAIFAAMEAwICAgEBAwMAAbgEBgEECgwBBAEHBQYBAtYCkl4YDhI",
        0,
        96,
        "9s_uPJGPg4apFY9-MkJmzmNKgKPa9AFDqk_qRf42wTHpTW8v5QFvcpI77KUGRgC-1bXeAKCxLLgDchdTuwqjj8MprSlrKvZt4wpxpR985fg6zyeAN4SOJkSlLZRqYJMDyQIO3wEBAwIIAA4ADQN-lQAC0wETAxkBC8ULAgMABgIC_gINAgcFALkJCQMW0wMFCQAABBURAMUAAgMFBAECBAEAAAMFAQQDBAcBAQHMBwQABAQVBQYCDADAFhQ",
        0,
        96,
        "rBf2AZfG4lTlQpy4HrImU-lV_lsjY1SQs-cDMJnqm4o9K2Zv-T-kMfmTMurjK2ot55NMpzwfn4EmFEhbn1dg2jfgcN9V4ICDhEMJhYQpQruVWfAFRy91SGFoq-9WxozFCAcmyqlZCgUBAAIBCQgLDQgAuAUCBAQHCAEGBwgDBwICAQQBAboDAQoFCw4SAAW8DBABCAIFAA4AzgEFBQ8DAhMCA88IBxMDBw0EX1gUBwEPDQYACrgAAg0BAAY",
        0,
        96,
        "EkfaXJM2owzDOojhXHP_OALcKCIUDRvpKPf_3XpWOXeartze3DK0XSr9Z-ubIOplaaVMThDvbaXYVBQ4UHMHgUBa1gNKAJxWd2SVlBqDFxQZA7YzrWiatVtqGTwATWkAAQYBBwEAAAEGAgABAgcBBAAAvgcbBhAC0gQIKcMFAwUBAxoCBQ3S7A0K8QoBBgABBAgDCQIGAwICAAACAAADBAKyJwQBAQADBgoAAALWAwvdFjezDg0bAQDYIQM",
        0,
        96,
        "BdBi-gH6WFV5q-a15dWSgU_bWjA3I5u_9IUFLiYI-RUfbLgufTNyhbRyrOme9H0nvFjOM64ssvLvogu1nkcfTLnqzZlv9kpigl8e3wpwK04m8DeEVqnfiHHjLTIV3o3GAQIEAhQPAQEADAQJA7P-BQ0O7vMBBQcCAggEAQQEAAEEAAMAAgIFCQcDBrMARvHFGQjgDAwFAQcEGQL08gHl7wYBAwEHAgAFAhkUAwC3AwICo2iYagIBCAAFABY",
        0,
        96,
        "OBi0X-FRswlUDdnUwHZlNGyp2I3Ze12TZeKjOfUqOul_La8F8ekAUsLc7HJJwQ7uUBaO1XYeqOvFsqrVOD7eVOh5GjIbXIrkrZUiTHxqW-0J_UI1LTsMHTzImsX8apTAAgEIAgoFAA0NzyjiFAkMzAwF8gMQjIvMAgYHAQoBAA8FAgsDCGJqC_UB7AMDM9cHknsGAhPIERgIBwi4CQAJLgvGESPCAwMFAgADBQEFAgQHAwsLugUQCwIYAwM",
        0,
        96,
        "KkCBXhyakcBD48ywGW8VzyBqrmWwj_EFfyAAY19rnLMIPFxHyvVMfid4NoJL0ey8BwF2cwj_EoQVo7DahEqAq1CuglDahPjeEpOzbigz9ADth-zo_8Xo34X_EE38fpa7AhDsBgsFBwEFAAgPA9MQARHg7gESEAkCAhEHA_LLBwkdBsoHAwABBhsFEAG5BAAAAQADBwICAAGXcgEIAwgBAQIABAEHAgYDwwgACgKIVQMNAgYDBQUFDwQMAAI",
        0,
        96,
        "wV0zo1JdBc0uBvv808L2AogG_5UoureesezOSVBouGeCoSHuWY_N9rum18OfHZUkY2XKgHY6mqAAvYKe0bgtjKomMPkijTXaAY6_CRG_L4dFZuT3EFpE1dNEqAhijlQm7yECDAHGAxMBEggGvQwADQcCAAYHF7VCvgEEBgUIBggPBAUEBwW8AysFEr4FAAUHAwABDwAWAAEBuz3CAwABABUDEAUQBAi2ACIQDwABuAEKAQMDAgUBBAIRAQI",
        0,
        96,
        2,
        30685,
        "BZ-vXd_GDkkUrv-r1emOdJpqygV53WHW9wReZZw3LukJTUG5S7vVgEOEVnRirP2qav1qHzHRYo-_2DREKiP1HsATGrfXZiXhIsvAyhNz6b5AOn8LAZosYHebzHmYtgIEAwICAAYIBAMXAgEABgkBuBboDgkcBcYGAh0eBgIAAL0CLgTXCQkb3SsEvxkbCrgNAwIFBgQDAAAEAAYAAQQGcpIGBsMfDhDC9QQGAwcKBQ8AAg8GtgMBBQ",
        0,
        96,
        "Yl8LNkpe4lZ_4Fe-ppkABMXoiIZLpfBk28JD6VgkgjdxDhHBXIN9ZYahm0sIc3JUNIWyyG1TwsTEU44QFALyQVNka0Rg4rTnRgACutw0tFNFdFatLHOSLtp1eDQwCV8NAgIAAAECAQ8EAQgAAwa4DgEBBR8JAwa3AAYEAAEDAwMABAAFAgABAAEAAAECAgAAAgMDAgICAgACAAEEAQcFAMgCL8kMBwEGJ8QBG9kLDQABAw0JBBO2AQcPBgU",
        0,
        96,
        "jTDyPYHPZsuW6DaOAK_MYbVV1Cc3hQPtxUtKV3vkuxWVbAKIJVtbpKg5G_YAYBudaZjpT-o5ZSoE-Ts1a64cjtcxYm6cmFG_wfn_U3Wf0xu-7iPUmOmX1uo8Q9XtOHkACQEHAQELY2oBEwAC1AcEAgMCAwj7AgYDAwkTCgLRAQUZCbwNAQEAAQAFAAMDAgABAgMCBQEHBAkGCLUDCAEBAAEFAQMDAgEDCwMCAwQCxiHoDyrAAgUKAAECBQA",
        0,
        96,
        "O3jA12FpgHMtTDt5TLAodifVF3BpNYprtGJ0H_7cxeYXTyeXYzCavakroFIokJoA_OmpTq4RLcHYQw10PC11jQ4JHAjxN8yXMs0Hvc5hHhwCjP6YLIeyHwDs_1ixvXIOEQm1AQMBAAEACQEICgIdwgAGABkAABQF3B_QEQsTzwIW9AAEAwsZBQ-xFQwFEdorErQAAhoTHsgFBQXfCCEN4QAA6QwNEgPOAQQBAAMCAwMAAQQACwAAAQcBBQs"
      ],
      "iso-2022-jp-katakana": [12290, 9, 0, -13, 249, -10, -82, 1, 1, 1, 1, 57, 1, 1, -37, 56, -91, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 3, -89, 0],
      "gb18030-ranges": [0, 128, 36, 37, 2, 4, 7, 9, 5, 6, 31, 32, 8, 10, 6, 9, 1, 3, 4, 6, 3, 4, 1, 3, 1, 2, 4, 5, 17, 18, 7, 8, 15, 16, 24, 25, 3, 4, 4, 5, 29, 30, 98, 99, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 28, 29, 87, 88, 15, 16, 101, 102, 1, 4, 13, 14, 183, 200, 1, 8, 7, 24, 1, 8, 55, 56, 14, 78, 1, 2, 7102, 7103, 2, 6, 1, 3, 2, 4, 7, 9, 9, 10, 1, 3, 1, 2, 5, 6, 112, 113, 86, 87, 1, 2, 3, 4, 12, 13, 10, 11, 62, 74, 4, 14, 22, 26, 2, 6, 110, 111, 6, 7, 1, 2, 3, 4, 4, 5, 2, 6, 2, 3, 1, 2, 1, 6, 2, 3, 5, 9, 5, 6, 10, 11, 3, 4, 5, 6, 13, 15, 2, 6, 6, 8, 37, 38, 3, 4, 11, 12, 25, 26, 82, 83, 333, 343, 10, 50, 100, 176, 4, 40, 13, 28, 3, 6, 10, 12, 16, 18, 8, 10, 8, 10, 3, 4, 2, 4, 18, 22, 31, 33, 2, 3, 54, 55, 1, 2, 2110, 2111, 2, 3, 3, 4, 2, 4, 10, 11, 15, 16, 2, 3, 3, 4, 4, 5, 2, 4, 3, 4, 14, 15, 293, 305, 4, 8, 1, 20, 5, 7, 2, 11, 20, 21, 2, 85, 7, 11, 2, 88, 5, 8, 6, 43, 246, 256, 7, 8, 113, 114, 234, 236, 12, 15, 2, 3, 34, 35, 9, 10, 2, 4, 2, 3, 113, 114, 43, 44, 298, 299, 111, 112, 11, 12, 765, 766, 85, 86, 96, 98, 14, 15, 147, 148, 218, 219, 287, 288, 113, 114, 885, 886, 264, 265, 471, 472, 116, 117, 4, 5, 43, 44, 248, 249, 373, 374, 20, 21, 193, 194, 5, 6, 82, 83, 16, 17, 441, 442, 50, 51, 2, 3, 4, 6, 1, 3, 20, 21, 3, 4, 22, 24, 703, 704, 39, 44, 111, 118, 148, 149, 81, 20983, 14426, 18374, 1, 92, 1, 31, 13, 46, 1, 4, 5, 6, 7, 8, 4, 6, 4, 6, 8, 9, 7, 8, 16, 18, 14, 15, 4295, 4296, 76, 77, 27, 28, 81, 82, 9, 10, 26, 30, 1, 2, 1, 3, 3, 4, 6, 9, 1, 3, 2, 5, 1030, 1032, 1, 19, 4, 14, 1, 5, 1, 15, 1, 5, 149, 243, 129, 135, 149606, 26],
      gb18030: [
        1,
        19970,
        3,
        1,
        1,
        8,
        -2,
        1,
        4,
        3,
        7,
        -1,
        -2,
        -2,
        2,
        4,
        -1,
        -1,
        -1,
        -1,
        1,
        4,
        3,
        3,
        -1,
        -1,
        -3,
        1,
        6,
        -3,
        -1,
        2,
        2,
        4,
        6,
        2,
        1,
        6,
        1,
        -2,
        10,
        1,
        7,
        1,
        -1,
        -2,
        1,
        5,
        2,
        5,
        -1,
        3,
        2,
        1,
        4,
        1,
        6,
        3,
        4,
        -2,
        4,
        1,
        3,
        2,
        1,
        9,
        -3,
        2,
        2,
        -1,
        3,
        7,
        -3,
        -1,
        2,
        3,
        -1,
        3,
        3,
        -1,
        -2,
        3,
        3,
        -1,
        -1,
        -1,
        7,
        1,
        2,
        2,
        5,
        5,
        2,
        5,
        -3,
        -1,
        2,
        4,
        3,
        2,
        -2,
        -1,
        -1,
        -1,
        -1,
        -1,
        5,
        2,
        2,
        1,
        6,
        1,
        1,
        5,
        -1,
        -1,
        2,
        10,
        -3,
        -1,
        2,
        1,
        2,
        1,
        2,
        2,
        -2,
        4,
        1,
        -2,
        3,
        2,
        3,
        2,
        -2,
        -1,
        -1,
        -1,
        2,
        1,
        2,
        1,
        3,
        1,
        -1,
        2,
        1,
        2,
        1,
        -1,
        1,
        6,
        -1,
        5,
        2,
        9,
        1,
        3,
        1,
        4,
        3,
        3,
        1,
        5,
        4,
        -2,
        -1,
        1,
        4,
        -1,
        2,
        1,
        -1,
        2,
        3,
        -3,
        -1,
        4,
        1,
        -1,
        3,
        1,
        13,
        1,
        -2,
        2,
        1,
        -1,
        3,
        1,
        -3,
        2,
        1,
        -1,
        3,
        1,
        -2,
        -3,
        11,
        3,
        -1,
        -1,
        4,
        1,
        3,
        1,
        3,
        2,
        -1,
        5,
        2,
        4,
        1,
        -1,
        8,
        1,
        6,
        1,
        9,
        1,
        3,
        2,
        2,
        1,
        4,
        3,
        2,
        1,
        4,
        1,
        21,
        1,
        -1,
        -1,
        2,
        3,
        5,
        1,
        7,
        1,
        19,
        2,
        6,
        1,
        3,
        1,
        11,
        1,
        4,
        2,
        4,
        3,
        -1,
        5,
        1,
        10,
        1,
        3,
        2,
        6,
        1,
        14,
        1,
        29,
        1,
        -3,
        1,
        4,
        -2,
        -1,
        3,
        1,
        2,
        1,
        3,
        3,
        -1,
        5,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        1,
        4,
        -2,
        1,
        7,
        2,
        3,
        2,
        3,
        2,
        1,
        2,
        2,
        4,
        2,
        2,
        1,
        -3,
        -1,
        3,
        2,
        -1,
        -1,
        5,
        2,
        2,
        2,
        1,
        5,
        3,
        3,
        2,
        3,
        3,
        1,
        -1,
        -2,
        -1,
        2,
        2,
        -1,
        9,
        1,
        -1,
        2,
        1,
        2,
        2,
        6,
        1,
        -1,
        -1,
        2,
        2,
        -1,
        -2,
        1,
        6,
        2,
        5,
        -3,
        2,
        1,
        2,
        2,
        3,
        2,
        1,
        6,
        2,
        1,
        3,
        1,
        3,
        1,
        -2,
        -1,
        -2,
        2,
        1,
        2,
        1,
        1,
        6,
        -1,
        6,
        5,
        -1,
        2,
        2,
        2,
        2,
        -1,
        5,
        1,
        -1,
        2,
        1,
        3,
        1,
        -1,
        -1,
        4,
        2,
        2,
        1,
        10,
        1,
        -1,
        -1,
        5,
        2,
        7,
        1,
        2,
        1,
        7,
        1,
        -1,
        4,
        7,
        3,
        6,
        10,
        3,
        3,
        2,
        3,
        1,
        -1,
        -1,
        4,
        1,
        -1,
        3,
        1,
        -1,
        6,
        1,
        4,
        1,
        11,
        1,
        8,
        1,
        3,
        2,
        4,
        3,
        -2,
        4,
        1,
        -1,
        4,
        2,
        -3,
        2,
        2,
        2,
        1,
        -2,
        2,
        1,
        3,
        1,
        3,
        1,
        10,
        1,
        2,
        3,
        -2,
        -1,
        -1,
        -1,
        3,
        4,
        -2,
        -3,
        2,
        3,
        -1,
        -1,
        1,
        7,
        -2,
        -1,
        2,
        1,
        1,
        4,
        -3,
        -2,
        4,
        1,
        2,
        1,
        -1,
        2,
        3,
        -1,
        7,
        3,
        2,
        1,
        -1,
        2,
        1,
        -1,
        2,
        1,
        -2,
        -2,
        4,
        2,
        7,
        1,
        4,
        1,
        3,
        1,
        -1,
        5,
        2,
        3,
        6,
        2,
        1,
        -1,
        1,
        4,
        3,
        1,
        2,
        2,
        1,
        4,
        1,
        12,
        1,
        5,
        3,
        3,
        -1,
        -2,
        -1,
        -3,
        1,
        8,
        3,
        3,
        -1,
        1,
        5,
        2,
        1,
        1,
        4,
        1,
        5,
        -2,
        2,
        2,
        -2,
        -2,
        -1,
        2,
        1,
        2,
        1,
        -1,
        -1,
        4,
        2,
        -1,
        1,
        8,
        5,
        2,
        -1,
        -1,
        -1,
        8,
        1,
        -3,
        2,
        4,
        2,
        3,
        -1,
        -1,
        -1,
        4,
        1,
        -2,
        -3,
        -1,
        2,
        3,
        -3,
        5,
        1,
        -2,
        1,
        8,
        -1,
        -1,
        3,
        2,
        2,
        1,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        4,
        1,
        10,
        -1,
        -2,
        5,
        4,
        2,
        6,
        3,
        2,
        6,
        2,
        -1,
        -2,
        -1,
        4,
        1,
        -2,
        5,
        1,
        2,
        3,
        6,
        1,
        4,
        1,
        -1,
        2,
        3,
        2,
        1,
        -1,
        -1,
        1,
        4,
        3,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        -2,
        2,
        1,
        5,
        2,
        4,
        1,
        5,
        2,
        4,
        1,
        2,
        1,
        2,
        4,
        -1,
        6,
        3,
        2,
        4,
        -2,
        -1,
        2,
        5,
        3,
        5,
        -1,
        2,
        1,
        3,
        1,
        2,
        2,
        -2,
        7,
        1,
        9,
        1,
        -1,
        -1,
        -1,
        -1,
        -1,
        -1,
        5,
        2,
        3,
        2,
        2,
        1,
        3,
        2,
        1,
        4,
        5,
        1,
        -2,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        3,
        2,
        1,
        -2,
        -1,
        5,
        1,
        -2,
        6,
        2,
        2,
        2,
        -1,
        8,
        2,
        2,
        1,
        2,
        1,
        3,
        2,
        2,
        2,
        4,
        1,
        3,
        2,
        -2,
        -1,
        2,
        1,
        -1,
        3,
        1,
        12,
        1,
        5,
        3,
        2,
        1,
        2,
        3,
        5,
        1,
        -1,
        3,
        1,
        4,
        5,
        4,
        1,
        4,
        1,
        8,
        2,
        7,
        2,
        3,
        2,
        15,
        1,
        11,
        1,
        7,
        1,
        4,
        1,
        13,
        1,
        9,
        1,
        2,
        1,
        2,
        1,
        -2,
        1,
        6,
        6,
        1,
        -1,
        2,
        1,
        2,
        2,
        3,
        2,
        2,
        2,
        3,
        3,
        -2,
        -1,
        17,
        3,
        2,
        1,
        3,
        1,
        4,
        1,
        -3,
        2,
        5,
        5,
        1,
        2,
        3,
        -1,
        -1,
        4,
        1,
        2,
        1,
        -1,
        5,
        6,
        2,
        1,
        2,
        8,
        -1,
        -1,
        1,
        4,
        -1,
        3,
        1,
        2,
        1,
        3,
        2,
        5,
        2,
        4,
        5,
        5,
        2,
        7,
        2,
        4,
        1,
        1,
        5,
        -2,
        -1,
        -1,
        3,
        2,
        -1,
        3,
        1,
        9,
        1,
        7,
        2,
        2,
        1,
        2,
        2,
        -1,
        2,
        2,
        2,
        3,
        -1,
        3,
        2,
        8,
        1,
        -1,
        4,
        1,
        3,
        1,
        2,
        3,
        2,
        1,
        -1,
        3,
        1,
        3,
        2,
        -1,
        3,
        1,
        3,
        1,
        3,
        1,
        4,
        1,
        -1,
        2,
        2,
        5,
        1,
        5,
        1,
        4,
        1,
        14,
        1,
        7,
        1,
        3,
        2,
        2,
        1,
        3,
        1,
        5,
        1,
        6,
        1,
        5,
        1,
        17,
        2,
        -1,
        -2,
        -1,
        3,
        1,
        8,
        1,
        5,
        2,
        3,
        2,
        8,
        2,
        18,
        2,
        4,
        1,
        3,
        1,
        11,
        1,
        3,
        1,
        14,
        1,
        6,
        1,
        -2,
        -1,
        2,
        1,
        2,
        1,
        2,
        1,
        8,
        1,
        -1,
        2,
        1,
        5,
        1,
        -1,
        4,
        1,
        2,
        3,
        -2,
        2,
        1,
        4,
        1,
        -2,
        -1,
        -3,
        -3,
        2,
        1,
        2,
        1,
        1,
        4,
        4,
        1,
        -2,
        2,
        1,
        -3,
        2,
        1,
        -2,
        2,
        1,
        1,
        5,
        5,
        1,
        -1,
        2,
        1,
        13,
        1,
        -2,
        -1,
        3,
        2,
        3,
        1,
        1,
        4,
        -3,
        2,
        1,
        4,
        1,
        2,
        2,
        -2,
        4,
        1,
        4,
        1,
        2,
        3,
        2,
        4,
        2,
        2,
        6,
        1,
        -1,
        2,
        1,
        7,
        1,
        3,
        1,
        4,
        2,
        2,
        5,
        -2,
        -1,
        5,
        2,
        -1,
        2,
        1,
        3,
        1,
        12,
        1,
        -1,
        3,
        1,
        -1,
        -1,
        2,
        7,
        4,
        1,
        -1,
        4,
        1,
        3,
        1,
        2,
        1,
        2,
        2,
        -1,
        3,
        1,
        7,
        1,
        -2,
        -1,
        5,
        1,
        3,
        1,
        5,
        1,
        2,
        1,
        10,
        2,
        4,
        1,
        7,
        1,
        4,
        1,
        2,
        1,
        9,
        1,
        2,
        4,
        4,
        1,
        18,
        1,
        7,
        1,
        14,
        2,
        7,
        1,
        -2,
        2,
        1,
        5,
        1,
        2,
        1,
        6,
        2,
        2,
        1,
        5,
        1,
        -1,
        -1,
        -1,
        3,
        1,
        3,
        1,
        -2,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        23,
        1,
        12,
        1,
        26,
        2,
        -1,
        2,
        1,
        8,
        1,
        15,
        1,
        -2,
        -3,
        1,
        7,
        2,
        1,
        2,
        5,
        -2,
        3,
        1,
        -2,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        -2,
        -3,
        -3,
        2,
        2,
        3,
        1,
        -1,
        -1,
        1,
        8,
        3,
        7,
        4,
        2,
        2,
        1,
        1,
        4,
        3,
        2,
        2,
        3,
        -1,
        4,
        4,
        3,
        1,
        -1,
        9,
        2,
        -3,
        2,
        1,
        2,
        2,
        5,
        1,
        -1,
        7,
        1,
        2,
        5,
        -1,
        2,
        1,
        -1,
        2,
        1,
        4,
        2,
        -1,
        2,
        1,
        -3,
        -1,
        -1,
        4,
        2,
        -1,
        -2,
        4,
        1,
        4,
        1,
        2,
        1,
        3,
        1,
        2,
        11,
        2,
        1,
        2,
        4,
        3,
        4,
        3,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        7,
        2,
        -2,
        7,
        1,
        4,
        2,
        -1,
        5,
        2,
        3,
        1,
        2,
        2,
        2,
        2,
        -1,
        5,
        7,
        5,
        2,
        -1,
        3,
        3,
        -1,
        -1,
        -1,
        4,
        2,
        -1,
        -1,
        2,
        1,
        6,
        1,
        6,
        1,
        6,
        1,
        7,
        1,
        2,
        1,
        -3,
        -1,
        2,
        1,
        2,
        1,
        10,
        1,
        6,
        1,
        2,
        2,
        6,
        2,
        5,
        1,
        -1,
        4,
        1,
        2,
        1,
        5,
        1,
        -1,
        -2,
        3,
        1,
        5,
        2,
        8,
        1,
        8,
        2,
        2,
        1,
        11,
        3,
        2,
        1,
        -1,
        11,
        1,
        -1,
        2,
        2,
        4,
        1,
        13,
        1,
        22,
        1,
        3,
        1,
        25,
        1,
        13,
        1,
        7,
        1,
        13,
        1,
        -1,
        2,
        2,
        2,
        2,
        1,
        5,
        2,
        1,
        -2,
        2,
        4,
        5,
        1,
        2,
        2,
        -3,
        -2,
        3,
        1,
        2,
        1,
        2,
        3,
        -3,
        8,
        6,
        5,
        2,
        2,
        2,
        5,
        1,
        2,
        2,
        4,
        3,
        -1,
        6,
        2,
        7,
        1,
        5,
        2,
        2,
        1,
        2,
        1,
        15,
        2,
        -3,
        -1,
        -1,
        1,
        4,
        3,
        2,
        -1,
        2,
        2,
        3,
        2,
        -3,
        1,
        5,
        -2,
        -1,
        4,
        3,
        5,
        3,
        5,
        1,
        -1,
        4,
        5,
        10,
        1,
        6,
        2,
        2,
        3,
        4,
        1,
        12,
        1,
        -1,
        9,
        1,
        -1,
        2,
        2,
        3,
        1,
        3,
        7,
        -1,
        3,
        2,
        -1,
        -1,
        -1,
        -1,
        2,
        2,
        3,
        1,
        4,
        2,
        -3,
        2,
        2,
        -1,
        -1,
        7,
        1,
        -2,
        3,
        1,
        15,
        1,
        -1,
        -2,
        4,
        4,
        3,
        1,
        -2,
        -1,
        2,
        1,
        -2,
        2,
        2,
        -2,
        3,
        1,
        -1,
        -1,
        3,
        2,
        -3,
        -2,
        3,
        6,
        -1,
        2,
        1,
        -1,
        2,
        3,
        4,
        1,
        6,
        1,
        -1,
        2,
        1,
        6,
        2,
        -1,
        4,
        1,
        5,
        2,
        2,
        4,
        2,
        1,
        -2,
        3,
        4,
        3,
        4,
        2,
        1,
        2,
        2,
        2,
        1,
        2,
        1,
        -2,
        2,
        2,
        3,
        1,
        2,
        1,
        2,
        1,
        -1,
        3,
        10,
        2,
        1,
        2,
        3,
        -1,
        2,
        3,
        -1,
        2,
        3,
        3,
        2,
        3,
        7,
        5,
        1,
        5,
        1,
        2,
        2,
        -1,
        7,
        3,
        -1,
        2,
        1,
        -1,
        2,
        1,
        3,
        1,
        2,
        2,
        4,
        1,
        2,
        3,
        1,
        7,
        2,
        2,
        2,
        1,
        -1,
        1,
        6,
        3,
        1,
        4,
        2,
        2,
        1,
        4,
        2,
        -1,
        -1,
        3,
        1,
        -2,
        -1,
        2,
        2,
        2,
        1,
        -1,
        2,
        1,
        -3,
        -1,
        -2,
        3,
        1,
        2,
        1,
        8,
        2,
        3,
        2,
        5,
        2,
        3,
        1,
        2,
        1,
        -1,
        -1,
        -2,
        5,
        2,
        1,
        4,
        2,
        6,
        -2,
        2,
        1,
        5,
        2,
        4,
        2,
        -1,
        3,
        2,
        5,
        3,
        4,
        1,
        4,
        1,
        2,
        2,
        -2,
        3,
        2,
        19,
        1,
        8,
        1,
        -1,
        -1,
        -1,
        2,
        1,
        3,
        1,
        7,
        1,
        4,
        1,
        4,
        1,
        7,
        2,
        4,
        1,
        -1,
        19,
        1,
        2,
        1,
        5,
        1,
        8,
        1,
        9,
        1,
        2,
        3,
        10,
        1,
        6,
        1,
        3,
        1,
        5,
        1,
        -1,
        5,
        2,
        -2,
        17,
        1,
        14,
        1,
        9,
        1,
        6,
        1,
        -1,
        -1,
        2,
        9,
        1,
        4,
        3,
        2,
        -1,
        -2,
        4,
        2,
        -1,
        -1,
        4,
        1,
        2,
        2,
        5,
        1,
        1,
        5,
        3,
        1,
        -3,
        2,
        4,
        3,
        4,
        2,
        1,
        7,
        1,
        2,
        1,
        -2,
        2,
        8,
        2,
        1,
        2,
        1,
        2,
        1,
        -1,
        3,
        3,
        4,
        1,
        6,
        2,
        -3,
        1,
        4,
        3,
        2,
        1,
        4,
        2,
        2,
        2,
        1,
        4,
        2,
        3,
        1,
        3,
        1,
        -1,
        -3,
        2,
        1,
        -1,
        1,
        7,
        -3,
        -1,
        -3,
        2,
        7,
        2,
        1,
        -2,
        2,
        5,
        1,
        4,
        -1,
        -2,
        4,
        2,
        1,
        4,
        4,
        2,
        4,
        3,
        2,
        1,
        4,
        1,
        3,
        1,
        -2,
        2,
        9,
        -1,
        3,
        2,
        2,
        1,
        6,
        1,
        2,
        2,
        4,
        1,
        -2,
        2,
        2,
        -1,
        4,
        6,
        8,
        1,
        -2,
        3,
        3,
        -1,
        3,
        1,
        2,
        2,
        4,
        1,
        2,
        2,
        4,
        2,
        -1,
        4,
        1,
        1,
        4,
        -1,
        -3,
        3,
        1,
        -1,
        7,
        1,
        -1,
        -2,
        -1,
        1,
        4,
        -3,
        2,
        1,
        2,
        2,
        -2,
        -1,
        -1,
        5,
        1,
        -1,
        2,
        1,
        3,
        1,
        1,
        4,
        3,
        1,
        7,
        1,
        -1,
        -2,
        5,
        1,
        2,
        2,
        4,
        1,
        -1,
        -1,
        -1,
        4,
        1,
        -1,
        2,
        4,
        5,
        1,
        2,
        2,
        2,
        2,
        6,
        2,
        -2,
        -1,
        4,
        2,
        3,
        1,
        -1,
        6,
        2,
        5,
        1,
        2,
        1,
        -1,
        -1,
        2,
        1,
        1,
        5,
        7,
        1,
        -1,
        3,
        1,
        5,
        1,
        8,
        1,
        -1,
        3,
        1,
        10,
        1,
        7,
        3,
        -1,
        -2,
        9,
        1,
        2,
        2,
        2,
        2,
        4,
        1,
        5,
        1,
        4,
        1,
        2,
        1,
        -3,
        4,
        1,
        -1,
        -2,
        -1,
        3,
        1,
        -1,
        2,
        1,
        7,
        1,
        -2,
        -1,
        4,
        1,
        5,
        2,
        3,
        1,
        -1,
        -1,
        25,
        1,
        8,
        1,
        8,
        1,
        5,
        1,
        12,
        1,
        5,
        1,
        2,
        1,
        4,
        2,
        -3,
        -2,
        2,
        1,
        5,
        2,
        2,
        1,
        2,
        2,
        2,
        1,
        -1,
        3,
        1,
        2,
        2,
        -1,
        -1,
        3,
        2,
        2,
        2,
        4,
        1,
        3,
        2,
        -1,
        -1,
        2,
        1,
        15,
        1,
        3,
        1,
        3,
        2,
        -2,
        3,
        1,
        -1,
        -1,
        2,
        2,
        -1,
        2,
        1,
        -2,
        -1,
        -1,
        -1,
        -1,
        8,
        2,
        2,
        1,
        3,
        2,
        -1,
        4,
        4,
        -2,
        2,
        2,
        3,
        1,
        8,
        2,
        -1,
        2,
        1,
        2,
        5,
        4,
        6,
        2,
        2,
        5,
        1,
        -1,
        2,
        2,
        3,
        1,
        -1,
        -1,
        3,
        2,
        3,
        3,
        3,
        1,
        "$9",
        2,
        21,
        5,
        3,
        -1,
        2,
        1,
        -1,
        7,
        1,
        2,
        2,
        2,
        1,
        2,
        6,
        4,
        1,
        -1,
        2,
        1,
        -1,
        -1,
        5,
        1,
        3,
        3,
        -1,
        2,
        2,
        3,
        1,
        3,
        1,
        -1,
        2,
        1,
        4,
        1,
        4,
        1,
        4,
        1,
        5,
        2,
        9,
        1,
        5,
        2,
        5,
        1,
        4,
        1,
        4,
        1,
        26,
        1,
        -1,
        8,
        3,
        2,
        1,
        6,
        1,
        -1,
        2,
        3,
        -1,
        2,
        1,
        -1,
        7,
        3,
        1,
        4,
        2,
        1,
        3,
        1,
        -2,
        3,
        1,
        -1,
        -1,
        6,
        1,
        -1,
        -1,
        1,
        4,
        -1,
        2,
        1,
        4,
        2,
        2,
        1,
        2,
        1,
        -1,
        2,
        2,
        -1,
        2,
        2,
        -1,
        1,
        4,
        2,
        1,
        5,
        1,
        -1,
        3,
        4,
        2,
        1,
        2,
        3,
        -1,
        -2,
        -2,
        -1,
        4,
        1,
        -1,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        4,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        3,
        3,
        -2,
        -1,
        -2,
        -2,
        -1,
        2,
        2,
        -1,
        8,
        4,
        -1,
        10,
        2,
        3,
        6,
        -3,
        -3,
        -1,
        2,
        1,
        3,
        1,
        2,
        1,
        2,
        1,
        -3,
        8,
        2,
        -1,
        4,
        2,
        -1,
        1,
        6,
        -2,
        -1,
        2,
        1,
        5,
        2,
        3,
        1,
        7,
        1,
        7,
        2,
        3,
        2,
        2,
        3,
        -3,
        1,
        7,
        -3,
        -1,
        -1,
        -2,
        10,
        3,
        1,
        10,
        8,
        1,
        -1,
        9,
        2,
        -1,
        -1,
        8,
        2,
        3,
        1,
        3,
        1,
        10,
        1,
        3,
        1,
        4,
        3,
        -1,
        2,
        2,
        -1,
        10,
        1,
        -1,
        6,
        1,
        -1,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        2,
        1,
        10,
        1,
        -1,
        3,
        2,
        3,
        1,
        -2,
        4,
        1,
        3,
        1,
        5,
        1,
        -1,
        -2,
        -1,
        12,
        1,
        3,
        2,
        8,
        1,
        2,
        1,
        3,
        1,
        4,
        1,
        3,
        1,
        -1,
        2,
        1,
        17,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        -2,
        2,
        1,
        2,
        1,
        4,
        1,
        2,
        1,
        2,
        1,
        5,
        1,
        2,
        3,
        3,
        1,
        -1,
        -1,
        -1,
        3,
        4,
        6,
        1,
        2,
        2,
        2,
        1,
        10,
        2,
        2,
        2,
        -1,
        3,
        1,
        2,
        1,
        2,
        1,
        3,
        1,
        5,
        1,
        8,
        1,
        -1,
        -1,
        -1,
        3,
        1,
        6,
        1,
        3,
        1,
        12,
        2,
        4,
        1,
        10,
        1,
        -1,
        10,
        1,
        12,
        1,
        6,
        2,
        -1,
        6,
        1,
        -1,
        4,
        1,
        -1,
        3,
        1,
        7,
        1,
        5,
        2,
        2,
        1,
        8,
        1,
        7,
        1,
        -2,
        5,
        1,
        3,
        1,
        11,
        1,
        7,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        9,
        1,
        -1,
        5,
        2,
        8,
        1,
        8,
        1,
        -1,
        115,
        2,
        2,
        5,
        10,
        1,
        4,
        1,
        -1,
        3,
        2,
        4,
        1,
        2,
        1,
        -2,
        2,
        1,
        12,
        1,
        8,
        1,
        2,
        6,
        14,
        1,
        -1,
        4,
        2,
        1,
        4,
        -2,
        -3,
        4,
        1,
        2,
        2,
        3,
        1,
        5,
        2,
        8,
        1,
        8,
        1,
        -3,
        7,
        1,
        -1,
        2,
        2,
        5,
        1,
        -1,
        -1,
        2,
        1,
        1,
        6,
        -1,
        5,
        1,
        8,
        1,
        3,
        2,
        3,
        1,
        -1,
        3,
        1,
        3,
        1,
        7,
        1,
        5,
        3,
        -1,
        -3,
        1,
        4,
        3,
        4,
        -1,
        -2,
        -1,
        3,
        5,
        -3,
        -1,
        2,
        2,
        4,
        1,
        2,
        1,
        3,
        3,
        -2,
        5,
        2,
        3,
        1,
        -2,
        3,
        1,
        2,
        7,
        3,
        1,
        5,
        3,
        -1,
        -1,
        -1,
        2,
        1,
        3,
        1,
        2,
        2,
        -3,
        -2,
        2,
        2,
        2,
        1,
        2,
        2,
        4,
        2,
        -1,
        3,
        1,
        -1,
        -1,
        1,
        5,
        -3,
        2,
        2,
        4,
        3,
        -2,
        4,
        5,
        3,
        2,
        -2,
        3,
        1,
        2,
        1,
        3,
        5,
        2,
        1,
        -1,
        1,
        4,
        2,
        1,
        -1,
        2,
        2,
        1,
        4,
        -1,
        1,
        4,
        2,
        5,
        2,
        1,
        2,
        1,
        3,
        1,
        -2,
        3,
        1,
        4,
        1,
        -1,
        2,
        3,
        6,
        1,
        -1,
        2,
        1,
        2,
        2,
        2,
        1,
        -3,
        3,
        1,
        -1,
        2,
        4,
        -1,
        -1,
        1,
        4,
        -2,
        -3,
        4,
        4,
        -2,
        -1,
        -1,
        2,
        1,
        2,
        1,
        2,
        1,
        3,
        2,
        4,
        2,
        2,
        1,
        3,
        2,
        5,
        1,
        2,
        1,
        2,
        1,
        2,
        2,
        -1,
        2,
        1,
        -1,
        5,
        3,
        -1,
        1,
        5,
        -2,
        2,
        6,
        2,
        2,
        2,
        1,
        2,
        1,
        6,
        1,
        3,
        2,
        3,
        4,
        4,
        2,
        4,
        1,
        -1,
        3,
        2,
        -2,
        2,
        2,
        -1,
        4,
        1,
        -2,
        2,
        1,
        -1,
        3,
        1,
        -1,
        -1,
        8,
        2,
        4,
        1,
        -1,
        -3,
        2,
        2,
        -1,
        2,
        2,
        2,
        1,
        2,
        1,
        -2,
        3,
        3,
        -1,
        -1,
        -1,
        2,
        1,
        -1,
        3,
        1,
        -1,
        8,
        1,
        8,
        2,
        4,
        2,
        -2,
        -1,
        2,
        1,
        3,
        1,
        11,
        1,
        2,
        1,
        15,
        1,
        3,
        2,
        -1,
        2,
        2,
        5,
        1,
        7,
        2,
        3,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        -1,
        2,
        1,
        4,
        1,
        -1,
        -2,
        -1,
        2,
        2,
        -2,
        3,
        1,
        4,
        2,
        3,
        1,
        3,
        1,
        -1,
        -1,
        -3,
        2,
        1,
        3,
        1,
        1,
        5,
        -3,
        10,
        2,
        4,
        1,
        8,
        1,
        3,
        1,
        2,
        1,
        5,
        1,
        3,
        1,
        10,
        3,
        3,
        1,
        4,
        1,
        -3,
        -1,
        -1,
        -1,
        2,
        1,
        7,
        1,
        7,
        1,
        3,
        2,
        -1,
        10,
        1,
        3,
        1,
        -1,
        3,
        1,
        3,
        1,
        6,
        1,
        3,
        2,
        -1,
        3,
        1,
        -1,
        -1,
        7,
        1,
        3,
        1,
        2,
        2,
        13,
        3,
        4,
        1,
        5,
        1,
        11,
        1,
        2,
        1,
        2,
        1,
        6,
        1,
        -1,
        6,
        1,
        7,
        1,
        11,
        2,
        -1,
        12,
        2,
        33,
        2,
        8,
        1,
        7,
        2,
        17,
        1,
        3,
        1,
        18,
        1,
        2,
        1,
        14,
        1,
        12,
        1,
        -3,
        4,
        2,
        -2,
        3,
        1,
        -1,
        4,
        3,
        3,
        1,
        3,
        2,
        3,
        1,
        -1,
        2,
        3,
        2,
        1,
        13,
        2,
        1,
        5,
        -1,
        3,
        1,
        -3,
        2,
        3,
        4,
        4,
        -1,
        13,
        1,
        -2,
        3,
        1,
        4,
        1,
        -1,
        1,
        4,
        -3,
        7,
        1,
        -1,
        3,
        1,
        11,
        1,
        5,
        2,
        2,
        1,
        -1,
        -2,
        11,
        3,
        8,
        1,
        4,
        3,
        14,
        1,
        4,
        1,
        -1,
        -1,
        13,
        1,
        -1,
        5,
        1,
        -1,
        5,
        3,
        3,
        1,
        4,
        2,
        -1,
        2,
        1,
        6,
        1,
        5,
        1,
        4,
        1,
        4,
        1,
        3,
        1,
        5,
        2,
        7,
        2,
        3,
        1,
        6,
        1,
        -1,
        3,
        1,
        9,
        1,
        10,
        1,
        5,
        1,
        10,
        2,
        4,
        1,
        -1,
        6,
        1,
        10,
        1,
        12,
        1,
        22,
        1,
        10,
        1,
        -1,
        -1,
        3,
        1,
        3,
        2,
        1,
        5,
        -1,
        -1,
        7,
        1,
        3,
        2,
        4,
        2,
        3,
        1,
        2,
        1,
        -1,
        -1,
        -1,
        -1,
        3,
        2,
        -2,
        4,
        1,
        2,
        2,
        2,
        1,
        3,
        1,
        3,
        2,
        2,
        4,
        5,
        1,
        -2,
        -1,
        2,
        1,
        12,
        1,
        12,
        1,
        -2,
        3,
        2,
        -1,
        7,
        4,
        3,
        4,
        4,
        1,
        -2,
        -1,
        4,
        1,
        -1,
        2,
        1,
        96,
        29162,
        3,
        -46374,
        "txH94FoBDkm3D_EAAgD2AAACAP4wAPDfIQAAAAAAEAA",
        8,
        -14,
        2,
        6,
        2,
        -8,
        "sSUfPvAA6P0a_t4u4op_-vGGkQIy6vv030INAPQAuBb-Df1vgQDPAJ87AE52bgAAACIAAAAAAAAAAAAAAAAB_wAAAAAAAAAAAAAAAAAAAAQA2iAAAd4B_wAh4CE",
        "$5",
        1,
        -220,
        1,
        342,
        2,
        -3,
        -1,
        1,
        3711,
        96,
        46354,
        10,
        -50198,
        6,
        50668,
        20,
        -49892,
        20,
        -40,
        10,
        -40,
        "rMAgxw",
        10,
        -46414,
        2,
        46404,
        12,
        -50704,
        2,
        50692,
        95,
        -492,
        1,
        -46565,
        3,
        52992,
        1,
        225,
        89,
        -225,
        1,
        133,
        96,
        -6654,
        83,
        -46597,
        11,
        46814,
        96,
        -311,
        86,
        -46597,
        8,
        46726,
        96,
        -223,
        "$1",
        8,
        127,
        "$2",
        1,
        5763,
        -1,
        1,
        -2,
        4,
        1,
        2,
        30,
        2,
        2,
        2,
        4,
        2,
        -4,
        4,
        2,
        2,
        -46,
        2,
        34,
        2,
        -6,
        1,
        -8,
        1,
        -25,
        2,
        25,
        9,
        -5790,
        96,
        -154,
        "$C",
        15,
        58,
        "$c",
        13,
        0,
        2,
        -58610,
        "2TkBDw_PAwIeAAAAAQA",
        4,
        140,
        1,
        123,
        1,
        9,
        -3,
        1,
        46,
        2,
        19,
        1,
        87,
        36,
        656,
        15,
        13,
        3,
        3,
        2,
        38,
        4,
        36,
        1,
        35,
        1,
        -885,
        1,
        3452,
        2,
        10,
        11,
        47005,
        "Ad_sEQH_Af8",
        "$8",
        "6mbtBAOwZwACHOMAAAE",
        4,
        58727,
        37,
        -46792,
        21,
        46755,
        9,
        -47041,
        1,
        633,
        2,
        234,
        3,
        12,
        "oSIJAgACWrEB_T4PsSwzAAAAAADLAQDoOhG1OQ",
        3,
        51155,
        1,
        -46827,
        2,
        -98,
        2,
        96,
        1,
        -249,
        2,
        150,
        10,
        52650,
        4,
        1,
        14,
        1,
        4,
        1,
        1,
        -52782,
        12,
        -79,
        1,
        11,
        13,
        47084,
        76,
        -49921,
        15,
        49845,
        2,
        -30004,
        -1,
        6,
        2,
        2,
        2,
        2,
        9,
        -2,
        4,
        3,
        -1,
        6,
        1,
        3,
        1,
        4,
        1,
        -1,
        3,
        3,
        2,
        4,
        2,
        2,
        3,
        1,
        1,
        4,
        2,
        1,
        2,
        1,
        2,
        1,
        4,
        3,
        13,
        2,
        2,
        1,
        -1,
        4,
        1,
        8,
        1,
        11,
        1,
        -2,
        2,
        1,
        94,
        27790,
        12,
        -27884,
        5,
        1,
        2,
        1,
        -1,
        -1,
        2,
        1,
        2,
        1,
        4,
        1,
        4,
        1,
        3,
        1,
        2,
        1,
        6,
        1,
        -1,
        2,
        1,
        -3,
        3,
        2,
        2,
        1,
        4,
        2,
        -1,
        5,
        1,
        2,
        3,
        -1,
        7,
        3,
        4,
        1,
        -1,
        4,
        1,
        -1,
        -1,
        3,
        1,
        4,
        1,
        5,
        1,
        94,
        27750,
        11,
        -27844,
        -1,
        2,
        2,
        4,
        2,
        9,
        2,
        6,
        2,
        2,
        1,
        -2,
        -1,
        -1,
        -1,
        -1,
        2,
        1,
        5,
        4,
        4,
        1,
        19,
        1,
        -1,
        -1,
        1,
        4,
        13,
        2,
        2,
        1,
        5,
        1,
        3,
        2,
        94,
        27713,
        3,
        -27807,
        -1,
        -2,
        3,
        1,
        3,
        1,
        2,
        1,
        -1,
        11,
        1,
        -1,
        8,
        1,
        16,
        3,
        23,
        1,
        9,
        1,
        -1,
        -1,
        -1,
        -3,
        7,
        1,
        3,
        2,
        94,
        27687,
        1,
        -27781,
        -1,
        7,
        2,
        4,
        1,
        8,
        1,
        -1,
        -1,
        -1,
        4,
        1,
        -3,
        2,
        1,
        5,
        1,
        2,
        1,
        -2,
        -3,
        1,
        5,
        -1,
        -2,
        2,
        2,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        -2,
        4,
        2,
        4,
        1,
        8,
        4,
        3,
        2,
        7,
        1,
        -1,
        3,
        1,
        5,
        2,
        3,
        1,
        2,
        1,
        -1,
        94,
        27632,
        3,
        -27726,
        3,
        1,
        -1,
        -2,
        -1,
        -2,
        2,
        2,
        -1,
        -3,
        5,
        3,
        -2,
        2,
        8,
        2,
        2,
        3,
        3,
        1,
        4,
        2,
        4,
        4,
        1,
        -1,
        -3,
        2,
        1,
        2,
        1,
        3,
        1,
        -3,
        -3,
        4,
        2,
        2,
        2,
        4,
        1,
        2,
        1,
        2,
        1,
        -3,
        -1,
        4,
        1,
        -1,
        3,
        1,
        4,
        1,
        -1,
        -3,
        3,
        1,
        -2,
        -1,
        2,
        3,
        -3,
        2,
        1,
        2,
        1,
        2,
        3,
        3,
        1,
        -1,
        2,
        3,
        -1,
        94,
        27537,
        7,
        -27631,
        6,
        2,
        -1,
        5,
        1,
        -1,
        4,
        1,
        7,
        1,
        3,
        1,
        8,
        1,
        2,
        1,
        -1,
        3,
        2,
        -1,
        -1,
        2,
        3,
        2,
        1,
        2,
        1,
        -1,
        2,
        1,
        2,
        1,
        10,
        1,
        9,
        1,
        2,
        1,
        -2,
        10,
        1,
        2,
        1,
        "w4b0g2SlOrbQuu-xjw6jZvSaYHAOjSBBTWVTyypcVUSSLbJk6PmeBZo53mQ4T9_2qhOOQ9op1URRrscptLY6eVs-RrhU_cglXWeuZlMr24dXFeNQAPLGxDuWuf8mDFJeAgEBAAYBAwB230HBDPEB_yIAD_IL9vokAdXv9BQD9iToGOYQ2xQMDgnICQgOE-H_8QEn1iToBSsKyx7XQOjzBPEP7us-1RjrDvH-IBbPC_AA7SXf_ywSzgoBGP3qEA4Puzz2_tM2ySQAAAAAAAAAAA",
        3,
        1,
        5,
        1,
        8,
        1,
        -2,
        -2,
        3,
        1,
        2,
        2,
        -1,
        2,
        1,
        2,
        1,
        2,
        1,
        -3,
        -1,
        11,
        1,
        4,
        2,
        -2,
        3,
        1,
        -1,
        3,
        2,
        -1,
        5,
        1,
        1,
        4,
        -1,
        3,
        1,
        -2,
        3,
        1,
        8,
        1,
        8,
        2,
        "XCd040NPKxPzDsQTeGghIJ7FcENQg2u6PuMtkaiaPPsAzTXHcJFD_phE-mcqLmaXA_wqhXHzb6y62SEAvNtRC1wVFH0YhUkAAaG5Yi3PbbSf_kEfRRXViSw6E1SvsjZ3DhG5CUHCBwAEJhDW9RHo8wA88Q0HvCLnBxEX0SnlFOIh9_ciAQEPzCbq5BkMAeYAAPMAFyDQ-gAwySkPBgH48A7V7QQAPAAAAdj3IgcUxfEk6QYK_-0J7QAW5ysg1w",
        4,
        1705,
        -3,
        -2,
        2,
        1,
        12,
        2,
        3,
        1,
        3,
        4,
        6,
        2,
        2,
        3,
        12,
        2,
        -2,
        2,
        1,
        -1,
        -1,
        -2,
        3,
        1,
        2,
        1,
        -1,
        5,
        1,
        -1,
        -1,
        13,
        1,
        9,
        1,
        3,
        1,
        5,
        2,
        "5OCwRCTMOswsd2hLstGa6xrfc5mlqOEGnWp6LPVh2agtzzWkjvzUSbydoXJE7rHS9WH6lk1jodMn_Qsj-09LwFDkvvYqZPZiCa7OiKG0WfjeLYWFuY5BiwjRtGiTZwnPAQF3_ukVEOH-Mtjn_xIw59QPJP8A7f4uyfABNM_3EA0RFNAEDxXf-yvqFwPOJAIUujPl9QAQEgDMHhnfGO39HdAo1AIc7zLV8DAA5BHs9wEBLtcFJdj_JBLz8xW6SALODQQAAA",
        4,
        4,
        2,
        1,
        -1,
        4,
        1,
        6,
        6,
        2,
        1,
        3,
        2,
        -2,
        -1,
        -3,
        -1,
        -2,
        3,
        1,
        -1,
        -3,
        2,
        1,
        2,
        2,
        3,
        1,
        2,
        1,
        1,
        6,
        -1,
        4,
        1,
        -1,
        4,
        1,
        -1,
        -1,
        -1,
        2,
        1,
        5,
        3,
        12,
        1,
        8,
        5,
        4,
        1,
        7,
        1,
        "OuIaRv8g4dvm6-9j_hl-FDtzUlzTCDT-1wxr7sxnT4iXvjjqJF7dirY3D7LdmlWknmxYHvAMF0Z-O1TKQwixKWDfF4dsuJuYHK4HlxPgd00wjIvbL9x2Nt58yvGi9VcFAje7MNMSEOD7PdUy0-8Z7vccH9MC__wQIfEOzQr5DSr3-9wV3hP48vos5g8c1y4K39sh7vAZI9A75h-wDTHy5gvhADXX_gcv5Bns5xrTMPnXM9H_Gek7BwHYKNM",
        3,
        3881,
        -1,
        2,
        1,
        2,
        3,
        -1,
        3,
        1,
        -2,
        2,
        3,
        -1,
        -1,
        -1,
        -1,
        8,
        1,
        4,
        5,
        4,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        4,
        3,
        3,
        1,
        3,
        2,
        14,
        1,
        3,
        1,
        5,
        1,
        -1,
        2,
        1,
        2,
        1,
        6,
        1,
        3,
        1,
        7,
        1,
        "QGcuONUd3vmhveIYXpl76MonZCsdUOutXaIZR3_ru3IQvMRymArRqa7VltUV0EgGfxTHTLXF83u7u2G6yqyXWfq3MvNwBp_S4mSWgO0TkJXUKdMeMimQ8V9cU1P5qHjYJ-0l0Ar6He_mM9P5JwXkADe9AhzzMsIPAyjEGBEK2hz3DvUe-dITF-DnO94VBNL9-wADKxXr0z_t_-r58zH1BvES6PQAHewA_wAyzyvs--z3-xflEvwN4z_71zE",
        6,
        -5922,
        10,
        1,
        5,
        1,
        15,
        1,
        5,
        1,
        -3,
        -1,
        4,
        2,
        -1,
        9,
        2,
        2,
        1,
        2,
        2,
        1,
        7,
        2,
        1,
        -1,
        4,
        2,
        -1,
        7,
        1,
        -2,
        5,
        1,
        2,
        2,
        4,
        2,
        4,
        1,
        3,
        1,
        "IByHcxuivw0fRxen8vxakYfNOAYBnGLkyYjbhDMKgJaD39_s5wILzWBIn5AppfVhzqjfOgHT35pRqfAB8gGL4UTQIL7iT4kN9F5OeV_-yXLY9TWHgIhvyGxl1nYf0mAg4uwFPdMd5QfjEQ0e1CfZBO4y5eoRK8IMHeL3KOYw5ukAFxjiBgX82j_I9x8h1hb3-xLbCPz5LffjATHvGcsLCvjhRsAe2ibpAvkU_g3bQ7sBEfFA-AHlBg8I_cc",
        7,
        9650,
        12,
        1,
        11,
        1,
        5,
        1,
        -3,
        -2,
        -2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        3,
        1,
        2,
        2,
        2,
        1,
        6,
        1,
        3,
        1,
        -2,
        -2,
        -1,
        -1,
        -1,
        7,
        2,
        2,
        1,
        -1,
        2,
        1,
        -1,
        2,
        2,
        4,
        1,
        -1,
        5,
        2,
        2,
        1,
        2,
        1,
        2,
        1,
        "Ae3-muyXHmwHf_mPtl7lYovTT2I9OQDJ5NDAJGVut2EOOUPSD-NZC3pwXP1Nefdg90rN2a9-SfMYZLhgQkU-Ux9gFoLEOguuJOjpXH7YG2tQDffSsnzpojLz4GC7WpABAQBOKN1BBAf2xjDDAAMz3fEW5xHxHOQRAzH2BOUb5_QHABnNHxbaLuveEOsh_R7W-hrZ-UXF_fw61zO-PuIa0_EFAP432Sb10A74LtZCsUnzzwbzDy4BCMcg0S_cPdThLAAAAA",
        15,
        1,
        3,
        1,
        -1,
        -1,
        -3,
        6,
        1,
        10,
        1,
        5,
        1,
        24,
        1,
        3,
        1,
        -1,
        4,
        5,
        -3,
        -2,
        -1,
        4,
        1,
        3,
        1,
        2,
        2,
        3,
        4,
        "ngIAjaCI9MA-sNT6GBxjkA7zk66fBOYGLiWFvW1uaAXwlPJ1Vr_6g7NrAnzGhNIimeQYgHKtzvHqsKe6YwrBsQEkhYXQqVbtGsLgTSSMbZ-LmnbKBEss0ABLzbTZBujINJUAAnoAABPGLPzU_0jWBxLZFwrrDR3q0x_jPPQK5SfT6yvjG-I0w_U98-ceFL5D6NM4ySzeDiH1D8MY5izZGvsQ3fURAhvSDgsg1TkD3fsgwS4Mzvj-BQUMG9sHAC3PDg_UABgTAAA",
        3,
        1,
        5,
        2,
        11,
        1,
        11,
        1,
        10,
        1,
        2,
        1,
        4,
        1,
        2,
        3,
        -1,
        6,
        2,
        -1,
        9,
        1,
        2,
        2,
        -1,
        3,
        1,
        -2,
        -1,
        -1,
        3,
        2,
        -1,
        2,
        1,
        3,
        2,
        -1,
        2,
        1,
        -1,
        3,
        1,
        "JwEDQDvkIWUTbupp7MqHIUqzI_oWxMF3UkMZQqWs1qBCknXll9ZTSBY8suilLYotndioppsAJJGHlWIW5JcweLFMtgRASDHuCppmtAY0taXY9vHgpxySVz3Z1F-lNd6lHnUAAXsAAPIADA_XFu0twELUHADdIwzFNwTM9_5I3A8MzjALwybVAgA12gQr4vjwF_IAEwYN1BjsKMQBQusB_t4S-RT7JOf-_egx5doAF_n-POL13UXt5B4QAP66BirqJfPm-CH8AAA",
        4,
        1,
        -1,
        -1,
        -1,
        6,
        1,
        -1,
        -1,
        -1,
        2,
        2,
        1,
        4,
        -1,
        -1,
        -1,
        -2,
        2,
        1,
        -1,
        11,
        1,
        2,
        1,
        2,
        2,
        -1,
        -1,
        -1,
        2,
        1,
        -1,
        4,
        1,
        7,
        1,
        2,
        1,
        3,
        1,
        -2,
        4,
        1,
        3,
        2,
        3,
        2,
        3,
        8,
        2,
        1,
        3,
        1,
        8,
        1,
        3,
        1,
        "wnxXTVVjzSwAEL8-Z9V0ki9PN1SgP_fK4ajxfCrN96KMpmxB0OXdjmmjOHvMZq1zkCD_U3lZz3gkByHe5MmeXOIZNZtUU2gXDExabdOklsmZDUoHTE_yN-cPnlzNAPxXKej1CO0OP7A_wwoE_g_2K8RDvhoW8OUQJsw29NEn1B3v_ka0MxTy9OUzvkC8It4JCCbFFP4I6Qr2OPIe5uEQHcQNMuQVziHnQPb6DPDr8v8mAMU93_ot-8YRIQfFJw",
        4,
        2,
        4,
        1,
        -1,
        5,
        1,
        2,
        2,
        3,
        1,
        3,
        1,
        3,
        2,
        3,
        1,
        2,
        1,
        5,
        1,
        4,
        1,
        -1,
        8,
        1,
        3,
        1,
        2,
        2,
        6,
        1,
        8,
        1,
        6,
        1,
        2,
        2,
        13,
        1,
        6,
        1,
        "QnWwDa5-DdPbRAY5QYkcKozKmsuQo8zOfEzx5T28qrjbgPGfmd9xCyfZV2iFzciyybZ4sASypFPVBJEDsleHk6uBNvAdUxOgxepkiInmJYQHXX70bdGuXJt0dZJb-Yt8HsES_-INP_fQLwe9Ge72BCoA5f8C_P8R-wDtDhvW_jbfJckn0xrnAS4A5RHb-wUiFgrWASD8Fe_JSNfqE-70-hwe2C_FHBYYz-4EH9f6JOH__QQA-hEV5Cz8B-sK8g",
        10,
        3564,
        37,
        1,
        6,
        2,
        11,
        3,
        7,
        1,
        2,
        2,
        -1,
        3,
        2,
        2,
        4,
        -1,
        4,
        2,
        3,
        1,
        2,
        1,
        5,
        3,
        2,
        1,
        "Jybdd-0XjHkldu-SadYDxvK5de1g0oyjhDpOQIDFd7KNAtTW-Xc1XM9faAVV9ggAwGG0YzOkcQni0tLhloXYvRzOXWs-5YuqSucOpUn53VFLXro7GVCCQrs_PcSxpSkAXyfPDewe9iDS_yD7B90BON72AQ3qFAj1J_Dk_fUgF-X87gMl3j3aD_X62w8R9fgCLOTzLNABJtAV9QHyDQYn7NYh_B8A8wXj9EHSAB_h4iET3_439uzYBgAQDgX_AgEA",
        3,
        1,
        -1,
        -2,
        -1,
        7,
        2,
        -3,
        2,
        1,
        2,
        1,
        7,
        2,
        6,
        1,
        8,
        1,
        2,
        1,
        14,
        1,
        21,
        1,
        -1,
        4,
        1,
        3,
        1,
        3,
        1,
        7,
        1,
        "jNiTxuR7yvwf_3dWuLt4A1qYswBV3Xy7KebtoP_iql7UdZV1_d4OMel4TVPCXq2BOULpuS-z84uI9Lq-x0K6VIi7I7lZLSzGB4simCvExWt9Hmx8ZICKmIA7j2x-SIAZ9uAcE7slAdUTASftGr0NFffnByTl7jDcJ97vCvQq2Q4N7gAwANr6N8MlANgR8vYM9zEV9egfvCrUGTPAEQvhBR8a3OAvAtcmBOX_EQDqARjUA_8y5in7APwM5tM",
        55,
        11840,
        8,
        1,
        33,
        1,
        "ZcogHaB0IVL65ik_GCYE3O1bbVDb-8juJM-tJXw8grRI6vq5dMbwp7mpoNkbCQNnqla34HFe3vOA1tEbBvOBE9EP7EG226bSq9lFXrNMWCz4WjnH_p5ispfXNU8ai1Ay0EfVAP_x8gkDEf8JD-TxMsg-Be_kEPgPzkLdLcD8DjDj2DLxFxDm_9QTLP4AxCfpABMDDw7M8DDm__wUA_MRC9AJI_3z2_4nFtEBHuosvR8c9Bi5PgMIzxMW4f0",
        13,
        4128,
        7,
        1,
        76,
        1,
        "PXSTG6tMGkHzHfP0G8XQCBjQKejvJ0SMiP7h7uhRiyn1Vlcy5PRWp5UUCIiiaAU3AOOHM1B1P2hUb6t3m3mOZUAQwfMBxLro8tsGED9qoqVdDnsgk-kMHGmE2vN_31z2Mc4y9O82shIcAALQPdsy_8ENMMoWIuMA1x8K6RcE9SS3It5DwhIAHAHSCBkiyxAD5z7p2fgj1x4U4gH69DwBB7oEDRDiETu89ifcK-YB_QHtIhfIOvPZLBG9Awg",
        64,
        8447,
        5,
        1,
        5,
        1,
        22,
        1,
        "yhh2hq3wFcpNUOiNd3ihH611vv2rv2h6OwrybfPsexZjEwXfwTkhvztEFu9mW7CTYszd20zVA1L4Qn9j5z2xRpAbUFN1X9kGZx8xQdGA4i5xg7g2wL3ZROrlz9jyPk8r8yMKu___AQsEBugQ8Qb6BSH_5wMb5gDsIhDiDifAK-UBECDh3_z_G-MBCTD11QIJ9_0m5vsI__EP-QztJggPzSrR_gwq89ck1BD8EOgo9_YPAO7s_SjmHgrVQrU",
        36,
        11741,
        24,
        1,
        3,
        1,
        1,
        15,
        1,
        5,
        2,
        6,
        1,
        25,
        1,
        13,
        1,
        7,
        1,
        12,
        1,
        16,
        1,
        5,
        1,
        13,
        1,
        24,
        -1,
        7,
        1,
        -1,
        10,
        2,
        2,
        2,
        "iJ5b4KE_qft8aUBuRb2ZKFjCSrPwhoyk1gciXiuTzMoJM7siH45nzQNIUvNUrp5qeIRuwzR9pnUQS2TxcC_I724GbFjgD9hMIgbCV_JHfdeXTMq6ByVLJ4xHol4CRIUCmcgN6Q_98wwA_DjBC_My-g7GLuQm99YO-hkbux4d1ybYHvH-BvUJ7DLXBvbvIA7PCjjf_eX8SP_w8wXUBg0c_PD8AegCFQos3fcH9gXzKgvdCgDRFOYF_ybb__7_ADAA",
        4,
        1,
        -1,
        5,
        2,
        3,
        3,
        2,
        1,
        -2,
        4,
        1,
        4,
        1,
        2,
        1,
        8,
        1,
        -1,
        -1,
        5,
        1,
        5,
        1,
        2,
        1,
        -3,
        2,
        1,
        2,
        1,
        7,
        1,
        -2,
        5,
        1,
        2,
        2,
        -2,
        -1,
        3,
        1,
        4,
        1,
        -1,
        -1,
        5,
        1,
        2,
        2,
        6,
        1,
        2,
        3,
        "4ujGEhDk52X_al0rkVhSgnhC3MVMcAbqGrcvvbRhSK4vVqOgj7w2FteoH_vgcsJ9qgXaaiRjXx4dhiLsD2XbsOM-BI0-cmMxqP832F_9t2yqtiPJvgscsXkrsU2igiQCAHUFAvAqvCLg-zEDDAbJAg3xBxwTzBAO_tUXFAbMQQLV6D7YHNAl_Oo04N8WMckH7Tbo4iEB8xEft0IM0eQ8xw4REBMJ9bsw0h8mxjy7-yAG9Q8h3N0k9_rqTuHUJ_8FAAA",
        4,
        1,
        -1,
        -2,
        7,
        1,
        3,
        2,
        -2,
        4,
        4,
        2,
        3,
        -1,
        -1,
        2,
        6,
        3,
        1,
        -1,
        2,
        1,
        6,
        6,
        -1,
        -1,
        2,
        4,
        -1,
        -1,
        2,
        1,
        2,
        2,
        3,
        1,
        4,
        4,
        -1,
        3,
        1,
        -1,
        14,
        1,
        6,
        2,
        12,
        1,
        "hv1dZDSH_dA7O1q7Igr4KbDqMRH4pbxSPN4l0PDnRaDHxSGf-7M73Vv7XBrmNE57jvsuxDvMt6rUDwNinJzj54X3VkTdalWrMt9lgOkVmPuzpDWvcUCI_1vyMehlyFICAAICAZbBCzTT8QoX9Cfs0UXGEvPwMxYC2h_2ABHRCuY3zDi6QLsW9wAjB-bzFPsQ3gf4E-X7FRLtLcD_HhIN-QP4EQXmH-786S3k20XVBQ4UALz-A_dQtTzy9iLt6Bfh-w4RAAAAAAA",
        6,
        2,
        2,
        1,
        -1,
        -1,
        1,
        4,
        1,
        4,
        3,
        2,
        -3,
        -3,
        -2,
        2,
        1,
        2,
        1,
        -1,
        1,
        9,
        5,
        1,
        7,
        3,
        -2,
        2,
        6,
        2,
        1,
        -2,
        1,
        7,
        1,
        6,
        -1,
        -1,
        -1,
        4,
        2,
        3,
        1,
        2,
        1,
        2,
        2,
        1,
        8,
        -1,
        -1,
        3,
        1,
        13,
        1,
        2,
        1,
        -1,
        3,
        2,
        -1,
        5,
        1,
        "P-lomMYgxeNt2RTA_-qoko-qTqsPYu7q8JJaPGeIro2-mKjo4E0O9B-MEjJQ6oq4z2rGehokCE1k7AZPqXuGVtSft3tf21x097RLAWde_3dbo63_j19NEJCDyR9vrkuBC_YB8_bzJPAQEtYMHb8wzg0uAcEl9AEpBtr7C-M71hTn9f4BOwC5NgDmDB_e9fMcGgblE_3THf0Q4xvUAwoPB9MAAQglGOvhFA709fD7LOv89hTv-zXRIRf2wAA42A",
        6,
        7367,
        -1,
        -1,
        3,
        3,
        -2,
        3,
        3,
        5,
        2,
        4,
        1,
        -1,
        -1,
        3,
        1,
        -2,
        2,
        2,
        4,
        1,
        1,
        8,
        5,
        1,
        -1,
        4,
        1,
        -1,
        6,
        1,
        2,
        1,
        5,
        3,
        2,
        1,
        -1,
        -1,
        8,
        1,
        6,
        1,
        4,
        2,
        2,
        4,
        3,
        1,
        -1,
        7,
        1,
        "eZcPekuA6mRxf_wv0nS9bb5TcPaZRxwGxRqmiXXSxXcA3rjqZU8CeJZiLDKZNw7fhgtV8Gp83IseA2MTsGQWulaigN47irNwnKtJ9sV5ImafHw_yOvDbAjciN_3-o2Qi5Bf37DfHBRzVRs4D7Dv25vX7ENwLEu0O-PQPBg8B-wjo8gBA_Mok7uILJ9n6IiHADR7fNdjnRbgJJtk-uRzwBu0ELg_eF938Guz__Ps3Db4HHdv6QADY8wcL3wo",
        15,
        9810,
        3,
        1,
        2,
        1,
        -1,
        5,
        2,
        6,
        2,
        -2,
        -1,
        -3,
        5,
        3,
        2,
        2,
        -1,
        -1,
        6,
        1,
        -2,
        -2,
        4,
        3,
        -1,
        1,
        4,
        -3,
        1,
        7,
        2,
        1,
        5,
        1,
        2,
        1,
        -1,
        -1,
        3,
        1,
        8,
        1,
        -1,
        4,
        1,
        8,
        1,
        "aX32fBFADlU_SGdvNWdgIrlOirsICutA_Y4gfyAtxUl36P8glsS5S6r6wVd_9ytXz7Z3SiJoq8TqoYXeQw-WYR76XxXiGzEbDml3UJTefu2herBiQxdIvqImPzHcrKGC4AoG8DLqA-zkDvr5DvkNIO_u_hsPyRczzRrP_BzpOOXsAhTuAQ_tD__4CgcC_v_dAfsQBxsA4vL-HhgF3-gs1zEFCfu-HekhAuoO__Al5BADBuY3xRXfIR_LAPAi9w",
        4,
        5778,
        -3,
        4,
        3,
        2,
        2,
        2,
        3,
        -1,
        3,
        1,
        -1,
        -2,
        -3,
        4,
        2,
        2,
        3,
        -2,
        -1,
        2,
        1,
        -3,
        1,
        10,
        2,
        2,
        3,
        3,
        2,
        2,
        2,
        1,
        2,
        1,
        -2,
        1,
        6,
        1,
        5,
        2,
        2,
        -2,
        1,
        4,
        4,
        4,
        3,
        1,
        -1,
        2,
        1,
        2,
        1,
        -1,
        -1,
        5,
        1,
        2,
        9,
        -1,
        -2,
        2,
        1,
        -2,
        2,
        1,
        10,
        3,
        2,
        2,
        "LgEBBAMBJtlz-4qkHEUqWof3T0Ap34UeHVaUmZWW-ReOE2V5CM2KEZqKvu0PpqnA-qjLv9qHyCFfzmr3yqszDRrbA6BHwEHLvOZUex_-pwE_hnD4T-UK26ItIbpbq68-eWXH5K0AAQABAAKDAAAAAADSLPQB3SLbDC_w1SIo_tcFBesT6zb1xyzOCSsC2vMjF9H7FSzCHiP07dYQMro1Af8B0xDwDwcf2gr3BP369_UDHvgF5RfxEgroJB7GFAAh88_yAQUFH94WI9ANAB_YIAAAAAAAAA",
        5,
        1,
        1,
        4,
        5,
        1,
        -3,
        1,
        4,
        7,
        13,
        2,
        2,
        7,
        3,
        2,
        2,
        4,
        1,
        3,
        1,
        4,
        2,
        2,
        1,
        -2,
        -1,
        7,
        1,
        4,
        4,
        1,
        5,
        1,
        5,
        2,
        2,
        3,
        2,
        -1,
        2,
        1,
        -1,
        2,
        1,
        4,
        1,
        -1,
        -1,
        3,
        1,
        -2,
        3,
        3,
        3,
        1,
        3,
        2,
        "cMw38Cc2fX28YEZXVdwBmQ4G4e7cOtMoYLD4NwydAmek8TgR4EGsUz6wEysU4b15_A8aUyIO_DNNr9QY6h-j0CimG0CFyKW7lLF_jrU6U0yYUT6XcHnFrosrvJgors0AYA0F8DIAvzzs0z7CUPYAvh0h3R_MBQ4A_O0t_tkt2gMIK9D7CA_XAQ46zRvd8yvYMcsSGhq7_yv73jDiFeIRK_jd5AMb9gIG9Djz0xYG_9VC5PjqO9shxjPgKM4-1BUA",
        5,
        3,
        3,
        2,
        3,
        1,
        -1,
        -2,
        4,
        1,
        1,
        5,
        6,
        1,
        3,
        1,
        6,
        2,
        8,
        5,
        6,
        1,
        3,
        1,
        8,
        2,
        10,
        1,
        5,
        1,
        -1,
        4,
        4,
        -1,
        5,
        1,
        -1,
        3,
        3,
        "cgECAQEAWV9UFxdMnptXLZ5hKLiLZJxZozvVbLZRGMqRjMVJEP8znvHM-WQj8_7U-BIZE6hehiCoeBcoKZCZKQYhAhjEMQq0r9v8ZwcuwekHv0m-GxOx37U-S2B_FUVUmvytt4QAAAAAAM8HRe7GBEHPKtvlJO0Q4AAt8QbdS8sPHvL38gDgFg3kDfE1Dskc4hDo9gAROLc9xwcl5OwX_SEB_wTq_e0j0xIEGQMFyQr-Nr8e5TgGB-_vIQDYFd0FCRf9G7w1wQU",
        5,
        12475,
        4,
        1,
        -3,
        -2,
        8,
        1,
        -1,
        2,
        1,
        4,
        1,
        13,
        1,
        2,
        1,
        -1,
        3,
        1,
        2,
        3,
        -1,
        -1,
        2,
        1,
        4,
        1,
        2,
        2,
        2,
        1,
        -2,
        2,
        1,
        6,
        1,
        -1,
        2,
        2,
        -1,
        5,
        2,
        3,
        1,
        11,
        1,
        2,
        1,
        3,
        1,
        "HkTtgVPshdBWnBI2RPimcz34XxcJqfj89ncgXSeuXO1-am-bUdDQ8eZjkSEI_L0P2K6rvtmlbPsa1swXlOd8RABY3b9MN7R_ePtHvHJFLqSYKRjUo6OPyNguBUzUq08WA-35FjbI-BoO6_voM_Xv6xoS0gUcCusND-X19h8XDQHOKfTUF_Yd2fcGONnoDizg-xf2EtBFxfg87ts0-fwAC9f4BQwMEu393_s_3-0k-_Pv_xsL4Q3qHQD94Ss",
        9,
        1551,
        4,
        1,
        -1,
        3,
        1,
        2,
        1,
        4,
        1,
        -1,
        9,
        1,
        10,
        2,
        5,
        7,
        4,
        1,
        11,
        3,
        2,
        1,
        4,
        1,
        5,
        1,
        3,
        1,
        9,
        1,
        -1,
        4,
        1,
        2,
        3,
        3,
        1,
        "AdmNckbkKLzOwVdgOM-xCvfJHqAdJyvvnM4nVEMqsCroi2GliaFvrI-V0rc8pZ7yQGAhDmAUSvF2iKWoTlaudRDWBwBAPb691uchLg_hR5iNzFI90MAgTa3IrjC5wFAAAnf_3C7XB_sZ8wkd0SrNJOsD6Uru1TDIJNgNPr8GGt_2GecUKAbCFO8BOr4BQgjT8gL7LgLa_TfCAAjy_iPbNOIBA_ctxC_rCNk_zhYU4QAZCBcBvQso2f_7GN4GBwoWAAA",
        7,
        1,
        11,
        1,
        7,
        2,
        3,
        1,
        -1,
        3,
        1,
        6,
        3,
        -1,
        7,
        1,
        7,
        1,
        5,
        1,
        2,
        2,
        -1,
        6,
        1,
        7,
        1,
        4,
        1,
        15,
        1,
        "VeHVRhu42w3gJ69wwzIsrB99zaHXYL6s7eWg5qM2JF0Kc-j3XgE1gIq5yX9-iTA4JjuFHtGVcUj-f1NdXQ8JufQj-uUNA1XtuvLV6mS3-QWrxdtYIuYR3j4Liaz12qQAYPIu5CTt6Qr6NbwfGuALA9ojIeoJ7e8J9f_yChna-x0V2_oB-QBKxAoZ4Dj4yzAA2R7i8S0Pvi4T7NQIFu0w9RHz9wsQAOgc3uQeFgbj4ggYCeTtKvUJGM329g3-_y0A",
        3,
        1,
        5,
        1,
        11,
        1,
        4,
        1,
        16,
        1,
        -1,
        14,
        1,
        3,
        1,
        16,
        1,
        2,
        5,
        5,
        1,
        3,
        1,
        3,
        1,
        8,
        1,
        "bbAsw74F10P_bcvWbtz83wC9cSRvfL_aXYiiIO5Ws7bz0dfdunTFQaER0kujCzgRHT6_1J0xriFqmT3NJKTN7r7HqzfWq49Fv60F39FvxOtPpzHKT4BXuECMVG6mlqkBAHPwKwDyAuDxGSXIBwzrDSnp-OkTC_odAMsUHfDr8B387Az0EBnUJ9Q-3yDj8woBEAbkKN0p9c4ZE_z0Fd7qPAfONfbH-hfwCg3lCv0U6x0A6yL_4gQo6BYAB8r1ARwWAAA",
        7,
        1,
        7,
        10,
        5,
        4,
        -1,
        6,
        1,
        5,
        2,
        2,
        2,
        1,
        4,
        2,
        1,
        2,
        3,
        3,
        3,
        5,
        1,
        3,
        1,
        -1,
        -2,
        2,
        3,
        2,
        4,
        3,
        1,
        -2,
        2,
        1,
        4,
        2,
        4,
        1,
        3,
        1,
        -2,
        3,
        5,
        4,
        2,
        -1,
        -1,
        3,
        2,
        2,
        4,
        4,
        1,
        "FAEptmRQ_4wM0jUdRFjPh4CQzgyM-5sdntroyr18k4Ft3b7wQ_iUxerrlRTVHVBQFYHYAwotDbB3LWrXsBFixuK1zas14k4q07q-lAqlHDs0z629TRQgFefHLnkgvKt8FwEBAQADhwDl8vL-EAUfDtgp5t1Ayxvu-xgD99sS9zfBKAHcCTHd7_v9_R3oDTXpBgIHxAgl4QAfHfgEAM_wCfMO8TLn7RoU4-4z0w8FJbYi6x3rAxDq-__0M-sH2xkY4AYC-PoBLQAAAAAA",
        3,
        1,
        4,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        3,
        1,
        2,
        1,
        7,
        2,
        2,
        3,
        -1,
        4,
        1,
        3,
        1,
        -1,
        6,
        1,
        2,
        1,
        8,
        3,
        -1,
        3,
        1,
        -1,
        4,
        1,
        3,
        4,
        -2,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        3,
        1,
        7,
        1,
        5,
        1,
        "zeDCdPZnrjqvWhKm0kbFSgoTbX3vWNtzvsz93-X1ZvqzCWD8c72B99bj8t8sLvmJ-3OPxXmhZ3BLoxSKXpS7Cpb1lpotrQXV7qCvq_NlBJWh_U8khPbu0qpyyvzoWF0C9ET42e7_C-4hDwQC1fYADSLpHs8hC9VGtB8e0AXyI_gY3zDp1iYDGMAq9e8k5g3oA-4QCfH3QLoeH9EJHebsABcA4xXwL80ACAs00AzgAA4r2wv2Iu__7_D-Qd0",
        3,
        5418,
        2,
        1,
        -3,
        3,
        1,
        -1,
        4,
        1,
        2,
        1,
        2,
        1,
        5,
        1,
        3,
        1,
        5,
        2,
        7,
        3,
        4,
        1,
        4,
        1,
        4,
        1,
        3,
        1,
        10,
        1,
        4,
        1,
        4,
        1,
        6,
        1,
        8,
        1,
        -1,
        4,
        2,
        5,
        1,
        "I9xunHwTd8anarqlLwMofzJS6EYz4511tsfvpPp38Fm-TB2aaANspx-QwgcTay_iupuXpXEqRn2QugobCMzYbjip0yIXkhMIcpCADNndzX1pbUFPxTWmRaO0XIcsEIyI8ub-AiHYBxH__v4G-B7W8Az7P9kPGswc-Q_NRPjX9vMj3AUG-w8yvP1O4tY5-_oT2PL7DDDdAOAuGObcOwDo-N1CBOIO5eAx-hLV9PpKxQ3mBDj49B-7AgI_2O4S-Q",
        14,
        8656,
        6,
        1,
        2,
        1,
        3,
        1,
        3,
        1,
        6,
        2,
        6,
        2,
        2,
        1,
        -1,
        7,
        1,
        2,
        5,
        -2,
        -2,
        -1,
        -1,
        4,
        1,
        5,
        1,
        -3,
        -2,
        2,
        2,
        2,
        1,
        -1,
        4,
        1,
        3,
        1,
        5,
        1,
        5,
        1,
        -1,
        6,
        1,
        "D03DdOGYNgtGqwY8w88ab_EkTogWx4DO-zYmLlgEXBZ3FErHHWPZRcPQeZx51j-pReXW16twsQEPcErFhtyvnodCt9VMu2zzWb1iFCcLkoETocwHCRBqAns9-wgeuCdc_w0Y1SbqBOUdHBC8EAEs1RsMxRfrNNoLACDQKf0T1iTW-gDwOd4b8u3xAQUIMfgJzQn5-fgAL9MZKtveADDo7kDkD_baCjXv0ELHLPkNwhL5F-sd3SQAEcYGBQUOFQ",
        3,
        1,
        5,
        1,
        4,
        1,
        4,
        1,
        2,
        2,
        2,
        2,
        4,
        1,
        3,
        1,
        -1,
        2,
        2,
        5,
        2,
        2,
        1,
        2,
        4,
        7,
        1,
        -2,
        3,
        2,
        2,
        2,
        -1,
        3,
        1,
        7,
        1,
        5,
        1,
        -1,
        5,
        2,
        5,
        3,
        3,
        1,
        4,
        1,
        4,
        2,
        3,
        1,
        "NQHRWcWwmSbKDXVVisMaQfUYc3Gn0VEBWrrFMGkGEuqRm0J5QlUVC8gbUrNL1RnWVO79lkwJm3F_MIRkkhDGXrykto2mP2TJg2Vx9qoAt4ADAjHogCfzyOGouwZB7yXfiQAH5gEHGe7WHxzyyh_uBibQP8MOAR8ABf_EDzwAtvo08BTXK-Upvvo95uNC2v0J2CoP1QIsDv7a_O0KFBHnE9YZ4iUevwoS6jEO0e5F2-777SYK7inW4ifcFwch8dgb",
        9,
        5313,
        2,
        1,
        25,
        1,
        6,
        2,
        20,
        1,
        3,
        1,
        -1,
        -1,
        2,
        1,
        27,
        1,
        "R989K5G20VNuEX4vHecAlueoFSCD2_xX0JVN-EGaGqtsWCymH6PuBaDwGUt0p3uY12aJAZQWgX3nRblMcUsm-i06tQCCgNdAylvGMPnPAWY1dNY7QMYj1vTZqMrbemT4NOoSzfsuAQb36e0q8h_A_UrL6wUTG9gU4Qr7EDG7ADkQwTfp1TL19-_-Bgodyg3xKdc04AQqzPIRIg_w9dk62Qr07yj4HQAB_9QgAP8FANMVLP_D-0DZ7j7DAzc",
        31,
        -3311,
        -2,
        1,
        9,
        3,
        5,
        3,
        1,
        -1,
        -1,
        4,
        1,
        -1,
        4,
        2,
        3,
        1,
        3,
        1,
        12,
        1,
        6,
        1,
        22,
        1,
        "cIA_Qvsjk5BqAEHfhpNlqCTVs74FfV8E7xQ87pVjmKtGR2BUmodGPAx8Efj_fhC_wSdddyfWs0UhqTPD17vrUoRfPYwT9nACqLYlcDnNZc_LVas1P0VzLrZmKb7A1lMv6PBEwCEEAQD_BAj-6ek54O7uDu0y9Ok4-PjOGAH_9PIj6fER__0ZGwTe-gIj1uwA_EL6yAsx3uEo8x3bIc0AQQzFDQAouAw8uA4d4jD09OQrDsQ8xQcDAgoHDgo",
        32,
        -108,
        9,
        1,
        48,
        1,
        7,
        1,
        "dF4BruYBxdaZnl_dHVSgV2qtOFCHw_Rt6DmNteM44Q3wY51eEnhVGGfYjqPo959fxxoJ-ou0McwPmohgb9vky1wAcR_7p0W3AtzotWHzbj3FL-M-0Y_vb2HtZG8JOW3uLRD0DgTQ4wAGMcsQLMf-Axz7ERDz3_820BgPAAfIIOv5NurOQsNDuz72DNUxxPgl7wHsHOs0wgb9EQEnAPQDDOzVNOL-ChcIyDrm-gEc1fAaIdP4CQUn1fMZ-Sg",
        8,
        -1255,
        8,
        2,
        80,
        1,
        "4RYv3KLiwWoPjzL5_rWt0iWXHiUQ2e2VJ-LPV7fAgaEhwI_C7GsbrbEHFbDoc2c-UVA9uPEB3EBkgSlZ_ahrEf_Bf3PRf-Qi0yJpHe4jEDwnF-2Cah0_bpiKX3pz25QB4vEB6_oiG9kB9h_WCxz0H_LwCu8qzv8q4usPGPQQ7BDlEPAECvrnEC_BMvYgzAT8CiHkDtIv0z3S8jIJ8RXwCt4G8hL-AwkMB7sYDhYMzDIB7t8U6BPcEgX9Cfo",
        35,
        9636,
        30,
        1,
        31,
        1,
        "J58J79v_kQHmzLxfPgl7hKcYiNDUR7vGWlsr_c8eQpw7AHmtvFxDbjANcDoJ3Naalxq-11AE8Q0kJAdIdVOZ2M4jgXce56JnO0mwVfjN4jTo4ZJV5IcJG5m3Fm3JWF4XG_v35f7vM_AJAeviMAL28wL37v8IDAgixhIZ4QQAHgD-3_72FBMBE-MF-f4O1CjpNfT2-wcRvQEz0gkQHvET8d72IuULNNn1HuEMGAAF6vYB8RXf-Dbj6zQHB-c",
        32,
        4084,
        5,
        1,
        51,
        1,
        "rAQJCwgZHhQwmHQdF5bSFQJVQ6lrohpAwBdPx1cW11oHnwW_go95-NXeSvf7O80uLpu6y_iXzqioVXyZIkmr0VRsZD55A7befRHTnnyGbnWI9saxVHZpn2qyvWmNewHzVosAAAAAAAEAwx0NIcgQ8OwqF9Up7u32KtEL9Br3LPr-yigNxRL_8RUMDw7EIvn95AM5zBX_7iLRLvLtJu3tQM0mzSPiHhL9zAoWFMYSFBIL6Bbq2DvWGN001vfyGOn_CAc",
        5,
        35176,
        9,
        -23517,
        4,
        1,
        -2,
        2,
        1,
        8,
        1,
        4,
        1,
        6,
        1,
        7,
        2,
        7,
        2,
        4,
        1,
        7,
        3,
        2,
        1,
        3,
        1,
        -2,
        7,
        1,
        3,
        1,
        21,
        1,
        "jX4zz-5Fz4KFEzn8vpGE1THlDTKhzgSyO6qYHmhwSwwp9NIQorTIDwUBCLb3vNowBw8dCfyeBQUeBQsACxEC-lLNBP4OAu7RZgcF-CX4CfI81y5BkC8B4SEyCNAhAk4AA_0Q9fsAAE3A-_gr1QX7CxnhGeoqGdIMKK8AUa8AADTZ-gH4BQAAAABE9sYAAAAAOsYA_wAAAAAAAAAAAAAyzgAAAAD_Ls8AAAAAAAAAAf8BAP8BAAAAAAAW6gA",
        96,
        15696,
        "X_faCjj9HPf5C-78LtEv51EBAdoUCPj0DRgwIqY44h7-0B3vGAJVxBHyBR0OKQEBEBsv5v75BxgD0V8aDGjRpS35jsvO6JLkE_kI2i07SrVcujUQXr2ts8608gUL_k8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD_AQAAAP8BAAAAAAAAAAAAAAAAAAAAAf8AAAABAP0e4wAAUM0Q1QxB-7gI-QE3yf4I-P0D_ToAxjMH8eIt99IAAAA",
        15,
        15185,
        -3,
        2,
        48,
        1,
        4,
        1,
        7,
        1,
        5,
        3,
        2,
        -1,
        2,
        1,
        2,
        1,
        9,
        5,
        2,
        1,
        4,
        2,
        5,
        2,
        2,
        1,
        10,
        1,
        3,
        1,
        13,
        1,
        -1,
        2,
        3,
        -1,
        -1,
        -1,
        3,
        2,
        -2,
        4,
        1,
        -2,
        -2,
        3,
        1,
        1,
        -15374,
        1,
        -50,
        1,
        11,
        -2,
        1,
        14842,
        2,
        5,
        -2,
        2,
        9,
        -1,
        2,
        10,
        1,
        7,
        -3,
        1,
        -2,
        3,
        3,
        -1,
        2,
        1,
        -2,
        2,
        2,
        -3,
        2,
        3,
        1,
        4,
        -1,
        -2,
        -2,
        -2,
        -2,
        2,
        2,
        -1,
        -1,
        -2,
        1,
        4,
        -2,
        2,
        1,
        3,
        1,
        -2,
        -1,
        1,
        -4,
        1,
        4,
        3,
        1,
        -3,
        -1,
        2,
        2,
        2,
        2,
        2,
        2,
        2,
        1,
        1,
        -14542,
        1,
        16,
        1,
        17058,
        1,
        4,
        1,
        -2,
        1,
        15,
        1,
        -8,
        1,
        18,
        1,
        -2,
        1,
        5,
        1,
        6,
        1,
        10,
        1,
        10,
        1,
        7,
        1,
        4,
        1,
        5,
        -1,
        1,
        19,
        1,
        4,
        1,
        9,
        1,
        24,
        1,
        -1562,
        -3,
        -1,
        1,
        -5,
        1,
        18,
        1,
        -12,
        1,
        18,
        1,
        -2,
        -2,
        -3,
        1,
        -742,
        2,
        2,
        -2,
        3,
        3,
        3,
        2,
        -1,
        2,
        3,
        3,
        1,
        -1,
        -1,
        1,
        5,
        7,
        1,
        3,
        1,
        -2,
        2,
        1,
        4,
        1,
        8,
        1,
        2,
        3,
        5,
        2,
        -2,
        -1,
        -2,
        3,
        1,
        3,
        1,
        2,
        2,
        2,
        1,
        -3,
        2,
        1,
        5,
        5,
        6,
        2,
        12,
        1,
        2,
        1,
        2,
        1,
        "bgJG9x71-BHzAgsS-_n6Aw8DDgUd-wQN_QkJAsY0XwkAEEDQBRnuDt4mAAYyhkpYlFxc99w9CAtXAv0IBfQALN4GJhvlGvX-7AQI_Dn25yUc1wzeDDQCAf745Tv6COv4lQGOAAIAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAwQf5AAAAAv4AAAEeBufzAEq4DBbo-gAAAQAAAP8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA3AA",
        5,
        1,
        2,
        1,
        -1,
        3,
        1,
        -1,
        7,
        1,
        3,
        2,
        7,
        1,
        -1,
        12,
        1,
        2,
        2,
        2,
        1,
        7,
        1,
        19,
        1,
        22,
        1,
        "CwHv7xId-irbRAYUBxDlJ3DleQMBD_od2wkCBQERDAXxFwEYtB72HAD05wrsCPQkCdU8J-3sKvfUF90FM-7XPQjrDQDK9EY0CQCrian3_GnC0B_3-xvg1kjMDPgy_lgA_wABAAAAAAAAAAAAAEEGwiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAEA_wAAAAH_AAEAAAAA_wABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        96,
        2943,
        "aLJNAv0CAEHHOgDrCegI6PY58tM6whwFCREBBD_j8i4Q8tEf2EUb2PTNCi_z9ADw2vplyfB69Aj-GRMA8Q7uwwkiDBUBojtTCwIV1hX29PolwBf64k39KAAqt0jlGoMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wDVLAD_AAABAAAA_wABAP8AAAAAAf8AAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAHwEP8BAAA",
        33,
        2570,
        1,
        4,
        1,
        21,
        1,
        11,
        1,
        5,
        1,
        10,
        3,
        2,
        4,
        1,
        -2,
        4,
        1,
        4,
        2,
        2,
        1,
        3,
        1,
        2,
        2,
        -2,
        -2,
        5,
        2,
        -1,
        -2,
        2,
        3,
        -2,
        2,
        5,
        -1,
        -3,
        1,
        4,
        -2,
        2,
        1,
        3,
        1,
        3,
        3,
        2,
        1,
        2,
        7,
        "DAEEAQI95MP8XO4f-_kbJ6AuCCgD3gfpNO3oM_34Iu0aIifdI-wlwQkzBPUdBP22EgIGBxcdNBsOD_wWM9NCEfdpSHoIEyW4Pt3eRA01BecexBnvg3P3hvvJDwTrGfo8JegoggKQAAAAAPUA_wABAAAAAADyDgAAAAAAAAAAAAAAAAAAAAAAAQAAAADYAfoAJ9kAAPoJAAAABgAAAAAAAAAB_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wABAAAAAAAAAAAAAAAsAA",
        3,
        6,
        6,
        1,
        5,
        3,
        -2,
        2,
        1,
        -2,
        2,
        1,
        -2,
        2,
        1,
        5,
        1,
        -1,
        3,
        5,
        2,
        2,
        6,
        1,
        -2,
        2,
        1,
        4,
        1,
        5,
        2,
        7,
        2,
        -1,
        -2,
        4,
        2,
        2,
        1,
        5,
        1,
        -1,
        -1,
        -1,
        -1,
        -1,
        -1,
        3,
        1,
        2,
        3,
        3,
        1,
        "qwEEBAQAAQC5PADgIAUPBgz9JhsI3MZG902RC-v-EhYD70SQAAAAAAAAANQAAAAAAAAAAAABAAD6ABbq9AAAAAAAAQAAAA",
        3,
        6,
        "VuzdNQHJDk8R4vnyNQDo8e82MtwU8R3U_iwAnTAx5QMMDAABzAD5OPEOPMs43BbeLgDrARUCPCclkyPTE-kQ64UAAgEAVAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8B_wH_AQAAAAAAAAAAAAAAAAAAADsAAAAA",
        3,
        1,
        1,
        4,
        3,
        1,
        3,
        1,
        3,
        3,
        3,
        2,
        2,
        3,
        -1,
        -1,
        4,
        1,
        3,
        1,
        4,
        1,
        3,
        2,
        -1,
        20,
        1,
        4,
        1,
        3,
        1,
        11,
        2,
        -1,
        7,
        1,
        9,
        1,
        "RPIekcQA",
        3,
        30,
        "M_wrLkawLQfO-B3eV7rpY90A1QRQDNFVsRkA5xH25ir1DADYABoM7q-J6QP0Iv7aASYFKuAd1CAU9gLvBzHdDPkPAAgNGyQCBQMT9Q0FBAX-EvIJ-vwfCQAIAQAIVQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAAAAAAAAAAAAAAAAADrHAAAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAcAAAAAAAAzAAAA",
        4,
        1,
        2,
        1,
        2,
        1,
        2,
        2,
        3,
        5,
        -2,
        -1,
        1,
        5,
        3,
        6,
        5,
        3,
        -1,
        -1,
        -1,
        2,
        3,
        7,
        3,
        6,
        2,
        6,
        2,
        2,
        1,
        4,
        3,
        4,
        2,
        12,
        1,
        -1,
        -2,
        1,
        4,
        10,
        1,
        9,
        1,
        "NwwPBgICKu0SAgXxDwD3CAEY7Bru_gXxHfUMDRHmGRwAI_4H9fnnFDzl9Qgu7hPtDd_-HgoNFgPVQw2tAwoEAQIIAwILBAcGpf5LAgMCAAr9DP4EFQb5CAECCfEP9l4AAAAAAP4AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAL9EAAgAAAAAAAAAAAAAAACnXEwAAAAAAAAAAAAAAAAAAAAH_Af8",
        96,
        7915,
        "-xv7DegT_vcMFusGC_ge_AkICwIOnAnBPN1gcgEAAAAAAAAAAAAAAAAAAAAAAAAAD9c_wQBA",
        6,
        3,
        1,
        7,
        -2,
        1,
        5,
        -2,
        -3,
        -2,
        -2,
        -2,
        2,
        2,
        3,
        1,
        "gBD5Cg76GPsI9J9-_gkMAc8JBAz4M-oV3AIZBgDjAgogG_D08_0bAd404VYAAf7HXgAAAAAAAAAAAC_RAAAAACPeAAAAAf8B_wAAAQD_AAABAAAAAAAAAAAAAAAAAAAA",
        46,
        12803,
        25,
        1,
        25,
        1,
        "ahIYAxLv5Q75DlDO9Sv67RPZawXuDdALDRweKjbnEg8cIOfVNQEFAQEABQEEAAEBYAAAAAAAAAAAAAAAAAAAAAAAAQAAAP8BAAAAAAAAAAAAAP43_wAAAAAAAAABAAAA",
        4,
        1,
        -1,
        -2,
        3,
        2,
        2,
        1,
        "LBLVHx4H7VjhCgP32wAKAQ8iJgPYSQD45dot9SPwAsIhGw5OJPAKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        6,
        9641,
        25,
        1,
        65,
        1,
        "Oe3kNgS-_BT0HCHgBuQ0AgHeXd0uAb00AMcDG-a2rP0YL7AgMNT2-zyUYKF8Qt8cRqwmzADd8h6a0eZHTLTCARX9-x_cGr8y3MLjANzw4zUGFCi13h9fA_7r-Qn9Vm0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAH_AAH_AAAB_wH_AQAAAAAAAAAAAAAAAAAAAAH_AAAAAAAAAAAAAAABAAAAAP8BAAAAAAAAAAAAAAAAAAA",
        52,
        9016,
        43,
        1,
        "a13dEfwLHgzvAQ4qCPcd-xkOIQMQ_RESdm6VrwlBv1a_rhwBDwj1BPwM9Bz-Bhrq-wgKEwD2ARQMAP0X7wn4XboIBAX6B8QG_gHib6QIF_ECVW3-A0bH_jISAQkbAPiT3AAAAAAAAAAAAAEAAAAAAADrAAAAAAAaJcr3AC7SM_0EAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAADWKgAAAAAAzwAAAP34CAD_AQAj4AAAI908wf0AAAAAAA",
        35,
        14792,
        58,
        1,
        3,
        1,
        "lzLg8gUt3_wn5kYA1ira9CAS_CgB3BHvLCbiCuYlEna98NsCQyzGHwHjJwIN5A_xAywN_hsECNQGPQoN3QEOEgEAAQT9AgADAgEFAQACAVkAAAAAAAAAAAABAP8B_wAAAQAAAAAAAAAAAAAAAAAm2gAAAAAAAAAAAAAAAAAAAAABAAAAAAABAP8AAAAAAD8AAAAAAAAAAAAAAAAAAAA",
        3,
        2,
        2,
        1,
        2,
        1,
        -1,
        -1,
        1,
        -7177,
        -1,
        -1,
        -1,
        2,
        2,
        8,
        5412,
        88,
        1,
        1,
        -5506,
        -2,
        1,
        13,
        3,
        1,
        1,
        6,
        2,
        1,
        -3,
        -3,
        -2,
        -3,
        2,
        4,
        1,
        6,
        -2,
        2,
        2,
        2,
        1,
        1,
        26,
        1,
        -24,
        2,
        3,
        -2,
        3,
        2,
        2,
        3,
        2,
        2,
        -2,
        2,
        1,
        1,
        4,
        -1,
        -2,
        1,
        -2,
        -3,
        7,
        1,
        4,
        2,
        5,
        1,
        "NUQEW2JW-AIc8_wv8g7l-wwI_hzzoo3e_fbbNxwaMMr-Agf9_X_fF-gYG-MAAAAAAAAAAAAAAAAAACXc_wAAAAABAAAAAAAAAAA",
        15,
        8194,
        44,
        1,
        25,
        1,
        "kQQBLgcDAAULFCAD-v4mGvr9Ax31EB3x8QAFAxIJAOYWKueUAAAAAAAAAAAAAQDfAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        9007,
        "TAYK6SA74eIIJA7NMvUO3esEcxjOMd7GW8zbJNgpIsL0KSuyOzQALADsE-EfHpk3ENol2P0L_t-L2eQCG9dWq40iANgtCwkFBAIJBAUNBQBnAAAAAAAAAAAAAAAAAAAAAAAAAf8B_wAB_wAAAAAB_wAAAf8AAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wEA_y0AAAAAAAAAAAAAAA",
        8,
        1,
        76,
        1,
        "JMsa9VWLLGDHJuEaJuYUF9-7l7oARbrc_BUhCxPvASbcDwgUtUqscS-9KQBMjFH5Ya8K2Vjqw-ovIxT-GO0TixouAAT8DQD5DAAFCMABaf8BAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAA_wEAAAAAAAAAAAAAAAAAAAAACQD4AAAAAAAAAAAAACQA",
        3,
        3,
        2,
        1,
        -1,
        1,
        -2,
        2,
        1,
        -1,
        -1,
        2,
        2,
        -1,
        -2,
        -3,
        28,
        1600,
        1,
        4,
        1,
        18,
        1,
        7,
        1,
        11,
        1,
        4,
        -2,
        -2,
        -1,
        7,
        2,
        3,
        1,
        2,
        1,
        4,
        6,
        -3,
        -2,
        -1,
        1,
        6,
        2,
        3,
        3,
        1,
        5,
        2,
        3,
        1,
        -1,
        -2,
        2,
        1,
        1,
        4,
        5,
        1,
        -1,
        13,
        4,
        -2,
        2,
        1,
        3,
        -1790,
        "mAEzPAsDAwL-A_4HugcECg8BASCPAP_UAAAAAAAAAAAf8wAAAQAA8A",
        3,
        185,
        "Cg5YkBHqhHElFvwE_tBY9OwNBgr1HwwHGvUgHAAJAkgAAgQBAgQAAQD9BQcDbWYAAf8AAAr2AAAAAAAa5gAAAAAAAAAAAAAAAAAAAAAnAAAAAAAAAAAAAAAAAPw",
        3,
        2,
        4,
        1,
        "bjC9CAgOAAQGAQECdSl92wFyAAAAAAAAAAAAAADxAAAzAA",
        3,
        2,
        2,
        1,
        2,
        3,
        10,
        1,
        8,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        2,
        1,
        -3,
        2,
        2,
        1,
        4,
        2,
        1,
        2,
        4,
        2,
        1,
        10,
        1,
        7,
        1,
        4,
        3,
        3,
        1,
        2,
        1,
        -2,
        4,
        1,
        -1,
        2,
        2,
        -1,
        3,
        4,
        3,
        3,
        2,
        1,
        5,
        1,
        "HQEAHpgr5QgJ9wMLAf4GB5cAAM0AHOsAAAAAAQAAAAA",
        3,
        2,
        "IQf6BQcCHxXhBAPZMbOI_PYoTbLz-QEGAmwAAAAA-QAADQAAABTMLgAAAOcZAAAAAAA",
        4,
        47,
        "2-YBFPMJOMwNBQL4HwDjCRj8R9vnDesZFQMGIOQAFu4IEgDv-eVn0vkOQ80GIVmj8IAAAAAAAOcZAAAAAAEA_wDnGgv1AAAAAAAAAAAAAAAAAAAAAADXAicAAO0TAADmGgA",
        9,
        5477,
        2,
        1,
        2,
        1,
        -1,
        5,
        1,
        4,
        2,
        19,
        1,
        2,
        2,
        2,
        1,
        -1,
        2,
        1,
        -1,
        2,
        3,
        3,
        1,
        9,
        1,
        -2,
        5,
        1,
        8,
        1,
        5,
        1,
        -1,
        3,
        1,
        -2,
        3,
        1,
        5,
        1,
        "weR9EgEJAhKBAOoAAAAAAA",
        3,
        11639,
        "1QMA2IyBMJzAQSgJ_f4IAQMDqRv5Bh0E9vMFNuFFAgIYAUHoC9ws1y0BHRoB8vc_8xIRIwpDq01ShP4FBADxBAUCEQD2Bgf0CA73EgoEDwwLHf7NAAEAmAAA0_QMHtw6xgAAAAAAAAAACwAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQD-AQAA8QAAAAAXAAAAAAAAAAAAAAAAAAAAAAAA5gA4AAAA",
        7,
        1,
        -1,
        -1,
        2,
        1,
        -1,
        49,
        1,
        -2,
        5,
        5,
        -1,
        24,
        2,
        "PCD8DNkXCUdaBk9L8y0FNHn-E2IF-QEHCA0A-JmB7gBgAAAAAAAAAAEAAAAAAAABHgDsAAEKAAEAAAAA7RMAAA",
        3,
        27,
        "HxzoBvYFJB7oAM4p9gQdMPcG7BQEAQ4G6y4E7yIFEu4eEPkVZl0BAPQSCOsNABEH9hP4DgIXAPX7Fg14AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wEAAAAm_wAA2AEA_wEAAAAAAAAAAAAAAAAAAA",
        96,
        8358,
        "YgIZDe8CCwQNAA8EB3wFDfz8EhYGCdQI_egfC_wHB_xOF0x3AAAAAAAAAAAAAAAA_gAAAAAAAAAACgAAC_UAAAAAAPcAEg",
        3,
        3154,
        -3,
        1,
        -2,
        2,
        1,
        2,
        1,
        -3,
        -2,
        1,
        -3,
        3,
        4,
        2,
        6,
        1,
        6,
        1,
        -2,
        -2,
        1,
        -2,
        2,
        2,
        -1,
        -1,
        5,
        1,
        2,
        1,
        -1,
        1,
        4,
        7,
        3,
        3,
        1,
        3,
        2,
        -1,
        1,
        -2,
        -2,
        3,
        2,
        -1,
        2,
        1,
        2,
        1,
        -1,
        6,
        900,
        1,
        22,
        -2,
        -3,
        -2,
        -3,
        1,
        9,
        38,
        4,
        2,
        1,
        -3,
        2,
        1,
        3,
        3,
        7,
        2,
        31,
        2,
        1,
        -1055,
        -1,
        2,
        2,
        3,
        3,
        -1,
        -1,
        2,
        2,
        -1,
        -3,
        1,
        -2,
        2,
        3,
        2,
        1,
        3,
        2,
        5,
        2,
        -1,
        -2,
        3,
        1,
        -2,
        2,
        7,
        1,
        -3,
        -2,
        2,
        4,
        -1,
        3,
        1,
        -3,
        2,
        1,
        -2,
        1,
        -14,
        3,
        14,
        -2,
        -2,
        2,
        1,
        3,
        2,
        4,
        1,
        -1,
        2,
        2,
        1,
        -3,
        2,
        3,
        9,
        1,
        -2,
        3,
        1,
        "OqwE3AsX9QcaQLv-G_WV4gAf4wAAAAHjHQAAAA",
        5,
        7923,
        2,
        1,
        29,
        1,
        37,
        1,
        13,
        2,
        "ZAEMBAABAgMABa_9GX3VyhcFBAUKOQFL8wGZAAAAAAAAAAAA4QAAJPvh_AAAAAD-AAEpAA",
        5,
        5,
        1,
        5,
        1,
        -2,
        1,
        4,
        -1,
        1,
        -2,
        2,
        1,
        -3,
        2,
        2,
        -1,
        4,
        1,
        2,
        1,
        -1,
        -2,
        -3,
        -1,
        3,
        2,
        -1,
        1,
        4,
        7,
        2,
        "cfsFHgEBCfwO9g8AAwvs_hL-E_YVBP39Bvsb7QoCEO8EBgryGvL8A3IBngAA1wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB_wAAAQAAAAAAAAAAACMA",
        11,
        11,
        2,
        1,
        81,
        1,
        "GyDl_R_sAg71Dfr0GRD1B_kUA1obkQAGBQEMEPkL-wQFsAQICgECHyPwBAwY6xQBCyjh6xXxMPf5B-4p9goKJBQPWcwBJzUBAQUDAXYAAAAAAAAAAAAAAAAAAAAAAAAJ-wAAAAAAAAAAAAAAAA4AAAAAAAAAAAAAAAAAAAAB_wAAAAEAAAAAAAAAAAAA7Av2AAEJAAAAAAA",
        3,
        2,
        "Kf4I2SkNAgYEFgcR9AcCgAAAAAAAAAAAAAAJDwAA",
        96,
        374,
        "iQIAAQQFAAIAAQACAKYGFwEQ-gH-LOT9IPAJ-wboFQwN8BjhCfb9GQXkNAcA-gXcQsoV6vj4MQPwDwEC-xkX4gYI6yMJ6_z3DQdCn1oA_OQP2yEcxw8Y5_QLLRv4KZgAAAAAAAAAAAAAAADuAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAAEA_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        18,
        4743,
        1,
        6,
        1,
        16,
        1,
        5,
        2,
        3,
        2,
        5,
        -3,
        1,
        12,
        7,
        2,
        4,
        2,
        -3,
        -1,
        3,
        1,
        2,
        3,
        5,
        1,
        4,
        2,
        -1,
        4,
        1,
        6,
        1,
        -1,
        4,
        1,
        4,
        1,
        -1,
        -1,
        9,
        1,
        -1,
        7,
        1,
        3,
        1,
        "xsH8J-nrJznGCP0XB-kT7gkQDvUNJ_zqCxAFFwL5CwEAyukCCvoAEPQg4zfw8e4UAu4E_g4K3zkB6i_WEAINDOYP_h4VABDz8ArcJPEFCAgc7woQ_AoAAyHx_RIG9PuHAAAAAAAAAAAAAAAAAAAAAAAAAAABAP8BAAAAAPcAAAAD-AABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAQAAHw",
        6,
        1,
        3,
        1,
        11,
        1,
        3,
        1,
        11,
        1,
        2,
        1,
        8,
        1,
        4,
        2,
        1,
        5,
        3,
        3,
        -1,
        -1,
        2,
        1,
        39,
        1,
        "Hwr7EQj-vQIAAedXfAAAAAAABQEAAP8H",
        3,
        -1572,
        "LQH4AgwC9wAJBQQBAwoECBUGAk8Gfj4BBwcAAcnMRwv-AQMPCQADBQQA-vwREIU5Fg4GD_sEAgQEBH4uB5hTHPu-EA_8H7UF2QEABf0AFIIAAAAAAAAAAAAAAAAAAAAGAAAAAAH2AAAAAAD96RcAAAAAAAAAAAAAAAAAAAAG5BkAAAAAAAAAAP0BAAABACAA7wAAAAAAAP8ABQAAAAA",
        96,
        2583,
        "Yv4O-AUNAPMBBBL4CvwDEAAGkQAAAAAAAAAAAAAAAAAAAAAA",
        3,
        2,
        "tf4Fmig5MhlTD0sJ_P0JEQACA-8AC-olCgDqFQHoJPMWCAEMAfQLCgX4-wfzF_cADgD3JQUF8gQQCQT7CwHZCQf6EvsGOgf7AZEAAPsS7wABAAD_AAAAAAAAAAAAAAAAAAAAAAAAAAH_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA_gAAAAAA2SQAAAA",
        96,
        4607,
        "5QUDTucslQn7FvoGBv4bAgINQQKJAAABAQz_AAABAAAAAAAAAAAIAA",
        6,
        1,
        "jHEMAasCABAD7CCtHxl1K1_EriwTAp__AQD3AAAAAOEf_AAAAQAAAAEACAA",
        4,
        2,
        "I2cCeiIA",
        3,
        1,
        2,
        1,
        2,
        4,
        6,
        2,
        5,
        1,
        -1,
        2,
        1,
        8,
        1,
        4,
        2,
        4,
        6,
        2,
        2,
        64,
        -144,
        2,
        1,
        -1,
        2,
        2,
        2,
        4,
        -1,
        -2,
        -3,
        4,
        2,
        -3,
        1,
        12,
        -1,
        -2,
        1,
        9,
        5,
        4,
        2,
        5,
        2,
        7,
        2,
        7,
        2,
        4,
        5,
        -22,
        3,
        2,
        3,
        1,
        2,
        2,
        "3wKZCAsAARr79w4B_P4GoF0DAQT-BPwIAARz_QMB_gQDliQgJv6KAQQI-w_xCw4GAwsDmQB8RgQAAgZDxgGcAPsAAAAAAAAAAAADAAAE_AAAAAAAAAAAAAEAAAAAAAD9AQAAAAEAAAAAAAAAAQAAAAADAOAgAAAAAPULAA",
        3,
        59,
        -2,
        1,
        -2,
        -2,
        1,
        6,
        1,
        -3,
        1,
        -3,
        1,
        4,
        1,
        4,
        1,
        50,
        1,
        9,
        -2,
        1,
        9,
        1,
        -3,
        2,
        5,
        1,
        5,
        96,
        -610,
        94,
        17649,
        96,
        -17743,
        94,
        17647,
        96,
        -17741,
        94,
        17645,
        28,
        -17739,
        1,
        5,
        -2,
        1,
        6,
        -1,
        -3,
        2,
        6,
        -3,
        1,
        12,
        -2,
        3,
        1,
        -1,
        -2,
        -3,
        4,
        1,
        -2,
        2,
        8,
        -2,
        10,
        1,
        2,
        2,
        4,
        1,
        2,
        2,
        6,
        1,
        9,
        2,
        -1,
        6,
        1,
        4,
        1,
        94,
        17571,
        9,
        -17665,
        3,
        1,
        2,
        1,
        -1,
        5,
        2,
        4,
        1,
        3,
        1,
        -3,
        2,
        1,
        3,
        1,
        2,
        1,
        -3,
        -2,
        2,
        1,
        -1,
        -1,
        4,
        2,
        9,
        1,
        -1,
        -2,
        12,
        1,
        -1,
        -2,
        2,
        1,
        3,
        1,
        -1,
        6,
        1,
        -1,
        9,
        1,
        2,
        1,
        2,
        1,
        94,
        17530,
        5,
        -17624,
        -1,
        -1,
        -1,
        5,
        2,
        11,
        1,
        45,
        2,
        2,
        2,
        12,
        10,
        3,
        3,
        5,
        2,
        "LEwbUQn5AAAAAA",
        94,
        -5608,
        4,
        5540,
        -1,
        2,
        1,
        -3,
        3,
        6,
        2,
        1,
        3,
        2,
        1,
        -52137,
        3,
        47508,
        "hO7TQAIo6XvzfQrWqZwZD5Nc5QCWH3HGiYbxqwhOiHsCAIN1-g4h-IrqbGkFUhA8fDICBAABABj7G_4Dmk0uBgD6AHGWAQD4AAsAZpoAAf9mAJwBAPK6t48SAe0V6wAAulsA6xUBAgBZqAAAAOcbAAAAAAAAAAAAAFZJZA",
        3,
        -5,
        1,
        -43,
        1,
        42,
        7,
        112,
        "rgxNUg",
        94,
        17580
      ],
      big5: [
        0,
        942,
        "8EHQotHjCg87q1EwfGXPoA0C-A9ujclE9Qgv0HWEEOj9iqrZDJqc_LjIATD98RzrtkgR661DCfr_AJMGb_iTBHCMBF8MAAUAjAb6BvoH-Qb6BHCMB2j-B4wEcf38kgeTZgb6BvoG-geH8A",
        0,
        1,
        "lYdEVjo_KZDraxZFgEFIIOVEcSTS3hs719EL-VC5yMpphxYGmrgQAKo-nVdHwRGreRGYAOKCs823YS3Ic654vKki9p_dkmEMAOt7HOQbQIlZ6wYpHqws-NVBFJpyC4B3h39_gvw6SG34FRaJk8GsXH3cfwdeWkEHfH0FfdyiBnwBAQseUwWXAMSgBfsG-gRimgReQCU5BfsF-wX7BvoGZUEb9bU90j_75wHsBB7sB-wT2D6kP2UFlyu48gvtlwZ6Il4HrLuSBmOXBZ5dBMM5BPwE_ATD5lMFY1-llAWFDi8",
        0,
        31,
        5,
        -28172,
        "QMu4epBujPgAeIp7oN93idgFVKcE_ARVAKcE_AdSpwQ",
        4,
        -118530,
        "QM2-ADHAC_JRtlCtg4b9ANgFVADQ_wH_Af8B_wH_Af8",
        0,
        1,
        1,
        7659,
        0,
        1,
        "wAk23-wRcB7iAf8B_wI",
        "$8",
        0,
        1,
        1,
        7277,
        0,
        1,
        -1,
        1,
        -7640,
        1,
        374,
        2,
        8568,
        0,
        84,
        1,
        163789,
        1,
        -37477,
        0,
        1,
        "CmU",
        0,
        2,
        "PZ9wkE4gL_Q",
        0,
        2,
        "XddbiA1_rR0nR7wGkhKCBgkNEwIqATE3APrrtE10BWDobXhuBw0MBw8mMEJUn1b3I4MABqLq0HiCXdgHhesAAAIAAAABAAEAAAADAgEAAAACAAABAgIFAgEABQMFCQAAAAAAAQADAAEGAgAEAADlCAHsEdg",
        0,
        4,
        "jCulXZHnGe8",
        0,
        1,
        "C-pLpI3zWAU",
        0,
        2,
        "nycF-0IxKI5lsftdyo2AHq5RAa6MBfsEwjoFWA",
        0,
        1,
        "mqPabhTz",
        0,
        1,
        "EVoiCe3ZCtqCdo55mz1c_gY3K0sUcIq6hPQVEeB-1SAIg-8Wlp_hp16ibmBJBA4RDxAEFh4oCgRvpmUZF-2ZJKBJUQAF2l8E_AX7BfsGcAAAAAAAAeUb7xIA5AAAHQj4AAH8BAAB4h7iHuIeAeEAAR4AAAAAAAEAAOAg4AAg4KMFeA",
        0,
        1,
        "Q_4A0T7WZLp6JVMABAxkrH9tDF270Oz7oIr8_JdglvJlOMZwjpFur5jwxFKsxzcg5l229fqB2AT8BfsFeIMEXZ8Hr0oF-wRkmASbYQReDZEF-wX7BYd0BfsH-QT8BIgqSgb6BPwH-QT8BvoE",
        0,
        1,
        "QwIf5hKICl5To3bvtP2O-BhNcp1uiWmC-Cmm2AX7BvoEa5EG-gS-oJ4FYvajBvoH-QT8BcD7",
        0,
        1,
        "2X5MDi5nAP1_eTKDSCrpgH68R0FJaf3w_yTfWMDp9O9DlQSI8IQF-wf5BF2fBPwG-gf5BYd0BPwEskoF-wf5Bw",
        0,
        1,
        "CzRoUHjXQUiQBWIZgAU",
        0,
        1,
        "UXZ4uls-qwj2UuJB_tgF-wT8BPwH-QV46wM",
        0,
        1,
        "tJUb3VgMSk1Y3IRKK0rg2sZKjgb6BKUXQAWG1p8HrskO2g",
        0,
        1,
        1,
        157629,
        1,
        -38905,
        1,
        7365,
        1,
        505,
        0,
        1,
        "RIOFc89zWTrc3vH-forw7RlmsrqbgBXn2AT8BVwBngZXowb6BHqCB_kE_AdVOGwG",
        0,
        2,
        "XRbWP7y_YPEHaXU2yPAlwXawinq4Ru7BWI5fSLZJtWbor-wSA_wK8wjYBfsG-gb6BvoE_Ab6BPwEo1kE_AT8BVijBfsG-gf5BmGZB_kF-wX7Bg",
        0,
        1,
        "Q2eWZpkE-3uD-LtPTJsQaZ6naNsQg3Q6xDvLBfkJwipUq4J76jrIJ_USbpA1yWbfIff02Ab6B_kF-wT8BWKZBoZ0B_kH-Qb6B_kF-wX7BPwEXp4G-gT8B_kG-gf5BPwF-wS5vy7T",
        0,
        1,
        "Z1tij6YA7KJRLH4vPBjBYscAXPiMtkjLMzPLt-F1lx05ktiZa46EecwyNMszywMXpj0P7TXZ_PpYr-_YJtklsE6xpabNSzbLbHVxjTfYKYQ_co0704OPVJSHa_MVJugbHM6xOud0tZcr-r83bcgd1_C99pae2UN6vPnY7kXUX4LkLXI1UehEugQxvgCApJZo6L1ZBBFW2Aa-_j4H-QWUEP_cfAWkthyFBLVHBvoG-gb6BlejBVmiBHqCB_kE_Ab6BvoE_AX7BvoE_Ab6BvoFfX4E_AT8BPwEe4EG-gb6BvoH-Qb6BVqhB_kF-wb6BvoF-wT8BfsGevrkogec4O0DVKpT_z0H-QV44CH4C38H-QS7QQRyAOcnAwDZKgMGAQAEAtwkZgSj-gMDWQZW",
        0,
        1,
        "WPK2fdi4R_YLBlycU-18Z_IGaHqr1o5YD4QCqWuipKqXLwhGlRlq2AehAFgG-gV2NQFPBK8CBwEAAEMGuQEAAAE_BMACAM2OVYoEuswy",
        0,
        1,
        "O8JoCzIixcD9KH0qM3iL_djxP890TpqHoJE05p6DujmP0x2rsq35WQRRaOsyLLo74BqHavfWIzV15IiAwzXFTMty55CLVgY9dm7bBiiGyHjArB8pCxObUB1rBMOeS1AFk-zvjQVYowWEdwaxAuD2DGUG-gVfnAVuLfzdhwdhKm4GZERSBpxeBfsGudnjhQS342IFwtjXAQH-AVC1KdsAgAWBAAF5B4ZzB4oBbgSQ",
        0,
        1,
        "AFCzhk52wAGjydNMsD_9WNaoi54R5hkO8SOPgECKtlWL-TEwd3JmBZbLmgZ9GRdNBPwGnAEBAgQDGukX7xHw9hT5DTkF-wRkAhg",
        0,
        3,
        "aAIKxpjP2xU",
        0,
        1,
        "1nsoQ5ywc9kYBt66RWLuAOcYN3P7cr06iAnyTAObhVMFpVYFb4wFgHsH-QfAALxExxjwC8QHlAb6B2QC",
        0,
        1,
        "1XjL3n6ZOgMmOaQA95ta21MA0fVjtuWK54v4hazpD5NABlxcfAer0uGbBYBC0tSTBPwGbu37pAX7BK7FiQZ7KBdABIN5Bw",
        0,
        1,
        "SHigCpS4qBSNq7RMQt0gY-o15FCpom1mgETGuW3x-nPdibxRfN4vUAkNpRKUFGYXCXpnXYQLKg2JZaejLQEV6HNjVDLfuFHeGAtS8HRUC3337jZBU56fj_MrYVtX8Tnt_gmNORgHOuU2GQaHDvwQaaxYuAkeIYo_KIo0IDYDH1pttAxjAhBc2136JvekaAA6DxEI8T88qwpB4fChZL4DGg8JtuSbL1GUdofmnHdqFoptU7-GitQMioNzixfYVQ70EQANhzM8DwIMBMKkqQlJ0yq5SKajzCy5XaYjUFBwJZ7IjKkNLGcLLiFpgj7OLyPW0yZQ_R6NfgHYmLU96Bj9erb7IYl9Hn0GANC6LuFPs-t6DK86yDYBEyOYQLoYAAXuIXcQtcD4UaEb3ifz8BicXNm_Xi97AhQKBjge02d3ACTnynTPzCiTdY48gbrlvhKVmKyI2T66ZC5dRI0tF_T-EuxC5K4Yykz3_C56S7fkf_evR1Sl4hQt26ixcGIVRm-ESSjSLm4MijDPDCBmNTY7z0e2qlQ8tYDwXc6YhU9JBhQRqtx4ggI7xOYIo2j9jYxhEMKiBGWiT7E7xBvj55owgQ7yUHI5rhZogvC9aD2NS6KoVkrDO9mFmit5QjzZcLAzt70f_VtUZD3j8vaP9VzbiSg0UQrpuDUAFoJuaaOGeT2-WAALA7HlsXcCGwL9FKXCwXbFOV7e9mqRzfqPdNsUP4NK2UOPEjXaJA_ZDABbqCcVChOVmTU5S8P0Ci_uVVA584KIOMZdVPBCycqAtEF1BqYxtqFBzz038eNbn6_axQgMEEQTMgT7sJJdZDaiDWJ2N3uC2xFrPFMVlm6rTFqkn0bcWtp7XynaIV-i_wr0qZy4sbCchMdOaYi4Gue10BNBhJChIPJj_6hjiEvGqUiFZ-36PvZ-gIijM55_f4J_3h2JdtUonHPnYMggf3lVwo8w5nZrN9LesDxeGtU2t3kE2z5sfdwO1LlchzPktlNKtIBsfnTONr0mEPPYLUfMlovL2UAHcIHyGYZzxap7apRvzBURDAERDXQWgS1Izcv1b7dAG1Zi_hcap00Y2-_uHwv4sMPsEP43W8sdjdwwBAWLwBjWSPPwDp7vFi7UR_zPnp9MtG4KAYOe7hkFGDOeM_8lTRqIMNLvJtYGABwqwfq2_AxaAGuST7Ap1UK8eIa6RHaeBOTL2Xk7gxIMKtS3JfQsygUuUK5L2wQIA5F1BKATXJ6ENxSLpMfWBY2NNkZ0_iJl6rpyqyZmjOIGcrGHp5Mi3Gi72qVX9wn-TMN3a7Okwhvk0jKJbuGnlEmWCeRnXdOG0IyAIdynhcaps6J3jkstfj7P2RWyKSK1SvKnYy7RioXz1yF6mvbSHrlFY5uBfnBMSVhcUfxBxwjp4SMG8qtg9aFYoHc2vcrSOeHRhNnb7Ub18RCQbjrEvkvFqdK6V-Cwm2Jlmsm4m7CIWzLtN-SFhCPaPss-yvsW12qUis2myTbSIPMWf6JPjDRkZcuLND-UYE67QDq36z0UShhyo1wBAQAX1ke56RVvstM9yjkeGn2e_GNhnVCuT-jnOaTMSkqdMG2MCxHDO7bcMVmXn-xx2VtkunpBQfXDaZM8QrOKQHjqiwSHdINWP5Zxdq_xvozNyOP-tEop1cobi9buUEJD7_-sUhruRF8PPd01K_3gdGnRzKu3vgFslVmYweJ9f7_p_U-vNdGf3oH2vEK9_ERZPGe41FY35P9ykiTvRWMBN-AdZb_Z9QjPSJ9iHcsV6OGv3JBlmXSlI9IXTH_9AQUC0X3-3NVPr7tJgo_oI98T5B--INcqAhWDYCy-MfFaep-AkGcbPKZVmS8GgVdBvWCkNsJeYT6TZZKL2Y59PMJmLK_ELt2_Mjm1tlgF-c_IXbZC4yHnL-fCPDXNeMTMyEYnnC0R1qN36IV5lDw3G1586xJu3LNUqbHRxfjB2Itnpfmk6Yd7NasedjtAy_6Gs4qi3PdwjkoFUW-Hd2i91r1DeYo9ZUaZeucvD3RL6wDMPNwd-BTJNSV6XjYMvD3B01PYUZypjtSoVBHy9wfEP4kkqqCMg78r5XFL2G9Kr2e7jmYx3--FebJR_B31XFJO-WmFWKY7bNGE-7BScoygBjcPH4BiHXp0zDKSkNPl2wBr1UW1M9zznUdiI5Jnl3QAiUPBVVhNK5xu-kn9iAPjE40qjPoOhyGqP7l51qBLArtRCAU5s1i1aoooKNMEOZWTbsnUdu-rYFimRXAyGpQ5K283-mMPo0Rco2SaTiaEpktq3e0xAykqy3oJCPYDAelOvyrn7xrM079pDf6B9JS4RZ9ZD3pJGukpkm3ryEq2114duDDxom-kYVNxOUbf28ozdRhMysNCOBZaDpbnHwL09gEHS2hLvmr4xvnqGlpCYZHH3T2SP50vxN9r1kE3Jn7nBy3QCCfXJt2SbHaIOcWWs_VR2SJK3kjiBN0kM09UmoH-JzFJdXy9KCx9ZVV8q7UmGaljYozYed0RuZQOy5zci9vZlLRIXegW_5kqO7lF16lFbQ3v_szQEHyPrFLvDZn8ZNhp04N7AvwBZoWaZCXWniNYkEQiS5bVRi7BiX0K-SbZwjvMKGX7VlfSvFbKf9XGCuKaoGKMX2xFdBtucQ3aoe0BFPoBd4Xiuin67iYREKf2ndM6sQUC8HHGkdwwNoqe1eFzANnl9NG9Hy9ljKJbBNUvaAy32s4o-DfIIJtHAye52m5Pl8VxyIxylSKMobMTl1tbS7OEeopyyHUXnbZIg3oneTYnSLYo1pQvzWykTImAC31qTrDy7CSLg3jiifd--b3Vllsj8AffFmGU-RH0fIjuWNdn_kT_9TtkBTeWi8BceqBbPm_kEkOQHG-s5sLBPLCUNqNO5pm-_I2PbNlU6GSEzTypUNopcNK6Z6HnZq8C_EutZpg41pfq_AbKrQDiWEFwYCQaB9p76xNBsJN4E9lmnd4tkmIJw46sIw1heOG8MjBrk7Nv24Rtf18sH-jm8P-7pJzYJ6hXdEnBgLQDRnyP_fUL29IIV12RWgKVeIY82SYcQGwLVK4Z6B7EGxFYdHHh82l04vdX2IVkt_ZUfwZrB-8XRyZ4nWHd1Ali0LRbagu3WZZSqc8CIbg9ZVG1DW4Mq1ER7x7Zl2Brl3T7rdxTtJd4lViRgiDJiHWtWEt6Ml-tW4ag7ozKNPUJJtiCOESsMwf0sm0k2_bxla34wm2tD9S-SqswwVX2isYBCbVUyLwkQpcjqWPYGgn0eVIyCAh-zqrMmY58kO0CbE5DBe2_oYwcmLs5nqYs_BWFQ8No9QrnmcSBXsirUbM_02nDkmvXy2FWyU1MYPYUHkOO9gu6px7lQk2VQwAboEoGYLS5U4hcn-4U00HE0FobBADCDQMF2DpE7ioEGu5LE-OMiZxnndgIK5pc6LMl9SfjlbzRBO5fDCYloGKLkA0JFOEM3_3PLtAFhwchSrWqKSAJvEoKC_NRQAkOlghEGQAg7yvbWKUsgov_BPsssAXq94gEE_QCInfn6xYxAx4d4wNNs-w3HAIAuCZBB6BtmXdJ0SJvOhbPUw0msKYRIHrvbn6ke7kiFhcnGegzAG-W-h8fPFVFehCWUCQiScwIwQ5bH5yCHSl7xmMpAEudexyDuoaWEwEIBMQJCAFmkOgyMgoJLxJF_BAjBwcACEVAKJcLbVfpGw8QK-kks3QETD6xuoMb9HwPkY8D0F_XUskKmmcaChoEDVTXntJz5RdbEwJ4sk7We4bww1FCKQI7-b_EMAQLCBUFDgbPe_tTq3aIX3mo6JSVaID3h5Nr0ys0znScG85_f4p0fKoTvAaI0qO4R_cHD-8h3ThqW0nsyHGNmWWpVSvTbpCEjNl1ncA-yjSTa0yy6RUvrCJ4TjgX5wr0MaclNshDu1Gw_HqEjnDqFPYoSJaeYDDO8UrDMc3TK32BgbBCiuYYI9vmGP4B4hwo1mSagPqDjXHNgrzy_KPefzPLjnCxTuAfJtgErUwc4ki2is-knbepw6mR9Ad1jQDYBfsFZAWSBGNgOQVj9w-SBGWXBvoHZvOgBGkACP8B-PqZB1cOAP0cAADg-yUA2wAmAAEA2gAAACcB-90oAADYKQAAAdYd5CkAAQDWKvn5SZsr1SsB1CzVLNQsAdMtANMAAC4ACfcAANIu0i8AAADRL9EvAAAAAQAAAQDQMQAAAM8xAAEAAABqBZEAADHPAAEAzpsHkADOADTr4TPNMwAAAABoB2Tyowb6BnmBBpNnB1czbwd8H14E_ASeAF4FnQAAAPdnBGU5AADHE4QEnwAAXQf5BJ8ACFUH-QSfCfcAXQVgmwSo9wEAXASgAFwEoOpyBZ8AAAAAAAACx5MGn1sGlgkA9AwAWwT8BKHAQFsHnlsHn1oF-wWhAMVR6gEAAPpfBrvmWQegWQb6BGmTB2aTB6BZBKQAAAAAWAT8BKQAAFgHao8G-gX7BokZWAajANeABo5sBPwHhXQEplYEjm4G-gZmPlYH-Qb6BXKJBKj_VQf5BfsF-wf5BaXnbwVkRP0BVQb6B1eiBfsFpQABVQb6BfsH-Qf5BWBG0i7CkwWmAACxpAaMG6-kBvoGplQHpbkHJhpUBJ0LVAf5BvoGpgD_wUAAVARmlgRpQNV-BmdAwCIfUgb6BqdTBKpSBfsE_AVoQbCiBHeFB6cBUQSrUQSrAAHOMOLeQgBQBfsF-wWrAL5CANsl72EHqgAAAAAATwarTwX7BqztGvlOBpxeB_kHaJEHkhoATQT8Ba4AAP9OBq0A_04GaEIETAX7BfsFWqEFr0wF-wWwAEsFr-QdSwRiTwBLBPwE_AVenQX7BZ0UAAAE_QBJB_kEswRFBvoGsbqPBfsF-wWBegaxSQT8BvoF-wdanwaySAX7BrJIBfsGskgHsUgGsgABqVcA61wF-wa02iYARgW1Rgb6BPwH-QX7BbYARQb6B5Hqfgb6BmtJRgf5BPwHtAH6BwD_AdrTlgb6BvoG-gZrIyoAq1VCBoM14mAGuL32jwT8BvoE_AT8BPwG-gX7B7jvEbP7AJMGkus8AEEFusR9Bbr9vIgE_AS7AAAAAAAAQQS73WQEuwBBBPwFbU4AAACjnQVgmwb6BfsHuQAAALKOBfsGd0MAAPsGPwZtjQT8BbwBAAAAPgdXogT8B7sAPge7sk8APQZySz0FW6AEvwA9BX1-BL89Br7_ATwGvzsH-QX7BfsE_AX7BcAAOwXByjU7BfsF-wb6BfsGvzsE_AbAAAAAr1EAOge_nf4EEuihBMMArElEBcIAALcASfo_BLvtGwDbJdPZjQX7BZRnBfsH-QaVZQf5BJ1fBfsGtQBFBrQBAEUF-wSWzDkD9mgE_AeSZweRaAT8BWGaBPwE_AdYoQb6BFqiB_kE_AdYoQZ5gQb6B_kG-gf5BKlTBqf_VAX7BfsG-gX7BvoEaJQG-gX7B4jQBQEbgAWL2JgH-QT8BPwF-wR4AoIGeIIH-Qf5BrVFB7S7A-egBHKKBPwHcACJBnx-BfsHWp8H-QRYG4kG-gb6BqxOBnACAf4AiQb6BnEBAAD_AAEAAQAAAB1qBfsG-gaPawT8BnMAhwVnlAT8BPwEsUsG-gdzAIYEdkGzK2cH-QT8BfsEjW8Glso2AAD_2I0G-gR34j1mBHmDB3WEB3g7BP3EAADfIgJ-BvoG-gf5B3v_OcgAAH4F-wX7BPwGWDcH5n4GfH4H-QS34WQHkthLRAW2pCUAAgB6BfsF-waA_X0F-wVaoQRaogZYS1cG-gX7BPwFggB5BfsHe34HfCtSBavYeAT8BoHfmgX7BfsE_AeCdwT8BPwGgwD_eAT8BfsG-gWHdAb6B1ueB_kE_AT8BoV1BIj_AHUF-wWFdgSIAQTSnQT8BvoF-wZ3gwb6BPwEinIG-gVdB5cF-wf5BfsG-gX7BJxgBfsE_AZWpAb6BfsGiHIFieUbcgT8BYlyBvoGiHIEXKAE_AdcnQf5B5XHLHEGigDTL86gB_kEjgAAAW0FiAMC0S8BbQf5BLf_Rgf5BrRGBPwFt9kCaQWQawdeMWoEfhTqFQv5Zwf5BpICAABmB_kHcocG-gWXZAb6BvoG-gX7B2D_mgb6BPwHgd42AB_h0JQFaDDKmQT8BWI2AWIFXjlkBvoF-wVdA5sGYJoF-wS1xjxFBvoEdIgG-gWaYQaZAABhBvoHW54EmADKmgb6BmKYBvoFtkUFmwAAAPsGXwf5BmM4C_Xxbgac_8iXBmNR518F-wX7BvoF-wdWIOABogX7BJ7gfgb6BvoGfH4GmuJ-B5vHOwDGlgf5BvoGnlwF-wedAADuEwH_AlkG-gX7B55bBmSWB_kFinEE_AV6gQT8B_kFovxdBPwG-gWeXQa77RTQbgRdnwX7Bb0-BadUBfsEaD3DPAEAVwe5QAakAFYGplQFqVIGfOeXBH99BH5-BKpSBfsFq1AEfi7HOQAAAQBPBqtPB_kH-Qf5B_kH-QVhRsIA8VMATgSDM0YGhwz_aATB7wBMBXwe4urzWABKBLMAsyoDaQdpJ_9qB7ybogWzAMX0SANEBmKYBrZEBPwEqAYLAAAAQwWXypoE_Ab6B1-aBrhCBvoG-gZgmgX7BvoHlQDKWUEEjOKOBPwHuPxFBfsE_Af5B7PJML4qZQa5AAI_B357B_kGukAEtkYFtLOUB_kG-ge5QAZhU7c7FQA_B15csk4BPgf5BI4wwEA-BG-NBbyyAEjFgAd5gAX7BJxgB_kFi9VXpSh3B_kFhDsAAAAA_wA9Br09BfsEwa-MBcGuUTsF-wT8BPwFwOdUBvoH-QemwJMF-wb6BacBUwb6B_kEnV8F-wZrjwVgVv8BRQaaGgK75VxIBZsAAABgB_kF-wVZGSAAAQDkhAV6Af9GuhrDpAWUZwT8B3x9B_kGg_kA6JYEWxSNBbYARQT8B6VUBPwE_Ab6BPwHen8F-weeWwX7BPwF-wX7BbXhyzZkB_kEYpoGjAkAy5oG-gb6B_kG-gf5BPwFl2QFk2gFteEgRQS3RQb6BrVFB_kFbI8Gk2cF-wR6ggb6B_kEeSRfB55bBvoG-gRpT6OhBvoFfH8E_AT8BH7cogVZXMh-BvoEt6mcBmzvF-0AmweS0ZYGkGoEaClrBpL80JwH-QaQAc6bB5bB_hL4ChE5t0ZJBPwHef_fogSUaAf5BvoH-Qb6B4kBbwf5BPwH-Qb6BvoH-Qf5BI5uBvoEqMAAlAX7BfsE_AeQaQWmVQekVQT8BPwHegF-B3sAfgX7BVoifwdXOyLTcgZ8AH4GjG4G-gf5BPwGk2cG-gVyiQV_fAT8BvoHi24G-geRAWcHXi9sBPwGoNsE4CJ5BvoHngfQhAb6B_kGeYEE_AZhmQf5BpJoBYAWCVwG-gRzMPMBZQaVAGUGlQDLmgex4WcElw69Occu6h4AAMoAAAA2ywA2AAAAyjYAyjfJN8k3YgeS5TPP6DfJJ9n1QskAHBsA4SD4CMg4AAAADFQFnO8RyAA4ABbrFbI5xzkIvzkAxw0tAAABAMYAOgDGOsY6E-FoBKEAAAACAPPRPQD7BQAAvRoZEADDPvIOAPQMw_dGAADDFCkAwz3DPdYqAAHCPgAAAADCPxPTG-wU3CTBPwAAAQAAwEAAAMBBAAAAEPG_AEIAAQAATwWtAAAAAgAAAboRNboHQMcCN8c5ukYAAAAAAQAAAAEJr1D6t0kAAAAAAAAAAAAAAQAAtgBV9r9BAAC1SwABALRMAbMe402zTQC_9BY4s03AQQC4SAAAAACyTrJPAd8hAAAAALFQm6EHvv8CuEcAAAD3-w8AAAAA9goAANwlOQT8BvoHiivFfwR8PKOhBfsG-gb6BnkaZwb6BvoHdYQE_Ad1hAf5BPwE_AT8BIR4BHqCBPwE_AT8BfsF-wWMM-tRBvoG-gb6B_kH-QZ-fAd_egT8BPwEi3EE_AT8BFqiBPwE_AX7BXYxVAb6B_kHrE0F-wb6B_kHbyJoBPwF-wb6BvoE_AT8BPwGhHYG-geS93AEjc2iBvoH-Qf5B_kE_AWlVgX7BfsGq08GsUkHuEEHuQI-BA",
        0,
        1,
        "SzzCa56RYrxCxjhrk0m19ggo1oB_5hgZ5dIskdKWdp4a0xnlpQ1QZxx1zDLIcLgFblgJNVi1-f-KbME9aaOgSVE155fISDe1nWG8QuoU4xtFu_L7iAduz42nYBWQr1GyTISxyCImtd0xhn1imOV6mgPrh3u_P6hWwvNIbYI07O1RrTK6N2B512KvMeJEu8M1-gdUFJjwDhjr94Ge4ekd1CIIuTwM8hDucYrsFgYIlFB_EXeseOXlDVenMs2uQEgQr2ShqVyyQwFZoEbH9qhW8BD-nD4iKsHVzWejYi7Gn2m4rZhlmVuT0Unvi7ORVk7t_ZfPN6Jt5-EhOMthWl7hP8AT6rdIA4B6bHohW4HOSMvdVd4LqmmfKzPSMfkP1uBh1tklANAgy7WKQjKKSJYp9VIHZSxDzu4QcIYHI9so-8Yx4S6kK4lrfWhlvfLytC7NVNs6EdFrBpnXG9mDFFbSW3awRbg9nhlukfl9CGXElqvhMIdbgOe4936GQ75PpFKySLKeYKtTrFMG6SnIOuGoq7J2I1y3ibirt3YmAg7wwjZajqhe4jDnPN3MLyKRDT7mYaY1NRb8f1KpMY8kKS_Pk2vNGFm-7hAo1k6wuUWlWc4wKT-WBvhIT-t787FMDFU5b4T3goV54xtxI2qlAVdhnodkEqtT17ps-fN3Bb772YF9g3tKtFKszDNqlOIcA_tcosE9p1jyDDMDx5Buu4CiICoOxZaRgFZh0KZYIQL4jmYImEB1ddZaOPl9yTE-nEXEr2rDPQn1NsTfGlU7cff5Z53fIP9DvCnW_2aDKaBe4TjKSj_xdLBPNLT8KfLPOby0oDDkpPsqDYCc2fAvqyamWAUDbFxGuSIJCGqL7BWuLQzlpCx34NIsWTA26_9ugUoGu8nc2tD9AVI5g_P6MtQW4F4IroNlMCfPJjgof4W8RGrg-C7YZ-ZEY2P_pdD0UsYsLyYETYFA7mUnfCoXTLSJek44582qas8gUrsT53SLWbnTlC5GrGw_mWiWtWzgWqsEbpyZSacOYsErVFJdjoYUxqhWxlf6RZ-p2AT8BPwH-QX7BfsF-wX7BvoH-Qf5BPwE_Af5B4AHAHIG-gX7BZVmBZphBvoHn1oHeQ8Cbwb6BvoH-Qb6BvoF-wRsAo4F-wb6BvoH-QT8B_kH-Qb6BXSHBnt_Bl2dBPwE_AR7gQZbnwf5BfsFWqEFrk0Huj8E_AT8BpRmBvoEfX8G-gf5B69KBHYFGmcG-gT8B_kGd4ME_AT8B7KjpAX7BvoFapEF-wX7B_kF-wR05KQHgXgFapEF-wb6B_kE_AV6Gv5pBfsEtEgF-wesTQT8BIF7B7BJBPwFrU4F-wT8B_kFbo0F-wb6B7VEB4L5fgRzB4IF-wZwigW512sEWlNPB_kE_AT8BJVnBJ9dBPwG-gW0RwWdIzsFvT4GWKIE_ASdXwb6B357BaZVB2eSBJkTUAV736EF-wT8BV-cBvoGtEYF-wa1RQb6BY8oRAT8BqoAUAX7BPwHj2oG-gRd_SYdzCFyBPwErU8H-QR66pgGW58H-QT8B5ISVQX7BX3yjAT8BfsF-wb6B_kF-wWe_l8Ek2kGjG4HdIUGtdUvQQX7BPwF-wf5BvoEgXsE_AR7QUAFgHsFiATqhQb6B10rcQT8BPwF-wf5BfsF-wX7BvoH-Qf5B1ajBPwGaht1BZsaRgVmlQVmlQX7B_kHen8Es0kH-QSfXQX7BWCbBfsGsePkggT8BfsF-wX7B_kE_AX7BfsF-wb6B_kF-wWhWgb6B21JQwaTZwZvQ0gFcIsEs8Y6SQSzSQZnOfH75OakB_kEW1dKB_kE_Af5B_kG-gZfmwb6BPwG-gVxigb6BniCBrDNfQb6BIf_dgf5BInxggR4hAdemwVvCgApWQZ7fwWqx4oH-QX7BqMc8Okm2gEcwS0B1CsD_NUk3f6EBlch_xFyBlg_4AD_AYME_ASCegX7BvoE_AbA39iDBIY1vTjlINIAAPKDB708BnPjpAV0AwEAIRhKBJkLCP8B-QNUBGgvZQd8KFUEeoIG-gX7BfsF-wb6BrNHBbVGBPwG-gb6BpRmBGuRB_kH-QdhXMlzBWuQB_kF-wf5BoJ4BfsH",
        0,
        1,
        "WO_7QhvqwcnpcpWktEQvoCerxoG3G74dXqs-rDbYBPwFlA0fsQDnJhHn4wMa46IGeoAHo9IDgQb6BQ",
        0,
        1,
        "UvYbDvJEXONhrmjIKvdVuzjIdn3yZqVVplmZ0g32KadX3P3dw6cFbldMsa9ScsPkzngXvA7o3xTKUFsXAR0yjXWhOp4El2UGb049BPwHbYwH-QX7B6VUBfsG-gf5B4QaWwb6BlxWwuz4D5MEmuR-BppgB3noFkXCGWIEwq4pwip3BPwH",
        0,
        1,
        "XeZk_aoQA54tJ1H-nDHZ4qRmJuZ_kWqH3CYHSJXkMsYvj2AtVoIGeYEF-wZ0hgRZNzHfH7yBB30IdAT8B_kFqVIF-wX7BvoF",
        0,
        1,
        "_kjHfnRDia_K0uLO0cTMyc9aU68TQ47mDA0DNusbGE85mlltpcqV7mBateKwDEqLeXED-60v9zgFPiWf_idsmFGHB346QQXB8usgwR_nATfhIOEf4QAg3yAE_TwFwrYG9E-xA-wUBfkJBTkG8sVDAv68DgjqSQGvStPnJWMHurk",
        0,
        1,
        "WSfakQX7",
        0,
        1,
        "UREz59vHpkZ86wq6u1Ig5sktrZFHBoV1BY3sO-TtdgeUCVwE_AQ",
        0,
        1,
        "Usa8xowYkOmD2AWZJbOKBKcF",
        0,
        1,
        "SnUsjKTV2GIOsUZiPb_new3mXA3nB_sL8R5sBXIFAP47qCrW",
        0,
        1,
        "Uiko8ZaFBe3b9ZlrJg78_QACBADTCg",
        0,
        1,
        "-h1fax33",
        0,
        1,
        "IEjgLNtWggawEQ",
        0,
        1,
        "1HrM5IDdHKpMXX4kxpkRfJ9a98unB-ykSaAqwcvVjrvU7vlmaHOK5RaNARDw1HYHrwDsXgac_vQe7GIGwc0b7mMGmmAEseUBGOgBGEwGqNkpvA",
        0,
        1,
        1,
        119683,
        1,
        21961,
        0,
        1,
        "fsrRik4F",
        0,
        1,
        "_WlvbCkgZWAWJAP2COw",
        0,
        1,
        "D-c09I4l21RJ-A0A_6qR5ogE5yQEmj3aMB0_BYTrUsM",
        0,
        1,
        "Xw82kpSNhcehqG6dz4QKXxeI1VcKAQAA2CfyhQeEBc0oewewSQY",
        0,
        1,
        "2W3-vysFCvcpUIgFnNpDQgdh",
        0,
        1,
        1,
        14232,
        0,
        1,
        "wpTCv1I4_Om37KGF8VX6KNSUEiBkz3KGB3XXJPnDvGOV58zhWnzzfFwHnf4GAP34_xX55RlYBKT0DfYSTweWYwapAPoGAwL_7P0QsjMk",
        0,
        1,
        "qb5QB47A1fOaLfc0kBSJ6_kaUQSYyTTvAds17w",
        0,
        1,
        "cfDKIpiUofc2d49_hfj-2xT9_7lnnFeAf1ATllS0rD0pyK1r6wy6U7w48wNVsRKUC_QACxjz_gThLvX-f1kHk-7rB-qcBPwG-gb6BfsF-wb6BfsF-wSAfAX7BvoG-gT8BPwHZhZ9B8D_OgZSzzEAzyHfAAAA_yIA",
        3,
        56874,
        1,
        -64924,
        4,
        64924,
        "XLYd4h5Avxq4ACsAJAHZANsAIwDVACkAzQAxAMkANQDLADMAywAzAP8h3iLeJ9kAAQD_AAEA_wAyAM4AMgDOADIAzgAyAM4AMgDOADIAzgA",
        6,
        20,
        2,
        -56903,
        2,
        2,
        2,
        4095,
        "NfzQAgMwa1vHA-P-Gzf-wf7a_hz-5mGpM1uNewACAPwAIADfAAAh4DD1AAAAAAEA_wAAAAAADe_f_wAD_AAAAAAA",
        3,
        18,
        "CwHJH7loAQH-SAD4vTMO_wABAAAi3QAAIwAAAAAA",
        5,
        56320,
        "XsoAenr-nxL-WQIG_gsBUgP3AfwBAwAB_oz96yzYUpvgLM0AIxriBf8jAAAAAAARAO8AAAAEAPwA_wAAAAAAAAABAN0AI9wBADHPAAAAIgA",
        3,
        56671,
        1,
        -51863,
        3,
        -58,
        "ztLsADTrqAEC_gMBgwHkMwAAAADNUQAAAAAABB8I",
        8,
        -22350,
        "j_7-_v7-_rL39_f3d2sBknYDAwNUAAH-4A0L9oAAAf4lAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
        3,
        -116,
        10,
        55708,
        10,
        -56762,
        9,
        3767,
        1,
        8983,
        2,
        2,
        26,
        43995,
        26,
        6,
        "$1",
        "$2",
        37,
        -52822,
        1,
        -11857,
        2,
        -17,
        1,
        -4,
        -3,
        32,
        8500,
        -1,
        1,
        -886,
        0,
        29,
        "AFinAT8ZKAUthCUFdB8AmXkrGmtAAfwBIAyoYwIW_i8SnsL2SIUZO8spEUvcAAGkFhIVOGsHTgAAAAAAAAAAAwAAAAEAAAEAAAD7AAAAAAAD_QAAAAAAAwEAAQAABAEBAAACAAAAAQAAAAEA",
        3,
        11,
        "_nOLDAc5w_78HwIIEe1OCAP8AQ0e_gICAAX8APh-_SUFAP0qXl0BAAEAA-wAAAAAAAAO8gAAAAAAAAAAAAAAAAAAAwAAAAAAAAA",
        3,
        15,
        "-wIAFiIO_v0YJUb-Ah48Af4CJrwSFTSEhoMUAK1ELRQC4FcPDBQrChcf90EWUQgGMyQ2vgsECxEBUN6N_P7-AyIRAf6W8lIAAAEAAAAAAAAAAAAFAQAAAAIBAAAAAQEAAQAAAwAAAAMAAAAAAAEBAAQAAAAAAAEABAIAAAAAAAAB2wAAAAAAAAAAAAA",
        4,
        -5,
        2,
        11,
        "2QRm_kQAIUwA_RGV_mUAEAXBav4X_g7-TDP0DvgB-v4T-_z1-gMH_v70Bw3f_jsXAkIB3i24q_7-GwBvCIQW_q1ESAD9_lNAR_39AAE1aUP-Jwj-_XDUBFIJMQYIAE4AAwAAAAAAAAABAAABAAAA-wUAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwADAAAAAAIAAQEAAAEAAAABAAAAAwAAAAADAAIAAAAABAABAAAAAAAGAQABAAEAAAA",
        4,
        6,
        "i_EwEC7sBhBGg7VWUgAyABUvCgH-WQkP8Ar3AgD94gME9AIJAwk9_f4BHwgbImb5APsHjGQY_k8AlwX8_QXwCfgM-_r6CvcLzf3-Vfz3BP4C-e8AHABL8wr5-wj-1QAuAPwDcBtiZCdv_ZoLvfw3_QACUvf83bL-AwAEABUz9vwD60IWmkb5AQUA7wQL-fEAIe79IHp5hD1TMkMBCAUgSwkBAFYGCAgPDgNOAwvs1AsWG6EQdaQB9w8G1Sb52h8A6_z9ChDnCRz4A84e5yID6hHx_gEnQABt_gQA_YL9AAF2TwGnD_Af5yfYHvzvFPnYDSDuAfz1BgDpGwPw-fMMvQXzBl4G7gz5Bu8R_uuzTl70FfUE9fz2Fu72Grf-_QAw_gOcEwD9_lEAAvdeIIL3AmwMGkT9FAFe8wr1I_kM8Sf-chL-6fUS4xzxAfr5Htwo1Sb9_fSyAfy4Amp1AQAAAAEAAAIAAQDUAAAAAAAAAAAAAQAAAAAAAAD_AAAAAAABAAIAAAAAAAAAAQAAAAAAAQAAAAABAAAAAAAAAAAAAAAAAAACAAABAAAAAAAAAgAAAAAAAAAAAAACAAAAAAAAAQABAQAAAQAAAAMAAAAAAAADAAAAAAEAAQAAAAAEAAABAAAAAAAAAAAAAAAEAgAEBAIAAwAAAQAAAAAAAAAAAQAAAAEAAAAAAAQCAAABDbgAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAEAAAAAAAAAAAEAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAQAAAAAAAAAAAAEBAAAAAAAAAAAAAAAAAgAAAAAAAAEAAAAAAAAAAAEBAAAAAAEAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAABAQ",
        4,
        -18,
        "XPkH6vwZ8gMNaXIbOucGAPsVzg8V3xvbLfvqBe4L9RHvFgYD6fMFAPrp_v5j_dOV_gsASWzz3f7-toRZQPwJ-gL-F7wi-AH9Ri02Dg5HxgtC9x7QFBED_v4crxAH-_ylfAVl-wL4AfkvHBcPAgwAwi3v5QvsLu_6_OwEEuARGucQAejZ_QITDf4BRD89_P4C9f0HCnz8lgH-_RRnAAAAAAAAAAQAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAIAAAAAAQIAAAABAAECAAABAgMBAAAAAAAAAgAAAAcAAQIAAAABAAABAAEAAAAAAM4zAAAAAAEAAAUAAAAAuAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAEAAAAAAAAAAAABAAAAAA",
        3,
        16,
        "1v0CmwEg4Rzq-vsMDfP1E-AEFQ3HBSLxEGuI8_L-9wT9F58s_QD7D2n8GOT0IvQJ_P0H9uQDHvKZBP4zAv0D_AF-LfwAcOkW8AEFAWQB-_4F9WYh_AT4AF8vAAFWAP38YAIc9wkPBBoF4BPqCwUBAe_6_in-AT5JAvf6AvYYCM8nAPb83xT-EwjtBeck1ib9AO7lIW9oFD0Z_vj5-wvxDgX0_AX9YR0J2yrWAw8V-dcADgn0EeQk-OjtB7BCABeTB8cECr0aGM0JAP0lyCn95Av0B-wo7SvN-yX57uFC7PkJtPgD9w6SAAoPHgFWDQr9-Nj-9gv5l1_7AOk9LwHwF0ABAIf-sf6AA1U3_nm06vwO7wn9CvUENRgOpen7Ew_hGff6-AkI6gwN-JYiq0piAgX84wL4BBAJpQibI_77CP12LmkLQA0AMtP5DyDw_Q3l8iEG6gzWIfP9F_MP2J86_g6t9AYC_v77fwH5_UtJIx5A0BPnJfru7QwT-vrsFgID5vsFCe39Fz-CCBQC_ivf5MH7_f4Bi_sm4wQa4QTvCxr5bTkC_f0CW0wA_f2N-CQlB_ldIgVTDSQ3IvwEAPsE_IgKAgToGSQi9_nj_Cj-_vncmjny8vAT7A4J6QX3_BH1HPA8BWURJEIH8gYH7wgI8tIH0x3i-xvJ-EXzBdQM4iUK0hYOFLwoCPr0lxgCLhwER6lBJvcW4-Yk7PgjAQD35NlD7RDwBAbYHH8O-PgC_Qr19YtB_AR09gDVEvD2GvLyZhIh_AH8X_gA_ADUUwAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAABAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAABAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAACAAAAAAAAAAAAAAEAAAAAAgAAAAEAAAABAAIAAAAAAQAAAgMAAAEAAAAAAAAAAAAAAQABAAAAAAAAAAAAAAAAAAAAAAQAzDYGAQAAAQAAAAEABAABAAAAAAAAAAEAtwAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAABAAAAAAAAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAIAAAAAAAAAAAAB_wAAAAH_AgAAAAAAAQAAAAAAAAEBAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAACAAEA_wAB_wAB_wAAAAAAAQACAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAQABAAAAAAAAAAAAAAAAAP8BAAAAAAAAAAMAAAAAAAAAAAIAAAAAAAABAAAAAAAAAgAAAAAAAAAAAAAB",
        3,
        13,
        "yP38ATv3_hAB8v0K1CUR9wA4Av7-cQAWAPizAX39f4QC-gj9_AExVTBEC_wDJJ8O9OgABxT58g8F-BYtxBsB3fcKHeAcBsgEGQ_a9_wM9AsPFkkoAf7SHRVSM_kAmgHT_kAY_iP1-wf6B_34A-ED8gGH_oK0zXYAAAAB_wABAP8AAQABAAAAAQAAAAAAAAAAAQAAAAIBAAAAAAAAAgAAAQAAAAAAAAAAAAAAAAAAAAABAQABAP8AAAH_AQD_AAAB_wAAAAAAAAEDAAAAAgABAAEAAAIAAQAAAQABAAAAAAAAAAABAAAAAQAABAE",
        3,
        -6,
        "YgZhIQUNpjIDtgK-WlgAFcs2_tIw7O814vr3_ugFExPIL-kN_tr6PvzTLN1yJwD8Kv75BIoF9wYBzFQf_UEIJ_A1xOgME_MZ1APzJ-T7-0Df9RHzAL0R9vdFBUcAAbYGAwL799gzAgX75vxh7FcCAv35BgP-S0wD-pwP_e79BwUK8vk-_X8B-Ylg_v7ICQHqBBf7BRQa-vIG9_gQsKsU9k7v8CXsAwj58BXs7AD8JP77AE8nA3wGBfMO-fj7thsAAQkWD_0M5QgR1IljNATrtlvv-wbmGs0EKEj-LWsDAP39y3kq8v7eEf7hOdgc5OsZ9CL97gvfLjUNC_TuBmk_gvwD-v6OZhvk8QnzdQj-_f5kBgHqAAn-_Aj10iQZAgBa9QAHwEb2EOQWAu0H8v4SIvoP_vYH_vkCif4D9wYC7qsDUCwKd5f18_4VAfH7BAQB8AsBHiQ0MPtEEfwD_SUBsRDtFOcGEfH6FPQM8fL9_hMPGQD8A45vJgH17Rf46_4a4gb84Cjw9hoQNR_oEATiFvjTBgkA-vue9_39CPQM-wL4ATYx_icA1DQlAfrhTwTwCPn5DvkH8pxL-wRv-v6LBPkE_KneAP35AQbzBVwmyfsvTAwJQfsC3ur7CA3uGxDXBh_-Ate_X_3uOFp5BGIG_vw6_gklAP2EOEkj-90ZAuEG5iT4Bdk00_UtzzbPDRWwAv3VJQT72QMVBzLBASZB0woHHAPV-yX36wMlVv3-_fwGQv7-WPsAqf4HDPoL7hfqBAoC78pV_fwDfwD9_gh2AR8U_AErAQT5CP774iPlFgci6DHWB_X5Jt8b_PAY2CHsUgAsVwbKIwsC0e8wEcY33_kXzzzbAxAHCuX88Prt_hHi-PoH_QfvCPz-R_4QIvsAAY78CQP995rdQ2Ut8vAhyfY69e8Y0kDo2P4OCAr2AeCvhzAAPmItNuXYLuoXFv4KwQPjIdwvGr4-_c8MR5okEOwRBvz53f3lQdImEg8A8vFNPwOa_vr8BW19BPgC9w7SFQAkBUIA-w0eRADfFALARf0IWwb9-QEBMNcKFgIEjZYCigfyEPnyBA9jBP2w_C28CgID7wIQ6hLv_gtg-zEBA0kt--jmDAf9BvPdMgH-AlQP-d8p8ybt5vcI9RbWAwAJIK0UXPj1DfAQBOX9GYlK6SLmA_b9B_ua8gUBC_vx-wYmEE4C_vwB_L_-V_sgAznzDPwL-_3yBAgB7hLzBPjTBA9Zdibw_AMF-5_gCv0E9wMBAPRTKf72_iIAVoqPCSUV5ur3E_fuFQEBZfCAAQDzdP79fkrVBCbUDRL66RkN6fID9y_68J5z5yDwBMwKIe1zIfoJ7wsA7_sC2ABlFiLkEggLy_1g-Qb8OQAlGgPjErVH9wICOkv2AAF3MDsA_SgP0AMpOwbWGtoK-HOIHOcS9hEMKVnoQvAo3_wGBBDsEPQWAId99fB2hx5kB_sALf4evgEDAfgh6AP4hgAf_dzaCvf-LdkV-PgR2B_w5wE_BPu6EJOMQvsCWv0lMj4A_AIIG8wQNOLVBP33P_zLMRe--EjEGOzxFtkgjL2PNBTgLfb1uQALCfAUN60vN_u17g70EO8I7gIPAP366woB_ABE_nf4B_X-BQGaABn8ICdynW8OAp36Avn6l_7-Tv1lDO8JAQH4_QMBTQW48Rfs1UID7gT7DQIQTwA1RjLP_vYF_OoM9w0GIJ0JzBn0FNLkRbUtAQJisuUbvzD0123V9dcqzAp7g_kT5gYI6w14aQDu0RKkJPQI3QQSBvT17QX7HwogLAz2CQP5BPMC_gj40fr7TA7tDvb6Duo0_AOfkQb7BvkDy_IT9GQBaUQADeUU7gL2CYL6-wUB_vv7A_zxBwAG5BE8A_4BACcC2TgAAd4CBPkI-sD-FQkDsCoH_AAR-O0KA_MXt_cFYQb9_QBLrwjqEucN6gkRAArqBuMAHuNIAEryBv4C-RbgINwX7_gbWQcC8f7-9g7vtgXcLE_-SUZSAWv0ONbTJ90HBkX99wjw9fLl-DDpAPAq3wsCD-7iDPf4KN8A7mUyEObx_QAN7RP0dZDY7Bzo8yC6UccdAvL0JQzWBffrKk3-EymkDCPiC80MKf3f8iP98CXEBScP1fwMmQoP-uQd9A_55Rj45yHt4xfkDfn-MOr6Cf7i_RkBABkBh-8Q8P4IBPT-6gB7D_r3BBXwAe8IAvmLnyHmAPP88hQB6_oEAaqQXv0F8wr-gADWSJ8N-EkBAd3lF-8NyxL6AAc2_vuxAS397P4H7AgE9w0A655BOvTF80PwBN0i7uD4KwEFA9gX_QKZGfT--P38BgACA06F9AQC-wQD6Ar8yUaHBgDyAgYW9OY80BPn9Av9DAHCKfkn_kD8APvtEP4CG_0IBgMG7_kBy1AF9AuUEpj-CO4R5xj69gf-_gPsAtAEVP3-X20f4AQC_RzvGOziFAP38wUaPf_7ADf9_QAsA_38Xx0BmQAB9gf57_cIALT9AiwHmIsEDMYG9vAW7Pr5AR_cGniQj_6ue1ABGvvlFvECAwDoHgjoB-Uh_V4IBA_27gv3fyf8AUX-dwQC7f4BCpFoCPkDAAH5AfotVCEC0wfxAfx-AjM7KUiN9wsr6gD7-v0ctFzQ-0_T5hrWFcw4DfYuNf7LBfT-C-wr7CT3zxsD7wgb_N8e2RzfpQLm_-DpFOA0FOEL4vIf3O8WKgb58PEVA1ihwRTw2SqcBOMM-Q2rUwOtCxP-BgX8loyV5f39Cc0BoPgB4V_dBwv1-eoA_aACeP5DAbHz9ekhBfb6KM78NAMA_PTrIADhKen9_gjnHPUC9CT05MNvAP1--yzILw74AfQCZBIMDAksffUG_dQEE-ku7AcSvCsU-HTcHuYCDuM84fHJDvEE_gTqMdS25REE6RPxEAX6Au_4CAzCIv5G_QCYLftmF_0C_Y-89wMG9QQD-v29_gVWAv78AwcEEv3kFwgL0xQPBgD5Af70Av4wBS17CHAgAJYBUQEG_LftADVaALEB_Mh-Drn7-vkDCAUA-9aXAAAAAAEAAAABALUAAgAA_wEA_wEAAAAAAAAA_wEAAP8BAAAA_wABAP8BAAEAAAAAAAAAAQAAAAABAAAAAAEBAAD_AAAB_wH_AAAB_wAAAQD_AQIAAAAAAAEBAAAAAQAAAAAA_wEAAAAAAAEB_wAAAAAAAAABAAAAAAAAAAAAAAH_AQEAAAAAAQAAAAEAAAAAAAAAAAAAAAAAAAACAAH_AQAAAAAAAAAAAAAAAAAAAAIAAAAAAQAAAAAAAAAAAQAAAQAAAAAAAAAAAAAAAAD_AQAAAAAAAAAAAwAAAQAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAAAgAAAAAAAAEAAf8AAAACAAAAAAAAAAAAAAAAAAABAAAAAAEAAAAAAQAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAQABAQAAAAAAAAAAAAAAAAACAAAAAAEAAAAAAAAAAf8B_wAB_wAB_wH_AAEAAQAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAAIAAAAAAAIAAAAAAAAAAAAAAgAAAAABAQAAAAEBAP8B_wAB_wH_AQAAAAEAAAAAAAAABAEAAAAAAAAAAAIBAQABAACzAgAAAAAAAAAAAAAAAAAAAAAAAAEAAAEAAAAAAAEAAAAAAAAT7wAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAABAAD_AAABAP8AAgABAAAAAAAAAAAAAAEAAAAAAAABAAAAAAABAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAACAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAA8BAAAAAAAAAAAAAAAQAAAAAAAOwVAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAABAQAAAAAAAAAAAAH_AAAAAAAAAAAAAAAB_wAAAAAAAAAAAAAAAAADAQD_AAIAAAEAAAAAAAEAAAD_AQAAAAEAAAAAAAAAAAAAAAEAAAABAAAAAAABAAABAAAAAQABAAAAAAAAAAEAAAEAAAAAAAAAAAAAAAAAAgAAAAAAAQAAAQAAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAAAAAAAA9knAAAAAAAAAAAAAgAAAAAAAAABAAEAAAAAAAAAAAIAAAAAAAAAAQAAAAEAAgAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAABAEAAAAAAAAAAAAAAOQAHgADAQIAAACyAAAAAAAAAAAX6gEAAAAAAAABAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAAAAAEBAAAAAAABAAAAAAABAAABAAAAAAEAAAAAAAAAAAEAAAAAAQAAAAABAP8B_wAAAf8B_wEAAAEAAQAAAAAAAAAAAAAAAAAAAAAAAAH_AAIAAAAAAAABAAAAAAAAAAAAAAEAAQAAAAAB_wAAAAAAAAAAAAEAAP8AAf8DAAAAAAAAAQAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAEAAAEAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAEAAAAAAAEAAQAAAgAAAAAAAAAAAAEAAAAAAAAAAAABAAEAAAAAAAAAAAAAANgqAAEAAAEAAAAAAAAAAAAAAQABAf8B_wAB_wAAAAEA_wH_AAAAAQAA_wH_AAMAAAAAAAAAAAIAAAABAAEAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAEAAAEBAAAAAAAB_wH_AQAAAQAAAAAAAAAAAwAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAQAAAAAAAAAAAQAFAACwAgAAAAAAAAAAAAACAAAAAAAAAAECAAAAAAAAAAAAAAAAAAAAAAIAAQAAAAAAAAAAAAAAAAEBAAAAAAAAAAADAAEAAAABAAAAAgAAAP8B_wEAAAAAAAAAAAAAAAEAAgAAAAAAAAAAAAAAAAAAAQAAAQAAAAAAAAABAgAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAABAAEAAAABAAAAAAAAAAAAAQAB_wH_AAAAAAABAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAQAAC_UBAAAAAAAAAAEAAAAAAQAAAQAAAAAAAgAAAAAAAAEAAAABAAAAAAAAAAAAAQACAAAAAAAAAAAAAAAAAAAAAAIAAAABAAAA_wABAAAAAQAAAAAAAAAAAAABAAEAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAABAAAAAAAAAAABAQD_AQAAAQAAAAAAAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAAAAAAAAAAADAQAAAAAAAAAAAAABAAABAAAAAAAAAAAAAQAAAQICAQAAsQAAAAAAAAAAAAAAAQABAAEAAgEAAP8BAAAAAP8BAAAA_wIAAQAAAAAAAAAAAQAAAAABAAAAAAAAAQAAAAAAAAAAAAEAAQABAAAAAAAAAQAAAAIAAAAAAAAAAAABAgAAAAAAAAAAAAAAAQAAAAEAAAMAAAAAAAAAAAAAAAAAAAAAAAACAAEDAP8B_wEAAAAAAAD_AAEAAAAAAAAAAAD_Af8AAAMAAAAAAAEAAAEAAQAAAAABAAEAAAAAAAABAAAAAQAAAAAAAQAAAQAAAAAAAQAAAAAAAAAAAAABAAABAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAEAAAEAAAAAAAAAAAEAAAACAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAEB_wAAAAAB_wIAAAAAAAAAAAAAAAAAAAIAAAAAAAEAAAACAAAAAAEAAAAAAAAAAAEAAAAAAAABAAAAAAAAAAAAAAMAAAAAAAEAAAAAAQAAAAEAAAABAAAAAAEAAAEAAQAAAgEAsgD_AAABAAAAAA",
        3,
        170,
        "jfxlwXsM_fgM9PQp-ggcwfgATx7-FOgR-vzGm_EP6Rb75f38AXgAN_bN_AGA9wT9BfxnKEX9wPAG7vcs-fP6EijoGuId7QnvGX86BQkkE9UHH_TtARPoG_797hHsCBDBAQA1_Aj8cfvIGBz64yPx9ugOAucjPv1VIAB4PAfMFO0x5u0c9R_r9fMywHyZ8P4_DAT2rUSyCBEh9_oB_qAI9QQB-gB3Hymp-AQE-T_59A_zFuYTbvwD_PkDc_7-AxLvEQD53iv9FRP6C9wT8Ar69gMKtDoYBnsBNzk8UgAAAQMAAAAAAAAAAAAAAAAAAgAAAAAAAAABAv8B_wEAAAAAAAEAAQABAAAAAAAAAAABAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAECAAAAAAAAAAAAAAAAAAAAAAAAAAABAAABAAAABAD_AQAA_wEAAP8BAP8BAQAAAAAEAAAAAAAAAAAAAAAAAAAAAP8BAAACAAAAAQABAAEAAAAAAQEAAAAAAAAAAAABAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAABAQAAAAAAAAAAAAAAAAAAAAIAAAAB",
        3,
        372,
        "oPn9fiXc0z0A5f0R_fLXONkGe_EB6QUR7_D99AYHAbL2CgAB9LEV9PzQNSy5Fvj88CX26AIhcAEdc_0H_QcA9AD4DfaLMQOH5AwE7Bn1AfybYv0DCfwD8QEGQwT5BAm4_PkJVQEB90H1-zLBN9zxCBX0KMH6A1IBAAFWLP0DkQnwllYI_gXE8g779QP8Bt02ADcd_jL3lgL5pRQP2am_Bfv7BGopMrMBX2URDe_6E_H9_Av9_PUTSvwI_aiuFkN3HTtn3hfgQugHC_1nlPsJ7wAd6QL6CvESAem1UQLvCgLwhPoBHhHs4Aod_un77SnoEB2NvO7vIeAc5QsM-Pzv-RMJCgYB9QzjFAoC5gCjMwb0Bv5DKQAmAwGs_br9AAVC8RH6vqYA9wX-bh43txr2BQf87gAzBvYSB_r-6wZoOD0A_DmK9f5SDE8A8A7uHwDZBSP88yQb_gPq08gH8gX1iPs_E_AFDtsKBg8CAPT1BQIFbgElYE_sAg32-wXzCPp0_c7-A_kJ_bldjRXBOvvy2S7YFfUV-vMY6qHrAAEqOAIE9gX7SwAJMZcHAvv1C-rrF_X8BfjS9A7GAz7xOmiDDQIB6Qi8-7gOjfQBEMKY8Q_0AQdF_f38Yfn5VbwwU_0C-rLgcAv4BB7kZgGZ-w0HD_UFBPAKlABV_KkT7x35PsfaGPgPu1ErLc8Y7QD6CAYDkGv0B-sYAfb3Dvf-B_4H61QQKQE2BvUBnfsJncj2Bfv6BUEHAvn6EaUCrGdHBfD4FNP_-wED_PkDUA8H8PoQ5xHzE_vyBA7sCe8Urgh0AP3-A1L89gf9_v0L9CkgZzjZ-R30Ahrr6yDh3FgQ4R7z5A_-DQJv-g3zBG5hCAEB7hX85gsw_TOGAv77AqygAfwB-fkDAvk__Qb8AP24afr9sDSlTNQa5cxl7e4U6fmBAAAEAAD_AQAAAAAAAP8B_wECAAAAAAAAAAAAAAEAAQAAAAAAAQAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAEAAAEAAAAAAAAAAAABAAAAAAAAAAABAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAMAAgAAAAAAAAABAAAAAQAAAAAAAAAAAAAAAQAAAQAAAAACAAABAAC6R7IAAAAAAAAAAQAABAAAAAAAAAAAAAAAAAACAAAAAQIAAAABAwIAAAAAAAAAAAECAAAAAAAAAAAAAAAAAAEBAAAAAAAEAAAAAAAAAAAAAAAAAAABAAEDAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAIBAAAAAAABAAEAAAAAAQAAAAEAAAABAQAAAAAAAQH_AAAAAAABAAIAAAAAAAAAAAEAAAAAAQEAAAABAAADAAAAAAAAAAAAAgAAAAABAQAAAAAAAAEAAAAB_wAAAAEA_wAAAAACAAAAAgAAAAAAAQAAAAAAAQAAAAAAAQACAP8BAAD_AQAAAAAAAAAAAgEAAAABAAAAAAAAAAAAAQAAAAAAAAEAAAAAAAAAAAEAAAABAAIAAAAAAAEAAQCyAAAAAQQAAAAAAAIAAAADAAAAAQABAAAAAQEAAgAAAAABAAIAAAAAAAAAAAABAAEABAAAAAAAAAAAAAABAAABAwAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAQABAAEAAAACAAAAAQAAAAAAAAEAAAABAAABAAIA_wAB_wEAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAEAAAEAAAAAAQAAAAAAAAAAAAEAAwAAAAAAAAAAAAABAQAAAAAAAAAAAAIAAAAAAAIAAAAAAAAAAAEAAAAAAAAAAQEAAAABAAAAAAEAAAAAAAEAAAACAAAAAAAAAAAAAAAAAA",
        3,
        629,
        "yP3qBh1FAYEycm9-y_2u_P4CjQNLQw79AP1iDJayGCr-XySFT8D9CwfzAPu_JEmM-Bb3_AnrAK8YNlkB8gfzFv3rAAH5fv0xF1VAAflqAfsAUZ-yAP1jAGX7AvME_cVsAAj7BvAG7rABe_5WATrE2SMC-OYJ_uxI_AXtpStBMxDy_iS0UwkC_fr1aogDOfsEIgAjw_ULCxD6_QPnAfw8AfkEDPn8AQJFfgIGS1MB_AEEZoMA_fB2aLJBAkj-_nz-M8r3kAsCfzQWBnE4AAISmlsFBP7-Cg7Q_Af3_PhHAwjxAvcC7QZKSdUBQgwYo_7YAWVRl7n91AD4BPkIKgEL7wAa7UIC_h8Q8wzqDgARAwkH6wRh_vYH4hr78BDzAPYSrgFx9RTu9Q353_le3AAl_DLvDeMEEwD4C-oKC_IQ89cuRvw5eh5i-QJgiAPMAvPa_u4ErdcQ9wElBPsgQ68O_v0HJ1sCOXjSLgEd-wTMQMRR8QHdalOSAsADAf6bLlX2CaEAvc7-Bcmz2YuU_RfoCwT7AgkATlU9d_v5CO8Lo_179wP8MRZM6vnjTpON_laCBAb93flrOzJGLwP91QCI_gFRV2AuAR7-eFMRCPW3mc6LLv2UaXw-_C9aFewI_v79SgFQtgIFlXYC_dNPCnMEAQT9-fi2VQD4zGf98e39_P2QhPzb94kEDfXkUSlCCQDU_owB_rVU_XuwJOVW7wYnY6Xj_Uas_h7-YZL8jIOVAHkBzeb7DADqAIT9qen_94RHLucM_JcDXDf9KTcJKSIH_sEjye-Z_gEtAv1NVQbxWAX-0_wDAwbs_QD7ewD8ggL-jrlU3BdCMRIAZHg3rQIoMP4D4KOkqdcF-4Gp7sI1BpkAgQCJb_qAIkwIAcyE4B-w_QDsd0yol3W_3FGYAjb_DRq3AP36AH5cKpoNQcbpAlOVAAEAAAEAAAABAAEB_wIAAAACAAEAAAAAAAEAtAMAAgADBAIBAgAAAf8AAAEBAQMAAAAAAAAAAQAABQD_Af8BAAEAAAACAAEAAQEAAAEAAAACAAEAAAAAAgAAAAAAAAIAAAAAAAABAAABAAEAAQMAAAAAAAAAAAIAAAACAAACAAAAAQEBAAAAAAAAAQABAAABAAACAAAAAAAAAAAAAAIAAAABAAAAAAEAAAAAAQAAAAAAAQAAAAABAAEAAAAAAAAAAAACAAABAQCyBQIAAANEvwMAAAAEAAEABAAAAAYAAAAAAAACAAAAAQABAAABAAEAAQIAAQACAAAAAAACAAAAAAH_AQAAAgQAAAAAAAACAQD_AAIAAAACAAAAAAAAAAACAAEAAAAAAAABAAABAAEAAgAAAAAAAAAAAAAAAAACAQABAAAAAAEAAAABAAEAAQAAAAACAAAAAAEAAAC0BAAAAAACAwAAAAIEAAQAAAEBAwYAAAIBAQIAAwAAAAEAAgAAAAAT7wAAAQEBAQMAAf8BAAAAAgABAAACAAAAAAACAAEAAAADAAMA_wICAQEAAAEAAAACAAIAAAEAAACyAAUAAAMDAQQABAAAAQQB_wEFAgACAAIBBQIAAQcAAAIAAAABAAACAAACAQAAAQACAwAAAAAAAAECAAAAAQABAQAAAAABAAEAAQAAAAEAAQAAALIABQAABQIAAgIEBgAFAAMBAQEAAwMABAABCAAAAgIAAQABAgMAAAMAAAABAQEAAAEBAAAAAQACAAAAtwcFAwAAAQUJBgIAAAIAAAMFAAIDBQAEAAADAQEBAAAAAAACAAABAQC4Ag0LBgABCAAJAAADAAD3CwQDAwAAAAECAQABAQABAAEAAL8NBQwADAEFAwMABAEBAQPSBxQJAwMA5A0DAwMAAAgAAu4ICtQoAQMA3g",
        10,
        -22547,
        10,
        10,
        10,
        -782,
        "NghFGuETFE0-MExTdVpXS3RbENKrseM-APEdTgAAAAMAAAEBAAAGAgLSLwABAAYAEAEZB2oC",
        "$7",
        "OwH__wAo",
        83,
        2307,
        86,
        13,
        "$C",
        "$c",
        "59AAFXCLjeVJd44e1yirqSEAABCnBHKKBHbyW7JOOQY",
        0,
        40,
        "4gEi-i7kCnkA4wP_AAAAM-8ADwD-AA",
        3,
        1,
        -1,
        2,
        1,
        1,
        7,
        2,
        6,
        1,
        7,
        -1,
        -2,
        -1,
        -1,
        1,
        7,
        1,
        5,
        -1,
        1,
        7,
        -3,
        2,
        1,
        -1,
        2,
        6,
        1,
        6,
        1,
        4,
        0,
        3,
        "g8wK-CDdpFI-39cZmCRnhAQ6RUk0YQSbd4YfZC4G_s9jb0xm4ijj7uHRGEcq8Qqr8wz3-_wxDy_VAPMXUQKNKDj-kHsBRj9GxCAM-_tyAdkt0ZPvCRPIHtwO9hAU5AIc8PDvHZ5h9QaVe_wtPHzZ_U77CQdD-wj1AvgH1r4PVv0AAmCVDn0XWWD--owBBfwE-_YG-QqJ_k_6_gL-BPz25C0LCfL6CfYAJOxVANibVPXbJgMD_AHNMBr9AAL4jQH7AjLkJuYJENko6gzhFtQFCyEtKWIBAosAWlkOGwCgBvIp8NMCCPIkEfHm-yKm-P1bAwb8AQazOWXxB_b2E-3-F_nsA5UBYgH4Av0I9_sMAUopA3z9AvsEdxda_Vv-_hz6BQTtAv4W9AcDBPNFSAgBAATy6Qn-9RAG7gX0AcK4A_7-Ak8BEfv2-xTvDPCESABd7gMYBgPh_fkw0hkNBskM8RUS5QXoW_0FAvr4Cs8B-wD9p_5aAOu79mAD9gEJ8_71CAIB9vgA81D13wED-Aj4j_cG_QVk4wj3Agbu_RT68tRK0i_eB_YXC_cJ8-8S1QIvHQF2_AAS6opNADBVAfL3AQ_wBeIOA-YGB_Em4fH-N8oD_JIBdQL6_QX-BQn0BfcA7QUUjjhvBBT-4xn09AUGEtoLAgfrEpoCLQGuAmb1-xT5-APyAwn0B_z1BxD59XD8BA4CAAAAAP__AQEATAADAgD7AAAACKRiA-8D_QAAAAAAAwEBAAQCAAMBCAYAAQbcAAAAAAAAAAQBAAQAAgACAAEAAAACAAABAwAKAAAAAAYAAQYHFrkAAP8B_wH_AQAAAAAAAP8BAgEAAAABAAAAAQIAAQAAAgAAAAAAAAACAQAAAAAAAQEAAQAAAAAAAwAAAAAAAAAAAAMAAgAAAAAAAAAFAAAAAAAAAAAEAgAAAQIBBAUDAAAAAAQDBwAAAAAGAAAAuQAAAAAAAAAAAAAAAAAAAAIAAQAAAAABAAAAAAEAAAAAAAAAAAAAAAAAAAIAAAEAAAAAAAIAAAAAAAAAAAAAAAIAAQAAAAAAAAAAAAAAAQEAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAB_wMAAAAAAAAAAAAAAAAAAAAAAwAAAAAAAgAAAAAAAAAAAAQBAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAIAAAAAAAAAAQAAAAACAAAAAQMHAAAAAAACAAAAAAAAAAAKAwABAAAAAAAGAAAAuAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAEAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAgABAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAQ",
        3,
        -7,
        "VC37_mAGR_jyGNgo1Qwb5gMN9eoCHeT9-vwS9yhvBhzs6wsT4wT7C-0GB4RqEk3yBw318gcHAff3E_7lE3rmIQPjBBzt_e8Y_u0k8Qfp-QP2ABqQWv1fPnVY_gLq3B3YOc8Y8fcIAiYE3wrW1RLiXeFvnPnoSNUZ58ID7A3y_QwE6xfo5mv0DPAS9QEF8QTS_Av4-_0L8D8KVgD9TQsWQ_3-BAID_AH-_Er8hbICf3mHN1ke9BT893J_H-ru_QIZ8QYN4Rv58_gHGOEe8uvN_v0A53v4B_kI_gHaAfoD_IgD_v0IifcN3hYB9RIH_OH3J-sO4wX4MlcEdgF6Phr-Av4h5gv3KfNJqfYn3w4A2c9L5Ruza9EE6AAE5woF_fgD9gkL9PpeGEWN_A8R8OscAv757Q0E4w0JAeod9fi6o4MH8wrzDwL77v0CC_wA-vj9BxAYAF8AAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAADAAAB_wEAAP8BAAAA_wEAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAAAAAAEAAAAAAAAAAAAAAIAAAAAAAAAAAAAAQAAAAAAAAABAAEAAAAAAQAAAAABAAAAAAACAAABAAACAAQAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAYDAAAAAAAAAQAAAAAGAAAAALkAAAAAAAAAAAAAAAAAAAAAAAADAAAAAQAAAAAAAQAAAAAAL9EAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAQEAAAAAAf8AAAAAAAAAAAAAAAAAAAAAAgEAAAAAAAAAAAAAAAAAAAAAAAAAAAE",
        3,
        39,
        "IAOL8_34BwFhJicvsAEaHevmDfMBEfDzARzEHxMNB9MAiz396Rj05w0V_Ov9CRIA5Rrl9FABZhR26hAC5gn7EPcO4hYE9OAAsDDV8SHePN_n9g0l-PrVF-VD_vf03vYUGAjBSckm3uE39B7OAPgm4FxZATEfAQc_AAYL-PEcAtL3z1jQFCDf9u4cJL4WHssLMMYYC9sZ5gam5x7y_vASAPOXBwAhAwL6WxkDAvMK-_yhRvUF_PP8_v420wf2BALxEiABPxgAXgLOSkNeAAAAAAAAAAEAAAABAAAAAAAAAAAAAAAAAAAAAAAAAgAAAQD_AQD_AAEA_wABAAD_Af8AAwAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAEAAQAAAAAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAQABAAAAAAEAAQ",
        3,
        -6,
        "CuwD_uwAHQoA8gr-_vr5DzYB_vn-kPcBBvex_VIuAHj9AHf_AAABAAEAAAAAAAAAAAABAAAAAAAAAAAAAQAAAQABAAA",
        3,
        5,
        "AwT4Vjj7MEgGAAQioO4Y8Pb5DfQd9QLtCvMFBw7mMSFyRCT6DeAX1GSw6h339BACFu76-fn5-xn4-Yn8B_bNDBgC_mkwAmpw_QzxEMsBFe_4CAP8C_6A-gEB9gPP5gELDg3q2f4-A_TJAB8EAwYN-QHcSzn-NvkAAgWS-PcLAPUMakCPh7s0-tQL8DXkBAPiJfPrGPD7AOct9Af1AMllovznC_b--_0IBwjoB0w7zvwWAOb5B_ITFDg6Bf5WUv2XEu4CBQj4L_5_BfsBhvw29fwM2WDl9xHuG-URBfvvFPGKLKsdRdUXAPAMoFQR_vHsF_Ij-wTTGesm9uYe6AcB-3_8AP2HFOcJwAAL-i7oAAcPA8Ya6hj1AQEe9e_o9AERAQUe7Or6CwL9AwI4FAVd_QP6_gQ9VOgAEZZTMMUJCgEh-2GPBtcI-DbYC-IiFZY4IvIBA5Fs9wH3Gkv2_Qvtbaj0-gsB8_h9AAACAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAQAAAAAB_wH_Af8AAAAAAAAB_wAAAAAAAAAABAAAAAIAAAAAAQEAAwIAAAABAAAAAAAAAAABAAUAAAAAALoAAAAAAAD_AAEAAP8AAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAC_wEA_wAAAf8BAP8BAP8B_wAAAAEAAAIAAAH_AAAAAAAAAAAAAAAAAgABAAAAAAAAAAAAAQAAAAEAAAAAAAAAAf8CAAAAAAABAAABAAAAAAAAAAAAAAAAAAAAAAIAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAEAAAABAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAV6wAAAAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAP8QAAAAAAAA",
        3,
        -9,
        "2vMSYDX-_on5-Qn3_AcF0QUL8OUq-wXy9Qj4CPz8AA_1ABQAKzkDUBD5CPv-9gPPPlP99AL-EO0DAwAHBPsI9RL5-AX89QcJ9gYiBvMM9v7-mQDzDf788QH-qAL7BQD9_FA38w7xCfgBA_oIcQz4AfsE95j-8_wJ_fwL8vz8TwT8Afz9Ovsw_v1VJ_rA9wb7C_kEAC31DfkW1DfTMOgB5PUFHwvMDt0zEMgN-xb3-R39BgbKDR7bIAr-TwXt9gMM6A_uBA7qH_MHBe0C9Q7yA64AKAcA-w3wDe8T-vUHlTQPIyj-0gE8Af4aASr2DPz7CPf53wn4AAj7BfIC-wQHa_0AhQz3gQJcJvtPT_D59vwB8vcRFNUE8xnuF7IvGQkB9wDh-S0E4_l-mgH-AWf8WW7YAMUQAuP1JhDT_voh8sYlMujqDuQNBAq-_PMYzRPlFwvsDwrvEufbN-b0DvIG9CztE9YZCuT3Bhz2VwP3_BH22fw34g4FBuYQ8usZ9PEW7EWvDusSI_jdCQTrGRX7Uv6YxOwR_AXrG-QY_ukg4RD7Dg_1fAIE-ACCAWL6COoF9TfxCRgA-hT0A-roKdsS9AMJ8nEyJPf6P-AO7_kT4uAXCN1AxSbQQM0nlmPYDPsP--LieZf7-f0CBbVgDQgL0AA__KoYMwj8y_493Oca6e4GN9XwDBz69BToGtMCFfr98rj8AwBY_f0A_Z2V6gj-wDc8-NQ-3SvHF_725yb2AP0Y1fIvAska7Az5BiHgKdn1Fdc-Eukf3BfjE-4c6wIGDOz3_RT2C2_8AAKd-e8JBvH99g8OaW0B_A78-wn4-QECDP7oE1v-agP8-wAE_r75SWX1_QMAAf4J5xX5Egn2A_wB2R4KEwIBAPgH9Vk-_f0AlwT7pBHs8ArxAQ7kEfIT-QEBAgXhCHAD_QyRB_r9Awrm_BcF9gAK8Ow6MQYA_S4AAQIA9Qf5Vf78K_sEzwzzARHxDPEC8xH1BO4m-gb5_UEbEgTk7PgwzxrxEwPbHhTTBQgQ_Q7g8iYJ2A4YzibgJscjvvxo9wr-A_T1F_D5BBPnBgAG-QCTNgsS-Qfv9g_9-A7xAfsMB98G-vNTAvta9gTxGgEgAB8n1_39QgX2BQEWBf7--ggAQuYFCu8UzfoFA_0A4BYA_GwBAfgBlgf8AQTrFPAAC_AFiwsB8_D9Bf1PqpngsQP5_gnsF98IAQ7KM_XvBNd0Pf6SAukW_AfJzVzw9AYlyyHuEdgOGdgVC-x9HA3hBAj7BMxS3Pb-Fwv29wr-9P4OJU3kCton-9kt1SgG6BiITAUM6wcd0QEOD_IDCUzi_Qj8-AM9IwYLJ9UJ8_Ub_AbdBhfq8yfo9g_uA_UDCQT-_BZN_gUd7xIV6_VP3RcL7u8d5AMBwkEUBPLuBAY-SRz-HRYCBtPZVdYVFd4cAmt93h7-5xP67gQE_vwn5gFYNAL59wv8JhAADyEBqe8OBPAH8AeOCsYw103B_QYdxiDz-BEc_OLtJcQ7Z0Nc3dZN49cs_usi_gy2-RQABw3cNM0UKw-hcQED_FcCAfsnMgEAPMtJANcpPrMABxzIEwEbFagWF_QQ6ccqLwnzBM_2NxD5zegNIhHBUOsS3SPYE84AI8X9EMsyAvEB_A_sCBHgLw4tAPz-BYb4JPEOAfMK-vj8EdYh_QP66gMGCwPy_vkL9hHIMz_8evIGBPYBBPK9_EdrAPwI9wQD_ACRDXMDAPYQA_gDAfj-9QMR_v79kQf4CPeUTP1l8AgDAwHxF-xc-wn4thbz7wIQAuQd7g7mARTnDe7vACUAO_0ANXn9AK3VbgYH_Pf1D-yrB3AAAAIAAAAB_wAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAQABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAABAAAAAAAAAAAAAAIAAAAAAAAAAAAAAQAAAAAAAAH_AQEAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAICAAAAAAEAAAAAAQABAAH_AAH_AAEAAAAAAAAAAAAAAAEAAAAAAAUAAAICAbMCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAEAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAf8AAAAB_wAB_wH_AAH_AAAAAAAB_wH_AQD_AAABAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAQAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgABAAAAAAABAQAAAAAAAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAABAQAAAAH_AAAAAAAB_wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwH_Af8B_wH_Af8AAQAA_wABAAABAAAAAQAAAAAAAP8BAAAAAAABAP8BAP8AAAEA_wEBAAAAAAAAAAABAAABAAAAAAAAAAAAAAEAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAEAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAIAAAAAAAEAAAAAAAAAAQAAAAAAAAIAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAQAAAEAAAAAAAEBAAG3AAAAAAAAAAAAAAAAAAABAAIAAAACAAAAAAH_AAAAAAAAAAAAAAAAAAAAAgEAAAAAAAD_AQAAAAAAAAAAAAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAQABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQABAAAAAQAAAAAAAf8BAAD_Af8AAAABAAAA_wEAAQEAAAAAAAAAAf8AAAAAAAAB_wAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAEAAAAAAAAAAQL_Af8B_wAAAf8AAAAAAQD_AAH_AQD_Af8AAf8AAAAAAQAA_wAAAAAAAAH_AAEA_wMAAAAAAAAAAAAAAAEBAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAD_AQAAAAAAAAAAAAEAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAQAAAQAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAQAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAABAAAAAAEAAAAAAAAAAAA",
        3,
        8,
        "BDcAATXFkykpnCcp1PwX-Rm1ASL320HbB_Im4ekCBx7TPwXOMvS7MOEkzAkYKK8oAdU22wo4vyLZCQPsD_YP8g3wD_ztEOh2Df5kHOH-B_33BfoF9E7HywL-RfwAcv7rH-YWAOsADPUI-AECDyH-OQPxCPvO-whO-vn5DgXyBQPuDu0pBwL-7Af2D_EADfQF-gf0Qwb61iXX-vwL8AEF_gb9_V0C-gL9oAga3RYL6PzzEez9CP0i2hkH9P3tEGQR_gP29gkA-fxBBfot_nsD_ZihQfoSiQAxBgEG5xUF6RP57RD49hn97AEeov0CAEYX8AP6_hLiE-8k1RK6QQUM8_Ep2gvoUT4U--r9-yXl-A77C_XhJQ2KyvwG7v34A_oOCPIK8AgJ6QEW69ZFAQBFEz3x5hoM-fEJ_vqNXv77Av15BvkE-3hu_UlRAOAZ8Pv7F-gf2RbfR7oB_qAr-SQB9hYDDg_b9QIg_eoA6BkJ9xjz-doPJeQB49szEvLsYCJAsgUI-vr-Dvrjp0X42BUTDs0FJM4IFAEgzQDrNsYJJ4qHuzTWLtQx4egy1-4P6yTyAeAf3EvACf79_gX4WXHtAPz9AKI68cYw3vMACxAHDAvqA9wq7fgc2CjiCwQY-8D4-_4W_B3zHPnMFvSjDP0Q_OAbBA8F8fbgFeoHJO7wAvAIDPQ9_gT-_a0F-P4FCf76BQAG_gXoDgD98wMGBowd_v4fW_0Lax_z8wb9_P4X6vr2BwebGyd3CQDxAwMO_ewEE3KmEvn69BDvABrh9R_mFeQABfr7lwYA-AT9DPAH9JL--0x6_QgG9AjyDf3-8Bb97E4B-tj9-QzxBfQT7Af4Dwfv-BTa_fsAAzn-ATMAREL7FuQM8QYPrjwX8AfUHLsr-vsBAqtNFh8CFf3X6-5F4MgcL9z-Gv7pqVbYAvlFyDS5EuOvceMS6jEQyBT9BRxVyKwL7vw0FcXmNPMZ4br48hTt2x5XqhX69_QW99D0AQAP_P7xA7QVQwX-_P4B-QmPD_jh3TcKAfAN_fIFwQ7-Gv4BH_0ARpsAJ_oBAP0FAPsBXe8LBPzhGPn-BAr4CBH4Af4EAQD5CEbsBATz0vwBAQT99gJfANgJ3QkrzDH4JKob-yb-4hAGB8YqDsAiDuwh2wT4Cdts_AH89gD9BTYrAvr8fQMA-Zz9AJ1JArUC_QT3_a-OAvmYfOjtAhAK5w7yBu4YA_7z_PenAGcBRHt67fYF6RIM5BHu9yLm-vmP8hMH7fr99BbuDAn85wsF8hj6bmxwEfbvFO8S_Qfu_foQ8f77DvaXaAJ_Hv38CPMG9RL-_vX9EOsF2AD5hPgF9g34A_gBb_4rRnX7GBwSAd4AHvkT898l4AnVLvb00v0D_yENARYB-wAJ9_A_pzPb_e4HDO8uvyz-7QsR-ywA_v5l_h2OBBLWLccZ-w_UB_QY5RsU8A8E-OYv5BDPNOPfFvb8Or34MfLvIIMC_YIAAAAAAQAAAf8AAf8AAAAB_wAAAAAB_wAAAAAAAAAAAAEA_wEA_wAAAAAAAAH_AAAAAAAAAf8AAwAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAB_wEAAAAAAAEAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAIAAAEAAP8AAf8AAQAAAAAAAAAAAAEAAAAAAAAAAAD_AAEAAAAAAAAAAAADAAAAAQAAAAAAAAAAAAABAAABAAAEArAAAAIAAAAAAAAAAAAAAAAAAAAAAQEAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAQABAAAAAAAAAAAAAAEAAAAAAAAAAAABAAABAQAAAAAAAAAAAAAAAS_RAAABAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD_AQAAAAEAAAEAAAAAAAAAAAECAAAAAAAAAAAAAAAAAAAAAAAAAAD_AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAACPcQAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAABAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAQAA9AwBAP8AAAAAAf8AAAAAAQAAAQAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAABAAABAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAEBAAAAAAAAAOYaAAAAAAABAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAH_AAAAAAAAAAAA_wEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAP8B_wAAAf8BAAD_AQABAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAIAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC_wEAAAAAAAABAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAEAAAAAAAAAAAEAAAABAAAAAAABAAAAAQABAQAAAgCyAAAAAAAAAAAAAAAAAAABAQAAAAEAAwAAAP8BAAAAAP8BAP8AAwAAAAAAAAAAAAAAAAAAAAAAAAABAQAAAAAAAAAAAAAAAAAAAAAAAQAAAQEAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAQAAAQAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAA",
        3,
        82,
        2,
        34,
        "_s8m-xEh0j7DMtpEygAM8CLW2hwrPIX0PhLvC_i1GwY0wff4QuLfPeTtEOkYZQj49gT8DOsK-hWsDkP9_a8JA_oVEP0D_PQGkQEAeRKF8QMI-_gJo8j6CPzrEe4OBC73Cfj61SzyBvoL9QHz8QAK_v7-A_AJ_Zoe5f74_YECAEGZE-0G_gX2_g7y9hLrFArdOAP8_ewPCuAGFv4E1zD1AQQA4gncJeIGB_r3J6luAAH4RTj-LPz8AwX-_omBDPz9GhPz6QH8DfoMC9zvFh7MCRPm8TIEzg0F-C3BHRjQNvz9CNTgz9HvBELU7e8C9wEn6BT8B9kR9wIO1Sf2AwzjABDr9RXg5e8JAAcD7w35BPT7_rED_f5KAfzC7fEG_AamKgBr-Qe-cvj8De8M-AP-_vgBAwsA_P4V-AMB_P38Cfz5XvcG-TH-0STeJfMV4hjzEM0d5yNKn_MSDNoKGOj7BQwN1ggh8-2hcAJdWCT8AwT8AfgI_P1O_kiWAFP9BpX-JvUB_gf6CekxA1YAIAD9kQACsVcDLMcNAO4HDADwDIAAZP1Y-QnoCwj-_BEB5fIJ7hH58Q_fkPET7gIL_Pj7Xf_0CPn-DPQJ9gcF_QlXMf0H8g_wAQr7BPgDyvMC-5bnAgJnaNj39Tf-8eYR9xv98fIX9uvYTHlAASUJ5BEE8vv-ARb7yEjm3QP-ATYAAfr4CATyBFAFEM0SHNvyO97s9TgB4CjK-yXi71jH3RQR7u4d-hMM6eYv4OwhOlP9_gNa_v4CPuRXCD7L-vsC1ew11Dvf9RXSHN_9Bjz-yaJgCRHpKMI33RUVzRPyEDb86xTv-Q4L5wf4BfwI8QoL5AG9-WsDAAABAP8B_wEAAAAAAAAAAP8BAAD_AAEAAAAA_wEAAAD_AAEA_wEAAAAAAAIAAAAAAAAAAAAAAQAAAAABAAAAAQAAAAAAAAEAAAAAAQAAAAAAAAABAAAAAAAAAAABAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAA1ykAAAEAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAEAAAEAAAAAAAABAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAQAAAAAAAgAAAAAAAQEA_wH_AQAAAAD_AQABAAAAAgAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAEAAAAAAAAAAAAAAAABAAABAAAAAAAAAAAAAAABAAABAAAAAAEAAAKyAQD_AQD_AAEA_wEBAAAABAAAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAAAAAACAAAAAAH_Af8BAAAAAQEAAAAAAAAAAAAAAAEAAAAf4QAAAQACAAAAAAAAAAAAAAAAAAAAAAABAgAAAAAAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAEAAD_AAH_AAH_AAABAP8B_wAB_wABAP8AAf8AAQAAAAD_AQD_AQEAAAAAAQD_AQMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAEAAQA",
        3,
        11,
        "Xf0F-P4IJAEA-_r7BwLz_I7-dqb4-gP-BvYN8nMAAAAAAAEAAAAAAAAAAAABAAABAAAAAAAAAAA",
        3,
        128,
        "m_EB-f5E7RP8BPwF8_oABNAG_vsF-NrCeAH-AxPy7SHgCRDqDwID_ivjDvzvCSH26w_6_v3wljUD_D_9_gH5AXsCO_v-9gz2_X44A_79_QLSFtPwKOT6AxHqHPTeL84NA-c1xyLh8wcIFdf-LOcp9BDT-iDXOvTAAAf-CR4HD9oNFTLzDAASaZHk-wb2Dvj2DA785f0Q_RH8DfPtCOkr-ewEAfCqBgf2dgEAAAABAAAAAAAAAAAAAAEAAAAAAPIPAAAAAQAAAAAAAAAAAQAAAAEAAAAAAAH_AAAAAAAAAgAAAAAAAAAAAAEAAQAAAAAAAAEAAAAAAAADAAAAAAAAAAAAAAD_Af8BAP8B_wH_AAAAAf8AAf8BAAAA_wH_AQD_AAAAAAEAAAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEBAAAA",
        3,
        11,
        "Bg_6_PqYAf5JAvvi9vEa_QIA5RvmAQQS6vYCG2QOQVX5-Q7xAgm4-wT5hAIB_gnmBfr6BwwA7P0F-gj6AhH38wEFAvIAW_z-9wPD-_0AB_MHVgAD9gAB-0_yAPsY3Bgh7fgQ7QXuItIl4f0FF-YH8xb9COkB4Svk7ccv_gIB8_0wMQL5Vy8D-Uf-Tv4IAv73-guKVfEWAgEA_cbwAQMA-foMAfIL9OY4_gf-_lT8Iwz89A_--vf7B4_9AgH3D_j4AQz8_n5POwAL9gMC9sxVrI7vDQTy_AkE6xik_qz0C_X6B_kJUAEBBfL-_AUR8QX90LwE9_0N-v37_Qn6AQSyAP0Ief3-AfxlcOAK7S7uEfoK7QT400r--f7588s5FxflWUv8JSX1AQkAA-39_hFWEDHiHco11R4PCOT11jHgAwEo-ev-BBr59tsh9_73APcO_gFQAgAc_jz-AqYd1yP0EfmVZfjgK91boAgL8f0k7_jpJuEh4QL9FPz8-B3pAAkI9fwH7RrjCRMAwQDK_AAE-AX-FBoF8_0CC2l0rv0DC_UI-Pz9iiqzAgP6_gYA8QP9RQv7BPME9wUACvEAw58D_m4B_PsFJgQD9fcP9A0Q2hX3-Q7sBvIBAvgAQA719BIA8voN-AQH6AMG9gYQ_h43AP02PTr-QkT0Bwr79QT7B_0E70qJAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAEAAAABAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAABAAABAAAAAAAAAAABAAAAAAAAAAAB_wEAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAAAAAQAAAAABAP8AAQAAAQABALIAAAAAAAIAAwAAAAAAAAAAAAEAAQAAAAAAAAADAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAEAAAAAAAAAAAEAAgAAAAAAAAAAAAAAAwAAAAAAAAAAAAABAAAAAQAAAAAAAAAAAAEDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAwAAAAAAAAAAAAAAAAH_AAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAABAAEAAAAAAAABAAAAAAAAAQABAAAAAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAABAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAQAAAQAAAAAAAAAAAAAAAA",
        3,
        98,
        "Vu4l4QUN9ucFHdwg4Qz1G9ocFdwfBt8R-CvZ9vYQBvYB_jbzB_v-9fgUAeANG-EKAAvmDwf97pQHCfwA-AnwBvkL_PLR7gEPAQDnNs_6ENcVAgYW7wuVAP1k-AL-AngBNgGLCvkHBPAFAAPuDn149wb8Bv38QQIBCnM4AQBc_AD7AZf26RbmCGq9A94H7u5E5uD-vVHcKu3l_TzNIdopD_v06ff-8gr2-hqlEPD6APsI9QfrKjYG_Yj9_FsHPPkC8foHAXRP_fj-C_IG_v3RBfQGOgP-_TtMBAH0AfwGEP796RrnCpzxCP31FPP6Ce0IBWj9ACb-JwAjFyro_vwB-wjKnvgA-P3--gP8AVT9-gJa9wzwCPr-CP5MdQDEtP1T_AfxBir4BP4D9RD5-Qf4A5j-NSP3ugjqI-MV-wX86Av6Bu0k--ztJvPqBgXIUVvC3ErfDvgQ-f73E-oEBfgP9gnxC_GQ-gAnGvjkGQID8wmFAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAABAAAAAAAB_wAAAAAAAAAAAAIAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAEAAAAAAAABAAAAAAEAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAD_Af8BAP8AAQAA_wEAAAAAAAD_AQD_AQIAAAAAAAAAAAEAAQAAAAAAAAABAAABAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAQAAAAAAAAABALIAAAAAAAEEAAAAAAAAAAAAAgAAAAMAAAAAAAAAAAAAAAIBAAEAAgAAAAAAAAAAAwAAAAAAAQAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAQMAAAAAAAAAAAAAAAAAAgAAAAAAAAIAAAEAAAAAAAAAAA",
        3,
        96,
        "D3S-BAD9XETL9QYE_v389kcCCQT4APUS8wQFpvyz_voB-wVjAQBDCeIN_vsS5RbnDgb5_fYECOkAHvndRA4F8BTv8R72BuEi4wr6DfUKOf7-dv05jggH_foB9Cxx_gEm_A4X7QrqF9co9QPYBAwX2P3eNgfvBgsD4yDfBfzz_CH3DshV6wIX6vsM-wbxGvn-Cer3FAXpAQj4BCDTgv0IAQIQ5ApqAf5DACr5_frzBRbsAgLxBfr9FfYGNCAB_v0l_mR13v4F_Pv6-_xE-LlhB_j9BQH7AgDhK7Tx8DTbAxnSBgAODCG8HQ7d_fz8IQUD5fwEAxjNCm34CPkB8fYB-3P--AT7gAb6Af43_hxPAgX--_3hBQD9CP78_QP-Zwr9YPf5AgH-_QQBAP0Guj_-A_pLUQ31_Ar6A_7hG_0Ogw0lzvcAAQb3FPwA-vgI_Lc3XP4DIhcRIAMk_v4xS5D7AGkD-gIC-9bLLABVrABpBg0AAvgF-uoSFQT4-ggB-JdG_gD87PMDI-Tz-wAP7PiwakH7BADzAw758AD6KtX6Evb9-Qn5eEEH9Av89wQGUf5IB_T2AgMCSxYu1fdEDAYA9AYB_pv-srwM7wb-De8IAfkCCivzBQz0CfzxDvb7Yf1DAHxbAP2O_lUR-QL-8AEHCfz6CwL5_OsEG1GT_gaqff77-A_--vkT8O8H9hnqCsAyASfy8_R19wP8-QkA9-D8-w_8BBHnDAHy8xHuD_f1FgH8BzIj_v5mBf39WwX99v4HBgHz_gb7C-p1AAEAAAAAAAEAAAAAAAAAAAEAAf8AAAH_AAEAAAEAAAAAAAAAAAIA_wH_AAH_Af8BAAAA_wAB_wABAAACAAAAGuYAAAAAAAAAAAAAAAEAAAAAAAEBAAAAAAAAAAEAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEBAAAAAAABAAEAAQAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAAAAAAB_wAAAAAAAAAAAAEAAAAB_wEAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAA4h4BAAAAAAAAAAEAAAAAsgAABQAAAAAAAwIBAAEBAAMAAAAAAAAAAAADAf8AAQD_AQABAAAEAAAAAAAAAAAAAAEAAQQAAAAAAAD_Af8B_wABAv8AAf8CAQAAAAAAAAABAAEAAAAAAAAAAAABAAEBAAAAAAAAAAABAgAAAAAAAAAAAAAAAgAAAAAAAAAAAAABAAAAAQEAAAEAAwAAAAAAAAAAAAAAAAAAAAAAAf8AAAEBAAAAAAAAAAAAAAAAAAAAAAAAAf8AAAIAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAABAAABAAAAAAAAAAAAAAAAAA",
        3,
        241,
        "S9wRAAJp_AEH-grWBSTjAesd5hvzB-7yEAXtI98g8QML7gEsAP3hIwLnHPgERf4ChgH5AvgF9wIxAfwBIY8CAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAQAAxzkAAAEAAAAAAAAAAAAAAAAAAAA",
        3,
        85,
        "uIj6_dT7_QP2DPj6Af65Gyv7ACMLFAH-e_78-wHzAhriDfQDnvb7-hDvDfz1CvoBCvgBM_1SIf4VDgX-_v4jCN4AYGC89gH4AAIBLQL9NpgBAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAEAAAEAAAAAAAAAAACyAAEAAQMAAAAAAAIAAAE",
        3,
        554,
        "w6xOOwsI_PsCAXVZ_gAI-OsEB_ET_PMa4_0QgU9bDA349RRdAQECBAAAAAAAAAAAAQQAAAAAAAAAAAAAAAABAAEEAAAAAA",
        3,
        -11,
        "Ke0M9w3h_fz6Ap8A_f79KfnxC1JJaAD5LCv9Bfr6BpG2AMoI_PIOsP2L_gL3BvcK9wHz4v44AjBFAHle_Y78AYcF--sHBvH8FAUF3wYD-PQe9QjuAx35CPIAEQL--vUL9gr3X_cA-wn6-wT7Li7-P1n3AfUSAv32CfvwDwTrM_4jawABov0C_cEK-vYEC0aP_v0AAmCL_nD8MOgH8hf1KPLfDM884wkZ9PHuCfERFJVcAAVHAQD7_YwD_nAAAAAAAgAAAAAAAAAAAAIAAAABAQEAAAACAAAAAAAAAQACAAAAAAAAAgAAAAAAAAAAAAEAAAAAAAABAQABAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAD_wH_AAEAAAD_Af8BAAEAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAABAAAAAAAAAQAAAAAAAgAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAABAQAAAAAAAAA",
        3,
        38,
        "XPwD-Wf9_QKJ_vtiAHL6D_cG9gb9Bvv6_fetSP4D_SqyAPT9BQH7DeMCFO_8C-8L-JwJCPkD6A73DQQA8O0IAPr4G-0HBuwJBQfgK_wuOzASAAuYAAAAAAAAAAEAAAAAAQAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQAAAA",
        3,
        8,
        "N3oC_S9hgAAmANAANx3-_v3LCPoADvz5_RD3_ABM-PkH_PwQ9Qb6_gb69w3RAJPU_j3w_hMu3gEA_SQy_QMA-wSIu_0AiVH-Afz9qIwCAv45RHlh_TFcALjcAfwc5PUNBPsG8Bv2AAX7AkwCUj1oCfIK-gEBBUDXAfvU_AD9AgEytf11_fwAVwfnJO4E6Rb6F_Dz5wr2DwYH--cO7hH0_A_pGvTXAf5OAIkBQQBhAQD7YQCN_Qry_gfeAfz6_QvyBAn0mQL7SQH--fzuDQzlR8YG9xD89JX5Cvj0BfcKBPMHDewJ-AcF9QQb6ewPAPEB_kr-Av5J_SwE_f77N6j-Xv4r-QCJ_oMDIQsd5vkG9AdCAAX9APsA1vz-ZJhSZVwD_ST-npf8AAL6Br9tdKw6Efv4A_j8DQby_gj0BgPz_QQD9w4eIvsE_I5-_sw0AJQDmt790fwB6P0Ac4X7-vIT_vMI8Az0E_Cz_v5RBIQhgmT8-Zf94gMI_f3--ASNRwEA_SMX2PH-D_YEAPr8lf4FBAUCBO4G_ff5GOoA8Rvo-x7mGeTHIU4C_i38ARYcFv4tJgz-BaXZAIj7IC7-Bfvo_AADUwMAAAIDAgABAAEAAgQAAAAAAQAABAAAAAAAAAAGAAAAAAAAAAAAAAAAAAACAAABAAECAAAAAQAAAAACAAAAAAAAAQAAAAIAAAAAAAIAAAABAAEBAAEAAAT_Af8BAP8BAAAA_wMAAAAAAAEAAAACAAAAAAAAAAIBAAABAAAAAAABAQAAAAAAAwD_AQAA_wEAAAAA_wH_AQAAAP8B_wH_AAH_AQABAAACAAAAAAABAAAAAAABAAAAAAABAAAAAAAAAAAAAAAAAQAAAQD_AQD_AQAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAABAAAAAAAAALIAAQAEAAAFAAIAAQMEBv8B_wEFAAAAAAAAAgAAAQIBAQIAAAMAAAIAAAAAAAEAAQEFAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAACAAAAAAIAAAEAAQAAAgAAAAMAAAAAAAAAAAAAAAABAAACAAAAAQAAAAEAAQAAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAEAAAAAAAAArwgAAAMCAAIAAQcAAAAGAAAB",
        3,
        1095,
        "UssAidVY_AP9lT-HfrsA5QT8Af6Z_J-9N1aMyAD9-AUD9fv9A_pLTf48ggX9A_75lX_-Bff9BQDIAeQEA_kAA_f9AgD8-KOG_mGIBvIEAPcC-AH-CP1_SBEPGv7wAfYE9PkN-vr8_Qr4pPYL-_AEC_QNCe_-_R7fB9g5RP3-DygpDJpbTv6K2opWH7EBACT7cFQlAPy6kP7HX_4B7GOS_i7WzQX4AvQJAvEB-wRC_f6KjQH8_LzTfsv-WKXyB_kGZQA6VQJwAgAAAQEAAAACAAMAAQACAAAAAAAAAgEAAgEEAAAAAAACAAAAAAEAAAACAAAAAAACAQAAAAAAAAEAAgMAAAAAAAAAAAADAAEAAAEAAQAAAAAAAAAAAAABAAAAAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQABAAAAAAAAsgEGAAECAivXAwAAAwAAAQUAAAAFAAIBAAADAQUAAgQEAAAAAAAAAgAAAAEAAAACAAAAAQEBAQACAwAAAAADAAECAA",
        3,
        196,
        "UgX3-QL9CQPyAaz79_MHDOsR6gz3C_3xCQf-9ATUDSEAEhUb_v4MCyH-_QBj-YAev78AJEsB-wLCtwnvYn7-syzx49X0_v0VSACcAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAEAAAABAAAAAAAAAAAAALcABQEJAQAFBQAAAAICAAMCAAADAgEDBAIAAAADAA",
        3,
        776,
        "nSD-BKj8AHtg_AN_HXh2gwkD_vv7AaH7CPsC_voAB_X9Bpt9J44DAAADAAACAQAAAAADAAEBAAAAAAAC_wEAAAAAAAD_AAEAAQA",
        3,
        45,
        "1FmJXwD9AkfDgy0AXy8BiqP9Av1GAFYPAAYAAAAFAgAFAAIDAAACAAAAAwA",
        3,
        1124,
        2,
        816,
        "fP6DmAAL_v7K_gEBAdUo7AgF_p0BAv4C_o9TEz0wAv7-pEcIzHXzHLAD_f7qE_79A57-4hOZw_yRctP-AV79DB-BJwBXlEm4AQC88AEwvhYIJFvZ_QDn_sXqDyFT4_U9vfUOoksAOdnKTug3FeuWVFJZEfAIC_b2DvP0EfAIC_b2DvP3EfAIC_b2DvP0_hwAAf59UwWTZZ1vdYZoOcWTCO8fgV8BlBJgeHMHmnLgLkeVX7lYkMClnaMaUs00JciyUV6XyRUWPSWbP78Gk2XdXYN4k13W0jtRnEXY62e117xIs0OkY-YQTL3mEjz--sNxm0kYBXuUBQEK9n5TDC5fqt9wDt9NjxoVeKE8JAtPLJ0sTLjxXHtqj3UwwRH6nEYQ_Z_oeeD0uXRfIXii9MTKBuxJ0gDFUK7N0qzOOAQKAvitHOZCJAOD_7Ta0ZZMUG6bX1dSTDObZbErAxHs-O8w6DEUAZ7HNZnWjgkUWYxOrqVB524iW0CQeOkX_uN9kG-ClX49GQifAaH_lXYB7v10A7wgCvYJVMgctm6pImde0OxBDvsSwiuiZk22fvtn974DQyTn_ydazX2GHJXr-OUu8Uxyw3kKDCXZzhqW_Gu1SWyoSsrU4RyPI2HpZbeCa1bNkI3ObYdFpwowwMogEnLKTKUR8-Gv9Vjiw9CK5e0hdXRjTaly9ED9zrpFMl20zSCTp2MFm7uxTe_YBy0AXBUcJDAkrkYA_ioTrotrW-oE1mqGj9IQGNecK5fqbCB2AaRbQdzxMoC8FUnPlfX_Hy2_h4fwJ_FZnRIDzSHTcA6o9Pv2IvGbUB5taV3DxgdTwDDrY3FWuGq8zl0FDp4vzzzO9FA8vsO_HTsntHauckwUMCKkZ5IUc446yPZyYRc1yXZhOMFstNesfypkdcFe5Yw3IL9LSba2k_nA6t07O8jHwwOV6tMc9cg71SnQYefx7DE2nO32mQZt4rYC-22yFzOqVKtLB1enWKX3MfHskYwA0vUO5C-SV3uLvrGErKxdTUu1zgnOUnSbCPrtfJaI6RE4LevESpl0RLzvIXEpVnyTT4l_M_4xzkvuQyu0AOexOWEInoiZLGhTC-7hGge1mVW9Fps3cA8k4LpWPtSD55iMZHSQEefgLAuGbazfWhFBxp5o9gjLUtVsCIltklOtuUWtTnkbBVfuUMisT0f9pyPJNUW5j6rFH4dNLNA01RbAJxhS1IAQM74NH98j-zJJgkG6_qwUj7HgyUpRuOwXmlMX8SXvC8pjsPOOfEC-BProFaBeZJvun3AF-Qb47xeEbTIo2UoIAAgk48vhuSazGULBIy2zFOkS7XBqJAj31CrPl6eF1FAz0vsx4BwTrygRESFIlwH99vfIL0SnACbQPsjBdKEjBaDamPYf05p_BpFioWrR_qGMZJo6xKj7He1O0xIHgROE7WKyAk6UnJFCssNDfDpV0P45ww7yJugsthyfQlcpfUGF2jREdWwEi4tI2Mf8HAbkLoFOv3rOQBVNKST9HwbhnJpeCGG2SLOSAxEUjkPC8Ui2KMnUAQcZbqTLN_NfArIB_QXcezIUOjHbv7fkFwvRiCaK9lx8q66ry93ILCrF0ml5AX3VAEXA2gJsgDHJgR2dqMaJAAACAAMAAAYAAAAAAwEBAwAAAgAAAAAAAAABAAAAAAC4GQwMBQEDAwAAAAYCAAAAAgAAAQDRAAwKAgAAAwECAAkBAAABAAEAAAEDAAHDCQcUCAYAAAYAAQPUFAUJCALYJAIC0gAuAQAA2Rr20Agc3ssAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAANrZBbVGBfsHpr0x3uWiBfsFtkUFpVYEnO_7dgX7BfsG-gf5B3CJBHSIBfsG-gb6BvoFc4gHgHkH-QePagR0AeMdR59NVAX7BHWHB3KHB_kE_Ab6BfsF-wb6BX4sUQX7BHUATLQAAOsVhwZzAAL-MuZvB4DzAAAAAAAAACoJzTRSB3SFBncZagf5BfsHdACFB41sB4kL7d76oAaT0w8AhQZ1AIUF-waZ3IUGdQAAIGUHYDTgABniCfznngd0hQf5BXaFBHgc5REH54QH-QV4_wDzkQf5Bl-bBfsF-wZ39wgg4QABggT8BGmTBIpyBHoQcgaIAPAAIt5BvAT_AIIHV6IGeYEFjwTn36IEe4EEfIAE_Ad5gAd5AN0jAIAGegP8gQX7BrWiJA_OOGoGfPuDBqfUfwX7BPwF-wd6fwf5B_kFkGsE_AZ7fwZ8ANyiBX3dIxrmfgf5BWCbBVqhBoD0CQr2fQZiCJAGfQZ3BvoF-wV-APIPfAd9F-l8BPwHfewUAAABewX7Bn8AAHsGfgEltqAF-wT8BaW2AyMM9AB6BPwEd_sQ9YUHfwB6BIIA2iYKLMt5BfsEXg6QB4B5BPwHgHkEgzhBBoE0RQaB_uCbBvoH-QT8BrNHBvoGggZyBF0E-SGBB5rFIgAAeAX7BfsGltwKByPddwT8BoPwhwaD-n0H-QSFdwf5BYTYnwX7BIQBBP51BYV2B4N2BoV1BV0q_3UH-QeFC2kGukAE_AeFADCmKtYrCmkG-gaHAABzBIlzBW4a25gEiQD6eQSKcgX7BYlyBfsFiXIGiHIFiQByBvoG-gX7BfsHmGEEvc5xB_kGXS5vB4gAAHEF-wSL3SQGJNZwB_kFi3AEjQFuBov_cAWMANT9ngZdLAJvBmQnANKdB6TNGW8G-gWNbgeL0SwDbgVfL20FgwsAbQePagb6B_kFWh2EB4xtBo0BbAT8BPwHjRbqbAVnlAX7BfsF-wX7BFoGnAW-PQX7BKPpcAX7BfsFkAABAWkF-wT8BqdTB3IbAhZUB49qBpZkB5r17H4Ek8g4aQaQagT8BGlO3ADOMmkFYDJpBZJpBPwF-wT8B_kH-QV0hwX7BfsF-wWTAAAAAAAAANH8NABnBpMA6RcA63wHkiJFBpNnBPwG-gaTZweRAiLe5zveIUUGlABmBYsKAMyaBIwHAwEAZQT8BGyQBJcAAABlBPwGlQFkBfsG-gaI0KIF-wX7BZYB9W8GlmQFYTZkBJhkBpb_AQ_xwz0f1wrVjwb6BfsG-gd8fQT8BJhkBZj_AWMG-gZ9fQa14gAAAGMHYJkFmP8BAAEAAAAAAGIHlwu2oQX7BZkAAABiB6VUBPwF-waZAADtdAaZYQaZYQX7BfsGmQFgB_kGihAAAB7jXwWbAf9gBrH5UAf5BPwGmxDgEF8EnV8HmgD1agVhO18FnA"
      ]
    };
  }
});

// node_modules/@exodus/bytes/fallback/multi-byte.encodings.cjs
var require_multi_byte_encodings2 = __commonJS({
  "node_modules/@exodus/bytes/fallback/multi-byte.encodings.cjs"(exports2, module2) {
    module2.exports = () => require_multi_byte_encodings();
  }
});

// node_modules/@exodus/bytes/fallback/multi-byte.table.js
function loadBase64(str) {
  const x = fromBase64url(str);
  const len = x.length;
  const len2 = len >> 1;
  const y = new Uint8Array(len);
  let a = -1, b = 0;
  for (let i = 0, j = 0; i < len; i += 2, j++) {
    a = a + x[j] + 1 & 255;
    b = b + x[len2 + j] & 255;
    y[i] = a;
    y[i + 1] = b;
  }
  return y;
}
function unwrap(res, t, pos) {
  let code = 0;
  for (let i = 0; i < t.length; i++) {
    let x = t[i];
    if (typeof x === "number") {
      if (x === 0) {
        pos += t[++i];
      } else {
        if (x < 0) {
          code -= x;
          x = 1;
        } else {
          code += t[++i];
        }
        for (let k = 0; k < x; k++, pos++, code++) {
          if (code <= 65535) {
            res[pos] = code;
          } else {
            const c = String.fromCodePoint(code);
            res[pos] = c.charCodeAt(0) << 16 | c.charCodeAt(1);
          }
        }
      }
    } else if (x[0] === "$" && Object.hasOwn(indices, x)) {
      pos = unwrap(res, indices[x], pos);
    } else {
      let last;
      for (const c of utf16toString(loadBase64(x), "uint8-le")) {
        last = c;
        res[pos++] = c.length === 1 ? c.charCodeAt(0) : c.charCodeAt(0) << 16 | c.charCodeAt(1);
      }
      code = last.codePointAt(0) + 1;
    }
  }
  return pos;
}
function getTable(id) {
  const cached = tables.get(id);
  if (cached) return cached;
  if (!indices) indices = (0, import_multi_byte_encodings.default)();
  if (!Object.hasOwn(indices, id)) throw new Error("Unknown encoding");
  if (!indices[id]) throw new Error("Table already used (likely incorrect bundler dedupe)");
  let res;
  if (id.endsWith("-ranges")) {
    res = [];
    let a = 0, b = 0;
    const idx = indices[id];
    while (idx.length > 0) res.push([a += idx.shift(), b += idx.shift()]);
  } else if (id.endsWith("-katakana")) {
    let a = -1;
    res = new Uint16Array(indices[id].map((x) => a += x + 1));
  } else if (id === "big5") {
    res = new Uint32Array(sizes[id]);
    unwrap(res, indices[id], 0);
    res[1133] = 13239044;
    res[1135] = 13239052;
    res[1164] = 15336196;
    res[1166] = 15336204;
  } else {
    if (!Object.hasOwn(sizes, id)) throw new Error("Unknown encoding");
    res = new Uint16Array(sizes[id]);
    unwrap(res, indices[id], 0);
  }
  indices[id] = null;
  tables.set(id, res);
  return res;
}
var import_multi_byte_encodings, sizes, indices, tables;
var init_multi_byte_table = __esm({
  "node_modules/@exodus/bytes/fallback/multi-byte.table.js"() {
    init_base642();
    init_utf16_node();
    import_multi_byte_encodings = __toESM(require_multi_byte_encodings2(), 1);
    sizes = {
      jis0208: 11104,
      jis0212: 7211,
      "euc-kr": 23750,
      gb18030: 23940,
      big5: 19782
    };
    tables = /* @__PURE__ */ new Map();
  }
});

// node_modules/@exodus/bytes/fallback/multi-byte.js
function multibyteDecoder(enc, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (!Object.hasOwn(mappers, enc)) throw new RangeError("Unsupported encoding");
  let mapper;
  const asciiSuperset = isAsciiSuperset(enc);
  let streaming;
  const onErr = loose ? () => 65533 : () => {
    if (!streaming) mapper = null;
    throw new TypeError(E_STRICT2);
  };
  return (arr, stream = false) => {
    let res = "";
    if (asciiSuperset && (!mapper || mapper.isAscii?.())) {
      const prefixLen = asciiPrefix(arr);
      if (prefixLen === arr.length) return decodeAscii(arr);
      res = decodeLatin1(arr, 0, prefixLen);
    }
    streaming = stream;
    if (!mapper) mapper = mappers[enc](onErr);
    return res + mapper.decode(arr, res.length, arr.length, stream);
  };
}
function getMap(id, size, ascii) {
  const cached = maps.get(id);
  if (cached) return cached;
  let tname = id;
  const sjis = id === "shift_jis";
  const iso2022jp = id === "iso-2022-jp";
  if (iso2022jp) tname = "jis0208";
  if (id === "gbk") tname = "gb18030";
  if (id === "euc-jp" || sjis) tname = "jis0208";
  const table = getTable(tname);
  const map = new Uint16Array(size);
  const enc = preencoders[id] || ((p) => p + 1);
  for (let i = 0; i < table.length; i++) {
    const c = table[i];
    if (!c) continue;
    if (id === "big5") {
      if (i < 5024) continue;
      if (map[c] && c !== 9552 && c !== 9566 && c !== 9569 && c !== 9578 && c !== 21313 && c !== 21317) {
        continue;
      }
    } else {
      if (sjis && i >= 8272 && i <= 8835) continue;
      if (map[c]) continue;
    }
    if (c > 65535) {
      const s = String.fromCharCode(c >> 16, c & 65535);
      map[s.codePointAt(0)] = enc(i);
    } else {
      map[c] = enc(i);
    }
  }
  if (ascii) for (let i = 0; i < 128; i++) map[i] = i;
  if (sjis || id === "euc-jp") {
    if (sjis) map[128] = 128;
    const d = sjis ? 65216 : 28864;
    for (let i = 65377; i <= 65439; i++) map[i] = i - d;
    map[8722] = map[65293];
    map[165] = 92;
    map[8254] = 126;
  } else if (tname === "gb18030") {
    if (id === "gbk") map[8364] = 128;
    for (let i = 59277; i <= 59283; i++) map[i] = i - 16564;
    for (const [a, b] of e7) map[59136 | a] = 42496 | b;
    for (const [a, b] of e8) map[59392 | a] = 65024 | b;
  }
  maps.set(id, map);
  return map;
}
function multibyteEncoder(enc, onError) {
  if (!Object.hasOwn(mappers, enc)) throw new RangeError("Unsupported encoding");
  const size = enc === "big5" ? 194727 : 65536;
  const iso2022jp = enc === "iso-2022-jp";
  const gb18030 = enc === "gb18030";
  const ascii = isAsciiSuperset(enc);
  const width = iso2022jp ? 5 : gb18030 ? 4 : 2;
  const tailsize = iso2022jp ? 3 : 0;
  const map = getMap(enc, size, ascii);
  if (gb18030 && !gb18030r) gb18030r = getTable("gb18030-ranges");
  if (iso2022jp && !katakana) katakana = getTable("iso-2022-jp-katakana");
  return (str) => {
    if (typeof str !== "string") throw new TypeError(E_STRING);
    if (ascii && nativeEncoder && !NON_LATIN.test(str)) {
      const u82 = nativeEncoder.encode(str);
      if (u82.length === str.length) return u82;
    }
    const length = str.length;
    const u8 = new Uint8Array(length * width + tailsize);
    let i = 0;
    if (ascii) {
      while (i < length) {
        const x = str.charCodeAt(i);
        if (x >= 128) break;
        u8[i++] = x;
      }
    }
    const err = (code) => {
      if (onError) return onError(code, u8, i);
      throw new TypeError(E_STRICT2);
    };
    if (!map || map.length < size) throw new Error("Unreachable");
    if (iso2022jp) {
      let state = 0;
      const restore = () => {
        state = 0;
        u8[i++] = 27;
        u8[i++] = 40;
        u8[i++] = 66;
      };
      for (let j = 0; j < length; j++) {
        let x = str.charCodeAt(j);
        if (x >= 55296 && x < 57344) {
          if (state === 2) restore();
          if (x >= 56320 || j + 1 === length) {
            i += err(x);
          } else {
            const x1 = str.charCodeAt(j + 1);
            if (x1 < 56320 || x1 >= 57344) {
              i += err(x);
            } else {
              j++;
              i += err(65536 + (x1 & 1023 | (x & 1023) << 10));
            }
          }
        } else if (x < 128) {
          if (state === 2 || state === 1 && (x === 92 || x === 126)) restore();
          if (x === 14 || x === 15 || x === 27) {
            i += err(65533);
          } else {
            u8[i++] = x;
          }
        } else if (x === 165 || x === 8254) {
          if (state !== 1) {
            state = 1;
            u8[i++] = 27;
            u8[i++] = 40;
            u8[i++] = 74;
          }
          u8[i++] = x === 165 ? 92 : 126;
        } else {
          if (x === 8722) x = 65293;
          if (x >= 65377 && x <= 65439) x = katakana[x - 65377];
          const e = map[x];
          if (e) {
            if (state !== 2) {
              state = 2;
              u8[i++] = 27;
              u8[i++] = 36;
              u8[i++] = 66;
            }
            u8[i++] = e >> 8;
            u8[i++] = e & 255;
          } else {
            if (state === 2) restore();
            i += err(x);
          }
        }
      }
      if (state) restore();
    } else if (gb18030) {
      const encode = (cp) => {
        let a = 0, b = 0;
        for (const [c, d] of gb18030r) {
          if (d > cp) break;
          a = c;
          b = d;
        }
        let rp = cp === 59335 ? 7457 : a + cp - b;
        u8[i++] = 129 + (rp / 12600 | 0);
        rp %= 12600;
        u8[i++] = 48 + (rp / 1260 | 0);
        rp %= 1260;
        u8[i++] = 129 + (rp / 10 | 0);
        u8[i++] = 48 + rp % 10;
      };
      for (let j = i; j < length; j++) {
        const x = str.charCodeAt(j);
        if (x >= 55296 && x < 57344) {
          if (x >= 56320 || j + 1 === length) {
            i += err(x);
          } else {
            const x1 = str.charCodeAt(j + 1);
            if (x1 < 56320 || x1 >= 57344) {
              i += err(x);
            } else {
              j++;
              encode(65536 + (x1 & 1023 | (x & 1023) << 10));
            }
          }
        } else {
          const e = map[x];
          if (e & 65280) {
            u8[i++] = e >> 8;
            u8[i++] = e & 255;
          } else if (e || x === 0) {
            u8[i++] = e;
          } else if (x === 58853) {
            i += err(x);
          } else {
            encode(x);
          }
        }
      }
    } else {
      const long = enc === "big5" ? (x) => {
        const e = map[x];
        if (e & 65280) {
          u8[i++] = e >> 8;
          u8[i++] = e & 255;
        } else if (e || x === 0) {
          u8[i++] = e;
        } else {
          i += err(x);
        }
      } : (x) => {
        i += err(x);
      };
      for (let j = i; j < length; j++) {
        const x = str.charCodeAt(j);
        if (x >= 55296 && x < 57344) {
          if (x >= 56320 || j + 1 === length) {
            i += err(x);
          } else {
            const x1 = str.charCodeAt(j + 1);
            if (x1 < 56320 || x1 >= 57344) {
              i += err(x);
            } else {
              j++;
              long(65536 + (x1 & 1023 | (x & 1023) << 10));
            }
          }
        } else {
          const e = map[x];
          if (e & 65280) {
            u8[i++] = e >> 8;
            u8[i++] = e & 255;
          } else if (e || x === 0) {
            u8[i++] = e;
          } else {
            i += err(x);
          }
        }
      }
    }
    return i === u8.length ? u8 : u8.slice(0, i);
  };
}
var E_STRICT2, mappers, isAsciiSuperset, maps, e7, e8, preencoders, NON_LATIN, gb18030r, katakana;
var init_multi_byte = __esm({
  "node_modules/@exodus/bytes/fallback/multi-byte.js"() {
    init_utils();
    init_platform();
    init_latin1();
    init_multi_byte_table();
    E_STRICT2 = "Input is not well-formed for this encoding";
    mappers = {
      // https://encoding.spec.whatwg.org/#euc-kr-decoder
      "euc-kr": (err) => {
        const euc = getTable("euc-kr");
        let lead = 0;
        let oi = 0;
        let o16;
        const decodeLead = (b) => {
          if (b < 65 || b > 254) {
            lead = 0;
            o16[oi++] = err();
            if (b < 128) o16[oi++] = b;
          } else {
            const p = euc[(lead - 129) * 190 + b - 65];
            lead = 0;
            if (p) {
              o16[oi++] = p;
            } else {
              o16[oi++] = err();
              if (b < 128) o16[oi++] = b;
            }
          }
        };
        const decode3 = (arr, start, end, stream) => {
          let i = start;
          o16 = new Uint16Array(end - start + (lead ? 1 : 0));
          oi = 0;
          if (!lead) {
            for (const last1 = end - 1; i < last1; ) {
              const l = arr[i];
              if (l < 128) {
                o16[oi++] = l;
                i++;
              } else {
                if (l === 128 || l === 255) break;
                const b = arr[i + 1];
                if (b < 65 || b === 255) break;
                const p = euc[(l - 129) * 190 + b - 65];
                if (!p) break;
                o16[oi++] = p;
                i += 2;
              }
            }
          }
          if (lead && i < end) decodeLead(arr[i++]);
          while (i < end) {
            const b = arr[i++];
            if (b < 128) {
              o16[oi++] = b;
            } else if (b === 128 || b === 255) {
              o16[oi++] = err();
            } else {
              lead = b;
              if (i < end) decodeLead(arr[i++]);
            }
          }
          if (lead && !stream) {
            lead = 0;
            o16[oi++] = err();
          }
          const res = decodeUCS2(o16, oi);
          o16 = null;
          return res;
        };
        return { decode: decode3, isAscii: () => lead === 0 };
      },
      // https://encoding.spec.whatwg.org/#euc-jp-decoder
      "euc-jp": (err) => {
        const jis0208 = getTable("jis0208");
        const jis0212 = getTable("jis0212");
        let j12 = false;
        let lead = 0;
        let oi = 0;
        let o16;
        const decodeLead = (b) => {
          if (lead === 142 && b >= 161 && b <= 223) {
            lead = 0;
            o16[oi++] = 65216 + b;
          } else if (lead === 143 && b >= 161 && b <= 254) {
            j12 = true;
            lead = b;
          } else {
            let cp;
            if (lead >= 161 && lead <= 254 && b >= 161 && b <= 254) {
              cp = (j12 ? jis0212 : jis0208)[(lead - 161) * 94 + b - 161];
            }
            lead = 0;
            j12 = false;
            if (cp) {
              o16[oi++] = cp;
            } else {
              o16[oi++] = err();
              if (b < 128) o16[oi++] = b;
            }
          }
        };
        const decode3 = (arr, start, end, stream) => {
          let i = start;
          o16 = new Uint16Array(end - start + (lead ? 1 : 0));
          oi = 0;
          if (!lead) {
            for (const last1 = end - 1; i < last1; ) {
              const l = arr[i];
              if (l < 128) {
                o16[oi++] = l;
                i++;
              } else {
                const b = arr[i + 1];
                if (l === 142 && b >= 161 && b <= 223) {
                  o16[oi++] = 65216 + b;
                  i += 2;
                } else {
                  if (l < 161 || l === 255 || b < 161 || b === 255) break;
                  const cp = jis0208[(l - 161) * 94 + b - 161];
                  if (!cp) break;
                  o16[oi++] = cp;
                  i += 2;
                }
              }
            }
          }
          if (lead && i < end) decodeLead(arr[i++]);
          if (lead && i < end) decodeLead(arr[i++]);
          while (i < end) {
            const b = arr[i++];
            if (b < 128) {
              o16[oi++] = b;
            } else if (b < 161 && b !== 142 && b !== 143 || b === 255) {
              o16[oi++] = err();
            } else {
              lead = b;
              if (i < end) decodeLead(arr[i++]);
              if (lead && i < end) decodeLead(arr[i++]);
            }
          }
          if (lead && !stream) {
            lead = 0;
            j12 = false;
            o16[oi++] = err();
          }
          const res = decodeUCS2(o16, oi);
          o16 = null;
          return res;
        };
        return { decode: decode3, isAscii: () => lead === 0 };
      },
      // https://encoding.spec.whatwg.org/#iso-2022-jp-decoder
      "iso-2022-jp": (err) => {
        const jis0208 = getTable("jis0208");
        let dState = 1;
        let oState = 1;
        let lead = 0;
        let out = false;
        const bytes = (pushback, b) => {
          if (dState < 5 && b === 27) {
            dState = 6;
            return;
          }
          switch (dState) {
            case 1:
            case 2:
              out = false;
              if (dState === 2) {
                if (b === 92) return 165;
                if (b === 126) return 8254;
              }
              if (b <= 127 && b !== 14 && b !== 15) return b;
              return err();
            case 3:
              out = false;
              if (b >= 33 && b <= 95) return 65344 + b;
              return err();
            case 4:
              out = false;
              if (b < 33 || b > 126) return err();
              lead = b;
              dState = 5;
              return;
            case 5:
              out = false;
              if (b === 27) {
                dState = 6;
                return err();
              }
              dState = 4;
              if (b >= 33 && b <= 126) {
                const cp = jis0208[(lead - 33) * 94 + b - 33];
                if (cp) return cp;
              }
              return err();
            case 6:
              if (b === 36 || b === 40) {
                lead = b;
                dState = 7;
                return;
              }
              out = false;
              dState = oState;
              pushback.push(b);
              return err();
            case 7: {
              const l = lead;
              lead = 0;
              let s;
              if (l === 40) {
                if (b === 66) {
                  s = 1;
                } else if (b === 74) {
                  s = 2;
                } else if (b === 73) {
                  s = 3;
                }
              } else if (l === 36 && (b === 64 || b === 66)) {
                s = 4;
              }
              if (s) {
                dState = oState = s;
                const output = out;
                out = true;
                return output ? err() : void 0;
              }
              out = false;
              dState = oState;
              pushback.push(b, l);
              return err();
            }
          }
        };
        const eof = (pushback) => {
          if (dState < 5) return null;
          out = false;
          switch (dState) {
            case 5:
              dState = 4;
              return err();
            case 6:
              dState = oState;
              return err();
            case 7: {
              dState = oState;
              pushback.push(lead);
              lead = 0;
              return err();
            }
          }
        };
        const decode3 = (arr, start, end, stream) => {
          const o16 = new Uint16Array(end - start + 2);
          let oi = 0;
          let i = start;
          const pushback = [];
          while (i < end || pushback.length > 0) {
            const c = bytes(pushback, pushback.length > 0 ? pushback.pop() : arr[i++]);
            if (c !== void 0) o16[oi++] = c;
          }
          if (!stream) {
            while (i <= end || pushback.length > 0) {
              if (i < end || pushback.length > 0) {
                const c = bytes(pushback, pushback.length > 0 ? pushback.pop() : arr[i++]);
                if (c !== void 0) o16[oi++] = c;
              } else {
                const c = eof(pushback);
                if (c === null) break;
                o16[oi++] = c;
              }
            }
          }
          if (!stream) {
            dState = oState = 1;
            lead = 0;
            out = false;
          }
          return decodeUCS2(o16, oi);
        };
        return { decode: decode3, isAscii: () => false };
      },
      // https://encoding.spec.whatwg.org/#shift_jis-decoder
      shift_jis: (err) => {
        const jis0208 = getTable("jis0208");
        let lead = 0;
        let oi = 0;
        let o16;
        const decodeLead = (b) => {
          const l = lead;
          lead = 0;
          if (b >= 64 && b <= 252 && b !== 127) {
            const p = (l - (l < 160 ? 129 : 193)) * 188 + b - (b < 127 ? 64 : 65);
            if (p >= 8836 && p <= 10715) {
              o16[oi++] = 57344 - 8836 + p;
              return;
            }
            const cp = jis0208[p];
            if (cp) {
              o16[oi++] = cp;
              return;
            }
          }
          o16[oi++] = err();
          if (b < 128) o16[oi++] = b;
        };
        const decode3 = (arr, start, end, stream) => {
          o16 = new Uint16Array(end - start + (lead ? 1 : 0));
          oi = 0;
          let i = start;
          if (!lead) {
            for (const last1 = end - 1; i < last1; ) {
              const l = arr[i];
              if (l <= 128) {
                o16[oi++] = l;
                i++;
              } else if (l >= 161 && l <= 223) {
                o16[oi++] = 65216 + l;
                i++;
              } else {
                if (l === 160 || l > 252) break;
                const b = arr[i + 1];
                if (b < 64 || b > 252 || b === 127) break;
                const p = (l - (l < 160 ? 129 : 193)) * 188 + b - (b < 127 ? 64 : 65);
                if (p >= 8836 && p <= 10715) {
                  o16[oi++] = 57344 - 8836 + p;
                  i += 2;
                } else {
                  const cp = jis0208[p];
                  if (!cp) break;
                  o16[oi++] = cp;
                  i += 2;
                }
              }
            }
          }
          if (lead && i < end) decodeLead(arr[i++]);
          while (i < end) {
            const b = arr[i++];
            if (b <= 128) {
              o16[oi++] = b;
            } else if (b >= 161 && b <= 223) {
              o16[oi++] = 65216 + b;
            } else if (b === 160 || b > 252) {
              o16[oi++] = err();
            } else {
              lead = b;
              if (i < end) decodeLead(arr[i++]);
            }
          }
          if (lead && !stream) {
            lead = 0;
            o16[oi++] = err();
          }
          const res = decodeUCS2(o16, oi);
          o16 = null;
          return res;
        };
        return { decode: decode3, isAscii: () => lead === 0 };
      },
      // https://encoding.spec.whatwg.org/#gbk-decoder
      gbk: (err) => mappers.gb18030(err),
      // 10.1.1. GBK’s decoder is gb18030’s decoder
      // https://encoding.spec.whatwg.org/#gb18030-decoder
      gb18030: (err) => {
        const gb18030 = getTable("gb18030");
        const gb18030r2 = getTable("gb18030-ranges");
        let g1 = 0, g2 = 0, g3 = 0;
        const index = (p) => {
          if (p > 39419 && p < 189e3 || p > 1237575) return;
          if (p === 7457) return 59335;
          let a = 0, b = 0;
          for (const [c, d] of gb18030r2) {
            if (c > p) break;
            a = c;
            b = d;
          }
          return b + p - a;
        };
        const decode3 = (arr, start, end, stream) => {
          const o16 = new Uint16Array(end - start + (g1 ? 3 : 0));
          let oi = 0;
          let i = start;
          const pushback = [];
          if (g1 === 0) {
            for (const last1 = end - 1; i < last1; ) {
              const b = arr[i];
              if (b < 128) {
                o16[oi++] = b;
                i++;
              } else if (b === 128) {
                o16[oi++] = 8364;
                i++;
              } else {
                if (b === 255) break;
                const n = arr[i + 1];
                let cp;
                if (n < 127) {
                  if (n < 64) break;
                  cp = gb18030[(b - 129) * 190 + n - 64];
                } else {
                  if (n === 255 || n === 127) break;
                  cp = gb18030[(b - 129) * 190 + n - 65];
                }
                if (!cp) break;
                o16[oi++] = cp;
                i += 2;
              }
            }
          }
          while (i < end || pushback.length > 0) {
            const b = pushback.length > 0 ? pushback.pop() : arr[i++];
            if (g1) {
              if (g2) {
                if (g3) {
                  if (b <= 57 && b >= 48) {
                    const p = index(
                      (g1 - 129) * 12600 + (g2 - 48) * 1260 + (g3 - 129) * 10 + b - 48
                    );
                    g1 = g2 = g3 = 0;
                    if (p === void 0) {
                      o16[oi++] = err();
                    } else if (p <= 65535) {
                      o16[oi++] = p;
                    } else {
                      const d = p - 65536;
                      o16[oi++] = 55296 | d >> 10;
                      o16[oi++] = 56320 | d & 1023;
                    }
                  } else {
                    pushback.push(b, g3, g2);
                    g1 = g2 = g3 = 0;
                    o16[oi++] = err();
                  }
                } else if (b >= 129 && b <= 254) {
                  g3 = b;
                } else {
                  pushback.push(b, g2);
                  g1 = g2 = 0;
                  o16[oi++] = err();
                }
              } else if (b <= 57 && b >= 48) {
                g2 = b;
              } else {
                let cp;
                if (b >= 64 && b <= 254 && b !== 127) {
                  cp = gb18030[(g1 - 129) * 190 + b - (b < 127 ? 64 : 65)];
                }
                g1 = 0;
                if (cp) {
                  o16[oi++] = cp;
                } else {
                  o16[oi++] = err();
                  if (b < 128) o16[oi++] = b;
                }
              }
            } else if (b < 128) {
              o16[oi++] = b;
            } else if (b === 128) {
              o16[oi++] = 8364;
            } else if (b === 255) {
              o16[oi++] = err();
            } else {
              g1 = b;
            }
          }
          if (g1 && !stream) {
            g1 = g2 = g3 = 0;
            o16[oi++] = err();
          }
          return decodeUCS2(o16, oi);
        };
        return { decode: decode3, isAscii: () => g1 === 0 };
      },
      // https://encoding.spec.whatwg.org/#big5
      big5: (err) => {
        const big5 = getTable("big5");
        let lead = 0;
        let oi = 0;
        let o16;
        const decodeLead = (b) => {
          if (b < 64 || b > 126 && b < 161 || b === 255) {
            lead = 0;
            o16[oi++] = err();
            if (b < 128) o16[oi++] = b;
          } else {
            const p = big5[(lead - 129) * 157 + b - (b < 127 ? 64 : 98)];
            lead = 0;
            if (p > 65536) {
              o16[oi++] = p >> 16;
              o16[oi++] = p & 65535;
            } else if (p) {
              o16[oi++] = p;
            } else {
              o16[oi++] = err();
              if (b < 128) o16[oi++] = b;
            }
          }
        };
        const decode3 = (arr, start, end, stream) => {
          let i = start;
          o16 = new Uint16Array(end - start + (lead ? 1 : 0));
          oi = 0;
          if (!lead) {
            for (const last1 = end - 1; i < last1; ) {
              const l = arr[i];
              if (l < 128) {
                o16[oi++] = l;
                i++;
              } else {
                if (l === 128 || l === 255) break;
                const b = arr[i + 1];
                if (b < 64 || b > 126 && b < 161 || b === 255) break;
                const p = big5[(l - 129) * 157 + b - (b < 127 ? 64 : 98)];
                if (p > 65536) {
                  o16[oi++] = p >> 16;
                  o16[oi++] = p & 65535;
                } else {
                  if (!p) break;
                  o16[oi++] = p;
                }
                i += 2;
              }
            }
          }
          if (lead && i < end) decodeLead(arr[i++]);
          while (i < end) {
            const b = arr[i++];
            if (b < 128) {
              o16[oi++] = b;
            } else if (b === 128 || b === 255) {
              o16[oi++] = err();
            } else {
              lead = b;
              if (i < end) decodeLead(arr[i++]);
            }
          }
          if (lead && !stream) {
            lead = 0;
            o16[oi++] = err();
          }
          const res = decodeUCS2(o16, oi);
          o16 = null;
          return res;
        };
        return { decode: decode3, isAscii: () => lead === 0 };
      }
    };
    isAsciiSuperset = (enc) => enc !== "iso-2022-jp";
    maps = /* @__PURE__ */ new Map();
    e7 = [[148, 236], [149, 237], [150, 243]];
    e8 = [[30, 89], [38, 97], [43, 102], [44, 103], [50, 109], [67, 126], [84, 144], [100, 160]];
    preencoders = {
      __proto__: null,
      big5: (p) => (p / 157 | 0) + 129 << 8 | (p % 157 < 63 ? 64 : 98) + p % 157,
      shift_jis: (p) => {
        const l = p / 188 | 0;
        const t = p % 188;
        return l + (l < 31 ? 129 : 193) << 8 | (t < 63 ? 64 : 65) + t;
      },
      "iso-2022-jp": (p) => (p / 94 | 0) + 33 << 8 | p % 94 + 33,
      "euc-jp": (p) => (p / 94 | 0) + 161 << 8 | p % 94 + 161,
      "euc-kr": (p) => (p / 190 | 0) + 129 << 8 | p % 190 + 65,
      gb18030: (p) => (p / 190 | 0) + 129 << 8 | (p % 190 < 63 ? 64 : 65) + p % 190
    };
    preencoders.gbk = preencoders.gb18030;
    NON_LATIN = /[^\x00-\xFF]/;
  }
});

// node_modules/@exodus/bytes/multi-byte.node.js
function createMultibyteDecoder(encoding, loose = false) {
  const jsDecoder = multibyteDecoder(encoding, loose);
  let streaming = false;
  const asciiSuperset = isAsciiSuperset(encoding);
  return (arr, stream = false) => {
    assertU8(arr);
    if (!streaming) {
      if (arr.byteLength === 0) return "";
      if (asciiSuperset && (0, import_node_buffer.isAscii)(arr)) {
        if (isDeno) return toBuf(arr).toString();
        return toBuf(arr).latin1Slice(0, arr.byteLength);
      }
    }
    streaming = stream;
    return jsDecoder(arr, stream);
  };
}
var import_node_buffer;
var init_multi_byte_node = __esm({
  "node_modules/@exodus/bytes/multi-byte.node.js"() {
    init_utils();
    init_platform();
    init_multi_byte();
    import_node_buffer = require("node:buffer");
  }
});

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT3, decodeURIComponent2, escape;
var init_utf8 = __esm({
  "node_modules/@exodus/bytes/fallback/utf8.js"() {
    E_STRICT3 = "Input is not well-formed utf8";
    ({ decodeURIComponent: decodeURIComponent2, escape } = globalThis);
  }
});

// node_modules/@exodus/bytes/utf8.node.js
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && (0, import_node_buffer2.isAscii)(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT3);
  return str;
}
var import_node_buffer2, decoderFatal, decoderLoose, isWellFormed2, isDeno2, utf8toString, utf8toStringLoose;
var init_utf8_node = __esm({
  "node_modules/@exodus/bytes/utf8.node.js"() {
    init_utils();
    init_utf8();
    import_node_buffer2 = require("node:buffer");
    if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
    decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
    ({ isWellFormed: isWellFormed2 } = String.prototype);
    isDeno2 = !!globalThis.Deno;
    try {
      decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
    } catch {
    }
    utf8toString = (arr) => decode2(arr, false);
    utf8toStringLoose = (arr) => decode2(arr, true);
  }
});

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r, i2, iB, i9, w1, w2, w7, w8, k8b, k8a, maps2, single_byte_encodings_default;
var init_single_byte_encodings = __esm({
  "node_modules/@exodus/bytes/fallback/single-byte.encodings.js"() {
    r = 65533;
    i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
    iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
    i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
    w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
    w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
    w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
    w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
    k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
    k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
    maps2 = {
      ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
      "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
      "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
      macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
      "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
      "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
    };
    [
      [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
      [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
      [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
      [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
      [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
      [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
      [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
      [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
      [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
    ].forEach((m, i) => {
      maps2[`windows-${i + 1250}`] = m;
    });
    [
      [],
      // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
      [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
      [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
      [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
      [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
      [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
      [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
      [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
      i9,
      // non-WHATWG, which maps iso-8859-9 to windows-1254
      [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
      iB,
      // non-WHATWG, which maps iso-8859-11 to windows-874
      null,
      // no 12
      [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
      [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
      [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
      [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
    ].forEach((m, i) => {
      if (m) maps2[`iso-8859-${i + 1}`] = [[33], ...m];
    });
    single_byte_encodings_default = maps2;
  }
});

// node_modules/@exodus/bytes/fallback/single-byte.js
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
function encodingMapper(encoding) {
  const cached = mappers2.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers2.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT4);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}
var E_STRICT4, xUserDefined, iso8i, assertEncoding, r2, mappers2, decoders;
var init_single_byte = __esm({
  "node_modules/@exodus/bytes/fallback/single-byte.js"() {
    init_latin1();
    init_single_byte_encodings();
    init_platform();
    E_STRICT4 = "Input is not well-formed for this encoding";
    xUserDefined = "x-user-defined";
    iso8i = "iso-8859-8-i";
    assertEncoding = (encoding) => {
      if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
      throw new RangeError("Unsupported encoding");
    };
    r2 = 65533;
    mappers2 = /* @__PURE__ */ new Map();
    decoders = /* @__PURE__ */ new Map();
  }
});

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if ((0, import_node_buffer3.isAscii)(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || (0, import_node_buffer3.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT4);
    return prefix + suffix;
  };
}
var import_node_buffer3;
var init_single_byte_node = __esm({
  "node_modules/@exodus/bytes/single-byte.node.js"() {
    import_node_buffer3 = require("node:buffer");
    init_utils();
    init_platform();
    init_latin1();
    init_single_byte();
  }
});

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels, encoding_labels_default;
var init_encoding_labels = __esm({
  "node_modules/@exodus/bytes/fallback/encoding.labels.js"() {
    labels = {
      "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
      "utf-16be": ["unicodefffe"],
      "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
      "iso-8859-2": ["iso-ir-101"],
      "iso-8859-3": ["iso-ir-109"],
      "iso-8859-4": ["iso-ir-110"],
      "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
      "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
      "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
      "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
      "iso-8859-8-i": ["csiso88598i", "logical"],
      "iso-8859-16": [],
      "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
      "koi8-u": ["koi8-ru"],
      "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
      ibm866: ["866", "cp866", "csibm866"],
      "x-mac-cyrillic": ["x-mac-ukrainian"],
      macintosh: ["csmacintosh", "mac", "x-mac-roman"],
      gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
      gb18030: [],
      big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
      "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
      shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
      "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
      "iso-2022-jp": ["csiso2022jp"],
      replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
      "x-user-defined": []
    };
    for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
    for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
    for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
    for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
    for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
    for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
    labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
    labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
    labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
    labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
    encoding_labels_default = labels;
  }
});

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
var init_encoding_api = __esm({
  "node_modules/@exodus/bytes/fallback/encoding.api.js"() {
  }
});

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}
function mergePrefix(u, chunk, enc) {
  if (u.length === 0) return chunk;
  const cl = chunk.length;
  if (u.length < 3) {
    const a = new Uint8Array(cl + u.length);
    a.set(chunk);
    a.set(u, cl);
    return a;
  }
  const t = new Uint8Array(cl + 3);
  t.set(chunk);
  t.set(u.subarray(0, 3), cl);
  for (let i = 1; i <= 3; i++) {
    const unfinished = unfinishedBytes(t, cl + i, enc);
    if (unfinished <= i) {
      const add = i - unfinished;
      return add > 0 ? t.subarray(0, cl + add) : chunk;
    }
  }
}
var init_encoding_util = __esm({
  "node_modules/@exodus/bytes/fallback/encoding.util.js"() {
  }
});

// node_modules/@exodus/bytes/fallback/encoding.js
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
function labelToName(label) {
  const enc = normalizeEncoding(label);
  if (enc === "utf-8") return "UTF-8";
  if (!enc) return enc;
  if (uppercasePrefixes.has(enc.slice(0, 3))) return enc.toUpperCase();
  if (enc === "big5") return "Big5";
  if (enc === "shift_jis") return "Shift_JIS";
  return enc;
}
function setMultibyte(createDecoder, createEncoder) {
  createMultibyteDecoder2 = createDecoder;
  multibyteEncoder2 = createEncoder;
}
function unicodeDecoder(encoding, loose) {
  if (encoding === "utf-8") return loose ? utf8toStringLoose : utf8toString;
  const form = encoding === "utf-16le" ? "uint8-le" : "uint8-be";
  return loose ? (u) => utf16toStringLoose(u, form) : (u) => utf16toString(u, form);
}
var E_ENCODING, E_MULTI, E_OPTIONS, replacementChar, multibyteSet, createMultibyteDecoder2, multibyteEncoder2, labelsMap, uppercasePrefixes, isMultibyte, define, TextDecoder2;
var init_encoding = __esm({
  "node_modules/@exodus/bytes/fallback/encoding.js"() {
    init_utf16_node();
    init_utf8_node();
    init_single_byte_node();
    init_encoding_labels();
    init_encoding_api();
    init_encoding_util();
    E_ENCODING = "Unknown encoding";
    E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
    E_OPTIONS = 'The "options" argument must be of type object';
    replacementChar = "\uFFFD";
    multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
    uppercasePrefixes = /* @__PURE__ */ new Set(["utf", "iso", "koi", "euc", "ibm", "gbk"]);
    isMultibyte = (enc) => multibyteSet.has(enc);
    define = (obj, key, value) => Object.defineProperty(obj, key, { value, writable: false });
    TextDecoder2 = class {
      #decode;
      #unicode;
      #multibyte;
      #chunk;
      #canBOM;
      constructor(encoding = "utf-8", options = {}) {
        if (typeof options !== "object") throw new TypeError(E_OPTIONS);
        const enc = normalizeEncoding(encoding);
        if (!enc || enc === "replacement") throw new RangeError(E_ENCODING);
        define(this, "encoding", enc);
        define(this, "fatal", !!options.fatal);
        define(this, "ignoreBOM", !!options.ignoreBOM);
        this.#unicode = enc === "utf-8" || enc === "utf-16le" || enc === "utf-16be";
        this.#multibyte = !this.#unicode && isMultibyte(enc);
        this.#canBOM = this.#unicode && !this.ignoreBOM;
      }
      get [Symbol.toStringTag]() {
        return "TextDecoder";
      }
      decode(input, options = {}) {
        if (typeof options !== "object") throw new TypeError(E_OPTIONS);
        const stream = !!options.stream;
        let u = input === void 0 ? new Uint8Array() : fromSource(input);
        const empty = u.length === 0;
        if (empty && stream) return "";
        if (this.#unicode) {
          let prefix;
          if (this.#chunk) {
            const merged = mergePrefix(u, this.#chunk, this.encoding);
            if (u.length < 3) {
              u = merged;
            } else {
              prefix = merged;
              const add = prefix.length - this.#chunk.length;
              if (add > 0) u = u.subarray(add);
            }
            this.#chunk = null;
          } else if (empty) {
            this.#canBOM = !this.ignoreBOM;
            return "";
          }
          let suffix = "";
          if (stream || !this.fatal && this.encoding !== "utf-8") {
            const trail = unfinishedBytes(u, u.byteLength, this.encoding);
            if (trail > 0) {
              if (stream) {
                this.#chunk = Uint8Array.from(u.subarray(-trail));
              } else {
                suffix = replacementChar;
              }
              u = u.subarray(0, -trail);
            }
          }
          let seenBOM = false;
          if (this.#canBOM) {
            const bom = this.#findBom(prefix ?? u);
            if (bom) {
              seenBOM = true;
              if (prefix) {
                prefix = prefix.subarray(bom);
              } else {
                u = u.subarray(bom);
              }
            }
          } else if (!stream && !this.ignoreBOM) {
            this.#canBOM = true;
          }
          if (!this.#decode) this.#decode = unicodeDecoder(this.encoding, !this.fatal);
          try {
            const res = (prefix ? this.#decode(prefix) : "") + this.#decode(u) + suffix;
            if (stream && (seenBOM || res.length > 0)) this.#canBOM = false;
            return res;
          } catch (err) {
            this.#chunk = null;
            throw err;
          }
        } else if (this.#multibyte) {
          if (!createMultibyteDecoder2) throw new Error(E_MULTI);
          if (!this.#decode) this.#decode = createMultibyteDecoder2(this.encoding, !this.fatal);
          return this.#decode(u, stream);
        } else {
          if (!this.#decode) this.#decode = createSinglebyteDecoder(this.encoding, !this.fatal);
          return this.#decode(u);
        }
      }
      #findBom(u) {
        switch (this.encoding) {
          case "utf-8":
            return u.byteLength >= 3 && u[0] === 239 && u[1] === 187 && u[2] === 191 ? 3 : 0;
          case "utf-16le":
            return u.byteLength >= 2 && u[0] === 255 && u[1] === 254 ? 2 : 0;
          case "utf-16be":
            return u.byteLength >= 2 && u[0] === 254 && u[1] === 255 ? 2 : 0;
        }
        throw new Error("Unreachable");
      }
    };
  }
});

// node_modules/@exodus/bytes/encoding.js
var init_encoding2 = __esm({
  "node_modules/@exodus/bytes/encoding.js"() {
    init_multi_byte_node();
    init_multi_byte();
    init_encoding();
    init_encoding();
    setMultibyte(createMultibyteDecoder, multibyteEncoder);
  }
});

// node_modules/encoding-sniffer/dist/sniffer.js
function toUint8Array(inputString) {
  const array = new Uint8Array(inputString.length);
  for (let index = 0; index < inputString.length; index++) {
    array[index] = inputString.charCodeAt(index);
  }
  return array;
}
function isAsciiAlpha(c) {
  return c >= Chars.UpperA && c <= Chars.UpperZ || c >= Chars.LowerA && c <= Chars.LowerZ;
}
function isQuote(c) {
  return c === Chars.DQUOTE || c === Chars.SQUOTE;
}
function getEncoding2(buffer, options) {
  const sniffer = new Sniffer(options);
  sniffer.write(buffer);
  return sniffer.encoding;
}
var State, ResultType, AttribType, Chars, SPACE_CHARACTERS, END_OF_UNQUOTED_ATTRIBUTE_VALUE, STRINGS, Sniffer;
var init_sniffer = __esm({
  "node_modules/encoding-sniffer/dist/sniffer.js"() {
    init_encoding2();
    (function(State2) {
      State2[State2["Begin"] = 0] = "Begin";
      State2[State2["BOM16BE"] = 1] = "BOM16BE";
      State2[State2["BOM16LE"] = 2] = "BOM16LE";
      State2[State2["BOM8"] = 3] = "BOM8";
      State2[State2["UTF16LE_XML_PREFIX"] = 4] = "UTF16LE_XML_PREFIX";
      State2[State2["BeginLT"] = 5] = "BeginLT";
      State2[State2["UTF16BE_XML_PREFIX"] = 6] = "UTF16BE_XML_PREFIX";
      State2[State2["BeforeTag"] = 7] = "BeforeTag";
      State2[State2["BeforeTagName"] = 8] = "BeforeTagName";
      State2[State2["BeforeCloseTagName"] = 9] = "BeforeCloseTagName";
      State2[State2["CommentStart"] = 10] = "CommentStart";
      State2[State2["CommentEnd"] = 11] = "CommentEnd";
      State2[State2["TagNameMeta"] = 12] = "TagNameMeta";
      State2[State2["TagNameOther"] = 13] = "TagNameOther";
      State2[State2["XMLDeclaration"] = 14] = "XMLDeclaration";
      State2[State2["XMLDeclarationBeforeEncoding"] = 15] = "XMLDeclarationBeforeEncoding";
      State2[State2["XMLDeclarationAfterEncoding"] = 16] = "XMLDeclarationAfterEncoding";
      State2[State2["XMLDeclarationBeforeValue"] = 17] = "XMLDeclarationBeforeValue";
      State2[State2["XMLDeclarationValue"] = 18] = "XMLDeclarationValue";
      State2[State2["WeirdTag"] = 19] = "WeirdTag";
      State2[State2["BeforeAttribute"] = 20] = "BeforeAttribute";
      State2[State2["MetaAttribHttpEquiv"] = 21] = "MetaAttribHttpEquiv";
      State2[State2["MetaAttribHttpEquivValue"] = 22] = "MetaAttribHttpEquivValue";
      State2[State2["MetaAttribC"] = 23] = "MetaAttribC";
      State2[State2["MetaAttribContent"] = 24] = "MetaAttribContent";
      State2[State2["MetaAttribCharset"] = 25] = "MetaAttribCharset";
      State2[State2["MetaAttribAfterName"] = 26] = "MetaAttribAfterName";
      State2[State2["MetaContentValueQuotedBeforeEncoding"] = 27] = "MetaContentValueQuotedBeforeEncoding";
      State2[State2["MetaContentValueQuotedAfterEncoding"] = 28] = "MetaContentValueQuotedAfterEncoding";
      State2[State2["MetaContentValueQuotedBeforeValue"] = 29] = "MetaContentValueQuotedBeforeValue";
      State2[State2["MetaContentValueQuotedValueQuoted"] = 30] = "MetaContentValueQuotedValueQuoted";
      State2[State2["MetaContentValueQuotedValueUnquoted"] = 31] = "MetaContentValueQuotedValueUnquoted";
      State2[State2["MetaContentValueUnquotedBeforeEncoding"] = 32] = "MetaContentValueUnquotedBeforeEncoding";
      State2[State2["MetaContentValueUnquotedBeforeValue"] = 33] = "MetaContentValueUnquotedBeforeValue";
      State2[State2["MetaContentValueUnquotedValueQuoted"] = 34] = "MetaContentValueUnquotedValueQuoted";
      State2[State2["MetaContentValueUnquotedValueUnquoted"] = 35] = "MetaContentValueUnquotedValueUnquoted";
      State2[State2["AnyAttribName"] = 36] = "AnyAttribName";
      State2[State2["AfterAttributeName"] = 37] = "AfterAttributeName";
      State2[State2["BeforeAttributeValue"] = 38] = "BeforeAttributeValue";
      State2[State2["AttributeValueQuoted"] = 39] = "AttributeValueQuoted";
      State2[State2["AttributeValueUnquoted"] = 40] = "AttributeValueUnquoted";
    })(State || (State = {}));
    (function(ResultType2) {
      ResultType2[ResultType2["BOM"] = 0] = "BOM";
      ResultType2[ResultType2["PASSED"] = 1] = "PASSED";
      ResultType2[ResultType2["XML_PREFIX"] = 2] = "XML_PREFIX";
      ResultType2[ResultType2["META_TAG"] = 3] = "META_TAG";
      ResultType2[ResultType2["XML_ENCODING"] = 4] = "XML_ENCODING";
      ResultType2[ResultType2["DEFAULT"] = 5] = "DEFAULT";
    })(ResultType || (ResultType = {}));
    (function(AttribType2) {
      AttribType2[AttribType2["None"] = 0] = "None";
      AttribType2[AttribType2["HttpEquiv"] = 1] = "HttpEquiv";
      AttribType2[AttribType2["Content"] = 2] = "Content";
      AttribType2[AttribType2["Charset"] = 3] = "Charset";
    })(AttribType || (AttribType = {}));
    (function(Chars2) {
      Chars2[Chars2["NIL"] = 0] = "NIL";
      Chars2[Chars2["TAB"] = 9] = "TAB";
      Chars2[Chars2["LF"] = 10] = "LF";
      Chars2[Chars2["CR"] = 13] = "CR";
      Chars2[Chars2["SPACE"] = 32] = "SPACE";
      Chars2[Chars2["EXCLAMATION"] = 33] = "EXCLAMATION";
      Chars2[Chars2["DQUOTE"] = 34] = "DQUOTE";
      Chars2[Chars2["SQUOTE"] = 39] = "SQUOTE";
      Chars2[Chars2["DASH"] = 45] = "DASH";
      Chars2[Chars2["SLASH"] = 47] = "SLASH";
      Chars2[Chars2["SEMICOLON"] = 59] = "SEMICOLON";
      Chars2[Chars2["LT"] = 60] = "LT";
      Chars2[Chars2["EQUALS"] = 61] = "EQUALS";
      Chars2[Chars2["GT"] = 62] = "GT";
      Chars2[Chars2["QUESTION"] = 63] = "QUESTION";
      Chars2[Chars2["UpperA"] = 65] = "UpperA";
      Chars2[Chars2["UpperZ"] = 90] = "UpperZ";
      Chars2[Chars2["LowerA"] = 97] = "LowerA";
      Chars2[Chars2["LowerZ"] = 122] = "LowerZ";
    })(Chars || (Chars = {}));
    SPACE_CHARACTERS = /* @__PURE__ */ new Set([Chars.SPACE, Chars.LF, Chars.CR, Chars.TAB]);
    END_OF_UNQUOTED_ATTRIBUTE_VALUE = /* @__PURE__ */ new Set([
      Chars.SPACE,
      Chars.LF,
      Chars.CR,
      Chars.TAB,
      Chars.GT
    ]);
    STRINGS = {
      UTF8_BOM: new Uint8Array([239, 187, 191]),
      UTF16LE_BOM: new Uint8Array([255, 254]),
      UTF16BE_BOM: new Uint8Array([254, 255]),
      UTF16LE_XML_PREFIX: new Uint8Array([60, 0, 63, 0, 120, 0]),
      UTF16BE_XML_PREFIX: new Uint8Array([0, 60, 0, 63, 0, 120]),
      XML_DECLARATION: toUint8Array("<?xml"),
      ENCODING: toUint8Array("encoding"),
      META: toUint8Array("meta"),
      HTTP_EQUIV: toUint8Array("http-equiv"),
      CONTENT: toUint8Array("content"),
      CONTENT_TYPE: toUint8Array("content-type"),
      CHARSET: toUint8Array("charset"),
      COMMENT_START: toUint8Array("<!--"),
      COMMENT_END: toUint8Array("-->")
    };
    Sniffer = class {
      /** The maximum number of bytes to sniff. */
      maxBytes;
      /** The offset of the previous buffers. */
      offset = 0;
      state = State.Begin;
      sectionIndex = 0;
      attribType = AttribType.None;
      /**
       * Indicates if the `http-equiv` is `content-type`.
       *
       * Initially `null`, a boolean when a value is found.
       */
      gotPragma = null;
      needsPragma = null;
      inMetaTag = false;
      encoding = "windows-1252";
      resultType = ResultType.DEFAULT;
      setResult(label, type) {
        if (this.resultType === ResultType.DEFAULT || this.resultType > type) {
          const encoding = labelToName(label);
          if (encoding) {
            this.encoding = // Check if we are in a meta tag and the encoding is `x-user-defined`
            type === ResultType.META_TAG && encoding === "x-user-defined" ? "windows-1252" : (
              // Check if we are in a meta tag or xml declaration, and the encoding is UTF-16
              (type === ResultType.META_TAG || type === ResultType.XML_ENCODING) && (encoding === "UTF-16LE" || encoding === "UTF-16BE") ? "UTF-8" : encoding
            );
            this.resultType = type;
          }
        }
      }
      constructor({ maxBytes = 1024, userEncoding, transportLayerEncodingLabel, defaultEncoding } = {}) {
        this.maxBytes = maxBytes;
        if (userEncoding) {
          this.setResult(userEncoding, ResultType.PASSED);
        }
        if (transportLayerEncodingLabel) {
          this.setResult(transportLayerEncodingLabel, ResultType.PASSED);
        }
        if (defaultEncoding) {
          this.setResult(defaultEncoding, ResultType.DEFAULT);
        }
      }
      stateBegin(c) {
        switch (c) {
          case STRINGS.UTF16BE_BOM[0]: {
            this.state = State.BOM16BE;
            break;
          }
          case STRINGS.UTF16LE_BOM[0]: {
            this.state = State.BOM16LE;
            break;
          }
          case STRINGS.UTF8_BOM[0]: {
            this.sectionIndex = 1;
            this.state = State.BOM8;
            break;
          }
          case Chars.NIL: {
            this.state = State.UTF16BE_XML_PREFIX;
            this.sectionIndex = 1;
            break;
          }
          case Chars.LT: {
            this.state = State.BeginLT;
            break;
          }
          default: {
            this.state = State.BeforeTag;
          }
        }
      }
      stateBeginLT(c) {
        if (c === Chars.NIL) {
          this.state = State.UTF16LE_XML_PREFIX;
          this.sectionIndex = 2;
        } else if (c === Chars.QUESTION) {
          this.state = State.XMLDeclaration;
          this.sectionIndex = 2;
        } else {
          this.state = State.BeforeTagName;
          this.stateBeforeTagName(c);
        }
      }
      stateUTF16BE_XML_PREFIX(c) {
        if (this.advanceSection(STRINGS.UTF16BE_XML_PREFIX, c)) {
          if (this.sectionIndex === STRINGS.UTF16BE_XML_PREFIX.length) {
            this.setResult("utf-16be", ResultType.XML_PREFIX);
          }
        } else {
          this.state = State.BeforeTag;
          this.stateBeforeTag(c);
        }
      }
      stateUTF16LE_XML_PREFIX(c) {
        if (this.advanceSection(STRINGS.UTF16LE_XML_PREFIX, c)) {
          if (this.sectionIndex === STRINGS.UTF16LE_XML_PREFIX.length) {
            this.setResult("utf-16le", ResultType.XML_PREFIX);
          }
        } else {
          this.state = State.BeforeTag;
          this.stateBeforeTag(c);
        }
      }
      stateBOM16LE(c) {
        if (c === STRINGS.UTF16LE_BOM[1]) {
          this.setResult("utf-16le", ResultType.BOM);
        } else {
          this.state = State.BeforeTag;
          this.stateBeforeTag(c);
        }
      }
      stateBOM16BE(c) {
        if (c === STRINGS.UTF16BE_BOM[1]) {
          this.setResult("utf-16be", ResultType.BOM);
        } else {
          this.state = State.BeforeTag;
          this.stateBeforeTag(c);
        }
      }
      stateBOM8(c) {
        if (this.advanceSection(STRINGS.UTF8_BOM, c) && this.sectionIndex === STRINGS.UTF8_BOM.length) {
          this.setResult("utf-8", ResultType.BOM);
        }
      }
      stateBeforeTag(c) {
        if (c === Chars.LT) {
          this.state = State.BeforeTagName;
          this.inMetaTag = false;
        }
      }
      /**
       * We have seen a `<`, and now have to figure out what to do.
       *
       * Options:
       *  - `<meta`
       *  - Any other tag
       *  - A closing tag
       *  - `<!--`
       *  - An XML declaration
       * @param c Current character code point.
       */
      stateBeforeTagName(c) {
        if (isAsciiAlpha(c)) {
          if ((c | 32) === STRINGS.META[0]) {
            this.sectionIndex = 1;
            this.state = State.TagNameMeta;
          } else {
            this.state = State.TagNameOther;
          }
        } else
          switch (c) {
            case Chars.SLASH: {
              this.state = State.BeforeCloseTagName;
              break;
            }
            case Chars.EXCLAMATION: {
              this.state = State.CommentStart;
              this.sectionIndex = 2;
              break;
            }
            case Chars.QUESTION: {
              this.state = State.WeirdTag;
              break;
            }
            default: {
              this.state = State.BeforeTag;
              this.stateBeforeTag(c);
            }
          }
      }
      stateBeforeCloseTagName(c) {
        this.state = isAsciiAlpha(c) ? (
          // Switch to `TagNameOther`; the HTML spec allows attributes here as well.
          State.TagNameOther
        ) : State.WeirdTag;
      }
      stateCommentStart(c) {
        if (this.advanceSection(STRINGS.COMMENT_START, c)) {
          if (this.sectionIndex === STRINGS.COMMENT_START.length) {
            this.state = State.CommentEnd;
            this.sectionIndex = 2;
          }
        } else {
          this.state = State.WeirdTag;
          this.stateWeirdTag(c);
        }
      }
      stateCommentEnd(c) {
        if (this.advanceSection(STRINGS.COMMENT_END, c)) {
          if (this.sectionIndex === STRINGS.COMMENT_END.length) {
            this.state = State.BeforeTag;
          }
        } else if (c === Chars.DASH) {
          this.sectionIndex = 2;
        }
      }
      /**
       * Any section starting with `<!`, `<?`, `</`, without being a closing tag or comment.
       * @param c Current character code point.
       */
      stateWeirdTag(c) {
        if (c === Chars.GT) {
          this.state = State.BeforeTag;
        }
      }
      /**
       * Advances the section, ignoring upper/lower case.
       *
       * Make sure the section has left-over characters before calling.
       * @param section Current section of the encoding state machine.
       * @param c Current character code point.
       * @returns `false` if we did not match the section.
       */
      advanceSectionIC(section, c) {
        return this.advanceSection(section, c | 32);
      }
      /**
       * Advances the section.
       *
       * Make sure the section has left-over characters before calling.
       * @param section Current section of the encoding state machine.
       * @param c Current character code point.
       * @returns `false` if we did not match the section.
       */
      advanceSection(section, c) {
        if (section[this.sectionIndex] === c) {
          this.sectionIndex++;
          return true;
        }
        this.sectionIndex = 0;
        return false;
      }
      stateTagNameMeta(c) {
        if (this.sectionIndex < STRINGS.META.length) {
          if (this.advanceSectionIC(STRINGS.META, c)) {
            return;
          }
        } else if (SPACE_CHARACTERS.has(c)) {
          this.inMetaTag = true;
          this.gotPragma = null;
          this.needsPragma = null;
          this.state = State.BeforeAttribute;
          return;
        }
        this.state = State.TagNameOther;
        this.stateTagNameOther(c);
      }
      stateTagNameOther(c) {
        if (SPACE_CHARACTERS.has(c)) {
          this.state = State.BeforeAttribute;
        } else if (c === Chars.GT) {
          this.state = State.BeforeTag;
        }
      }
      stateBeforeAttribute(c) {
        if (SPACE_CHARACTERS.has(c))
          return;
        if (this.inMetaTag) {
          const lower = c | 32;
          if (lower === STRINGS.HTTP_EQUIV[0]) {
            this.sectionIndex = 1;
            this.state = State.MetaAttribHttpEquiv;
            return;
          }
          if (lower === STRINGS.CHARSET[0]) {
            this.sectionIndex = 1;
            this.state = State.MetaAttribC;
            return;
          }
        }
        this.state = c === Chars.SLASH || c === Chars.GT ? State.BeforeTag : State.AnyAttribName;
      }
      handleMetaAttrib(c, section, type) {
        if (this.advanceSectionIC(section, c)) {
          if (this.sectionIndex === section.length) {
            this.attribType = type;
            this.state = State.MetaAttribAfterName;
          }
        } else {
          this.state = State.AnyAttribName;
          this.stateAnyAttribName(c);
        }
      }
      stateMetaAttribHttpEquiv(c) {
        this.handleMetaAttrib(c, STRINGS.HTTP_EQUIV, AttribType.HttpEquiv);
      }
      stateMetaAttribC(c) {
        const lower = c | 32;
        if (lower === STRINGS.CHARSET[1]) {
          this.sectionIndex = 2;
          this.state = State.MetaAttribCharset;
        } else if (lower === STRINGS.CONTENT[1]) {
          this.sectionIndex = 2;
          this.state = State.MetaAttribContent;
        } else {
          this.state = State.AnyAttribName;
          this.stateAnyAttribName(c);
        }
      }
      stateMetaAttribCharset(c) {
        this.handleMetaAttrib(c, STRINGS.CHARSET, AttribType.Charset);
      }
      stateMetaAttribContent(c) {
        this.handleMetaAttrib(c, STRINGS.CONTENT, AttribType.Content);
      }
      stateMetaAttribAfterName(c) {
        if (SPACE_CHARACTERS.has(c) || c === Chars.EQUALS) {
          this.state = State.AfterAttributeName;
          this.stateAfterAttributeName(c);
        } else {
          this.state = State.AnyAttribName;
          this.stateAnyAttribName(c);
        }
      }
      stateAnyAttribName(c) {
        if (SPACE_CHARACTERS.has(c)) {
          this.attribType = AttribType.None;
          this.state = State.AfterAttributeName;
        } else if (c === Chars.SLASH || c === Chars.GT) {
          this.state = State.BeforeTag;
        } else if (c === Chars.EQUALS) {
          this.state = State.BeforeAttributeValue;
        }
      }
      stateAfterAttributeName(c) {
        if (SPACE_CHARACTERS.has(c))
          return;
        if (c === Chars.EQUALS) {
          this.state = State.BeforeAttributeValue;
        } else {
          this.state = State.BeforeAttribute;
          this.stateBeforeAttribute(c);
        }
      }
      quoteCharacter = 0;
      attributeValue = [];
      stateBeforeAttributeValue(c) {
        if (SPACE_CHARACTERS.has(c))
          return;
        this.attributeValue.length = 0;
        this.sectionIndex = 0;
        if (isQuote(c)) {
          this.quoteCharacter = c;
          this.state = this.attribType === AttribType.Content ? State.MetaContentValueQuotedBeforeEncoding : this.attribType === AttribType.HttpEquiv ? State.MetaAttribHttpEquivValue : State.AttributeValueQuoted;
        } else if (this.attribType === AttribType.Content) {
          this.state = State.MetaContentValueUnquotedBeforeEncoding;
          this.stateMetaContentValueUnquotedBeforeEncoding(c);
        } else if (this.attribType === AttribType.HttpEquiv) {
          this.quoteCharacter = 0;
          this.sectionIndex = 0;
          this.state = State.MetaAttribHttpEquivValue;
          this.stateMetaAttribHttpEquivValue(c);
        } else {
          this.state = State.AttributeValueUnquoted;
          this.stateAttributeValueUnquoted(c);
        }
      }
      // The value has to be `content-type`
      stateMetaAttribHttpEquivValue(c) {
        if (this.sectionIndex === STRINGS.CONTENT_TYPE.length) {
          if (this.quoteCharacter === 0 ? END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c) : c === this.quoteCharacter) {
            if (this.needsPragma === null) {
              this.gotPragma ??= true;
            } else {
              this.setResult(this.needsPragma, ResultType.META_TAG);
            }
            this.state = State.BeforeAttribute;
            return;
          }
        } else if (this.advanceSectionIC(STRINGS.CONTENT_TYPE, c)) {
          return;
        }
        this.gotPragma = false;
        if (this.quoteCharacter === 0) {
          this.state = State.AttributeValueUnquoted;
          this.stateAttributeValueUnquoted(c);
        } else {
          this.state = State.AttributeValueQuoted;
          this.stateAttributeValueQuoted(c);
        }
      }
      handleMetaContentValue() {
        if (this.attributeValue.length === 0)
          return;
        const encoding = String.fromCharCode(...this.attributeValue);
        if (this.gotPragma) {
          this.setResult(encoding, ResultType.META_TAG);
        } else {
          this.needsPragma ??= encoding;
        }
        this.attributeValue.length = 0;
      }
      handleAttributeValue() {
        if (this.attribType === AttribType.Charset) {
          this.setResult(String.fromCharCode(...this.attributeValue), ResultType.META_TAG);
        }
      }
      stateAttributeValueUnquoted(c) {
        if (SPACE_CHARACTERS.has(c)) {
          this.handleAttributeValue();
          this.state = State.BeforeAttribute;
        } else if (c === Chars.SLASH || c === Chars.GT) {
          this.handleAttributeValue();
          this.state = State.BeforeTag;
        } else if (this.attribType === AttribType.Charset) {
          this.attributeValue.push(c | (c >= 65 && c <= 90 ? 32 : 0));
        }
      }
      findMetaContentEncoding(c) {
        if (this.advanceSectionIC(STRINGS.CHARSET, c)) {
          if (this.sectionIndex === STRINGS.CHARSET.length) {
            return true;
          }
        } else {
          this.sectionIndex = Number(c === STRINGS.CHARSET[0]);
        }
        return false;
      }
      stateMetaContentValueUnquotedBeforeEncoding(c) {
        if (END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c)) {
          this.stateAttributeValueUnquoted(c);
        } else if (this.sectionIndex === STRINGS.CHARSET.length) {
          if (c === Chars.EQUALS) {
            this.state = State.MetaContentValueUnquotedBeforeValue;
          }
        } else {
          this.findMetaContentEncoding(c);
        }
      }
      stateMetaContentValueUnquotedBeforeValue(c) {
        if (isQuote(c)) {
          this.quoteCharacter = c;
          this.state = State.MetaContentValueUnquotedValueQuoted;
        } else if (END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c)) {
          this.stateAttributeValueUnquoted(c);
        } else {
          this.state = State.MetaContentValueUnquotedValueUnquoted;
          this.stateMetaContentValueUnquotedValueUnquoted(c);
        }
      }
      stateMetaContentValueUnquotedValueQuoted(c) {
        if (END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c)) {
          this.stateAttributeValueUnquoted(c);
        } else if (c === this.quoteCharacter) {
          this.handleMetaContentValue();
          this.state = State.AttributeValueUnquoted;
        } else {
          this.attributeValue.push(c | (c >= 65 && c <= 90 ? 32 : 0));
        }
      }
      stateMetaContentValueUnquotedValueUnquoted(c) {
        if (END_OF_UNQUOTED_ATTRIBUTE_VALUE.has(c) || c === Chars.SEMICOLON) {
          this.handleMetaContentValue();
          this.state = State.AttributeValueUnquoted;
          this.stateAttributeValueUnquoted(c);
        } else {
          this.attributeValue.push(c | (c >= 65 && c <= 90 ? 32 : 0));
        }
      }
      stateMetaContentValueQuotedValueUnquoted(c) {
        if (isQuote(c) || SPACE_CHARACTERS.has(c) || c === Chars.SEMICOLON) {
          this.handleMetaContentValue();
          this.state = State.AttributeValueQuoted;
          this.stateAttributeValueQuoted(c);
        } else {
          this.attributeValue.push(c | (c >= 65 && c <= 90 ? 32 : 0));
        }
      }
      stateMetaContentValueQuotedValueQuoted(c) {
        if (isQuote(c)) {
          if (c !== this.quoteCharacter) {
            this.handleMetaContentValue();
          }
          this.state = State.AttributeValueQuoted;
          this.stateAttributeValueQuoted(c);
        } else {
          this.attributeValue.push(c | (c >= 65 && c <= 90 ? 32 : 0));
        }
      }
      stateMetaContentValueQuotedBeforeEncoding(c) {
        if (c === this.quoteCharacter) {
          this.stateAttributeValueQuoted(c);
        } else if (this.findMetaContentEncoding(c)) {
          this.state = State.MetaContentValueQuotedAfterEncoding;
        }
      }
      stateMetaContentValueQuotedAfterEncoding(c) {
        if (c === Chars.EQUALS) {
          this.state = State.MetaContentValueQuotedBeforeValue;
        } else if (!SPACE_CHARACTERS.has(c)) {
          this.state = State.MetaContentValueQuotedBeforeEncoding;
          this.stateMetaContentValueQuotedBeforeEncoding(c);
        }
      }
      stateMetaContentValueQuotedBeforeValue(c) {
        if (c === this.quoteCharacter) {
          this.stateAttributeValueQuoted(c);
        } else if (isQuote(c)) {
          this.state = State.MetaContentValueQuotedValueQuoted;
        } else if (!SPACE_CHARACTERS.has(c)) {
          this.state = State.MetaContentValueQuotedValueUnquoted;
          this.stateMetaContentValueQuotedValueUnquoted(c);
        }
      }
      stateAttributeValueQuoted(c) {
        if (c === this.quoteCharacter) {
          this.handleAttributeValue();
          this.state = State.BeforeAttribute;
        } else if (this.attribType === AttribType.Charset) {
          this.attributeValue.push(c | (c >= 65 && c <= 90 ? 32 : 0));
        }
      }
      // Read STRINGS.XML_DECLARATION
      stateXMLDeclaration(c) {
        if (this.advanceSection(STRINGS.XML_DECLARATION, c)) {
          if (this.sectionIndex === STRINGS.XML_DECLARATION.length) {
            this.sectionIndex = 0;
            this.state = State.XMLDeclarationBeforeEncoding;
          }
        } else {
          this.state = State.WeirdTag;
        }
      }
      stateXMLDeclarationBeforeEncoding(c) {
        if (this.advanceSection(STRINGS.ENCODING, c)) {
          if (this.sectionIndex === STRINGS.ENCODING.length) {
            this.state = State.XMLDeclarationAfterEncoding;
          }
        } else if (c === Chars.GT) {
          this.state = State.BeforeTag;
        } else {
          this.sectionIndex = Number(c === STRINGS.ENCODING[0]);
        }
      }
      stateXMLDeclarationAfterEncoding(c) {
        if (c === Chars.EQUALS) {
          this.state = State.XMLDeclarationBeforeValue;
        } else if (c > Chars.SPACE) {
          this.state = State.WeirdTag;
          this.stateWeirdTag(c);
        }
      }
      stateXMLDeclarationBeforeValue(c) {
        if (isQuote(c)) {
          this.attributeValue.length = 0;
          this.state = State.XMLDeclarationValue;
        } else if (c > Chars.SPACE) {
          this.state = State.WeirdTag;
          this.stateWeirdTag(c);
        }
      }
      stateXMLDeclarationValue(c) {
        if (isQuote(c)) {
          this.setResult(String.fromCharCode(...this.attributeValue), ResultType.XML_ENCODING);
          this.state = State.WeirdTag;
        } else if (c === Chars.GT) {
          this.state = State.BeforeTag;
        } else if (c <= Chars.SPACE) {
          this.state = State.WeirdTag;
        } else {
          this.attributeValue.push(c | (c >= 65 && c <= 90 ? 32 : 0));
        }
      }
      write(buffer) {
        let index = 0;
        for (; index < buffer.length && this.offset + index < this.maxBytes; index++) {
          const c = buffer[index];
          switch (this.state) {
            case State.Begin: {
              this.stateBegin(c);
              break;
            }
            case State.BOM16BE: {
              this.stateBOM16BE(c);
              break;
            }
            case State.BOM16LE: {
              this.stateBOM16LE(c);
              break;
            }
            case State.BOM8: {
              this.stateBOM8(c);
              break;
            }
            case State.UTF16LE_XML_PREFIX: {
              this.stateUTF16LE_XML_PREFIX(c);
              break;
            }
            case State.BeginLT: {
              this.stateBeginLT(c);
              break;
            }
            case State.UTF16BE_XML_PREFIX: {
              this.stateUTF16BE_XML_PREFIX(c);
              break;
            }
            case State.BeforeTag: {
              const nextIndex = buffer.indexOf(Chars.LT, index);
              if (nextIndex === -1) {
                index = buffer.length;
              } else {
                index = nextIndex;
                this.stateBeforeTag(Chars.LT);
              }
              break;
            }
            case State.BeforeTagName: {
              this.stateBeforeTagName(c);
              break;
            }
            case State.BeforeCloseTagName: {
              this.stateBeforeCloseTagName(c);
              break;
            }
            case State.CommentStart: {
              this.stateCommentStart(c);
              break;
            }
            case State.CommentEnd: {
              this.stateCommentEnd(c);
              break;
            }
            case State.TagNameMeta: {
              this.stateTagNameMeta(c);
              break;
            }
            case State.TagNameOther: {
              this.stateTagNameOther(c);
              break;
            }
            case State.XMLDeclaration: {
              this.stateXMLDeclaration(c);
              break;
            }
            case State.XMLDeclarationBeforeEncoding: {
              this.stateXMLDeclarationBeforeEncoding(c);
              break;
            }
            case State.XMLDeclarationAfterEncoding: {
              this.stateXMLDeclarationAfterEncoding(c);
              break;
            }
            case State.XMLDeclarationBeforeValue: {
              this.stateXMLDeclarationBeforeValue(c);
              break;
            }
            case State.XMLDeclarationValue: {
              this.stateXMLDeclarationValue(c);
              break;
            }
            case State.WeirdTag: {
              this.stateWeirdTag(c);
              break;
            }
            case State.BeforeAttribute: {
              this.stateBeforeAttribute(c);
              break;
            }
            case State.MetaAttribHttpEquiv: {
              this.stateMetaAttribHttpEquiv(c);
              break;
            }
            case State.MetaAttribHttpEquivValue: {
              this.stateMetaAttribHttpEquivValue(c);
              break;
            }
            case State.MetaAttribC: {
              this.stateMetaAttribC(c);
              break;
            }
            case State.MetaAttribContent: {
              this.stateMetaAttribContent(c);
              break;
            }
            case State.MetaAttribCharset: {
              this.stateMetaAttribCharset(c);
              break;
            }
            case State.MetaAttribAfterName: {
              this.stateMetaAttribAfterName(c);
              break;
            }
            case State.MetaContentValueQuotedBeforeEncoding: {
              this.stateMetaContentValueQuotedBeforeEncoding(c);
              break;
            }
            case State.MetaContentValueQuotedAfterEncoding: {
              this.stateMetaContentValueQuotedAfterEncoding(c);
              break;
            }
            case State.MetaContentValueQuotedBeforeValue: {
              this.stateMetaContentValueQuotedBeforeValue(c);
              break;
            }
            case State.MetaContentValueQuotedValueQuoted: {
              this.stateMetaContentValueQuotedValueQuoted(c);
              break;
            }
            case State.MetaContentValueQuotedValueUnquoted: {
              this.stateMetaContentValueQuotedValueUnquoted(c);
              break;
            }
            case State.MetaContentValueUnquotedBeforeEncoding: {
              this.stateMetaContentValueUnquotedBeforeEncoding(c);
              break;
            }
            case State.MetaContentValueUnquotedBeforeValue: {
              this.stateMetaContentValueUnquotedBeforeValue(c);
              break;
            }
            case State.MetaContentValueUnquotedValueQuoted: {
              this.stateMetaContentValueUnquotedValueQuoted(c);
              break;
            }
            case State.MetaContentValueUnquotedValueUnquoted: {
              this.stateMetaContentValueUnquotedValueUnquoted(c);
              break;
            }
            case State.AnyAttribName: {
              this.stateAnyAttribName(c);
              break;
            }
            case State.AfterAttributeName: {
              this.stateAfterAttributeName(c);
              break;
            }
            case State.BeforeAttributeValue: {
              this.stateBeforeAttributeValue(c);
              break;
            }
            case State.AttributeValueQuoted: {
              this.stateAttributeValueQuoted(c);
              break;
            }
            case State.AttributeValueUnquoted: {
              this.stateAttributeValueUnquoted(c);
              break;
            }
          }
        }
        this.offset += index;
      }
    };
  }
});

// node_modules/encoding-sniffer/dist/index.js
var dist_exports = {};
__export(dist_exports, {
  DecodeStream: () => DecodeStream,
  decodeBuffer: () => decodeBuffer,
  getEncoding: () => getEncoding2
});
function decodeBuffer(buffer, options = {}) {
  const encoding = getEncoding2(buffer, options);
  const decoder = new TextDecoder2(encoding);
  return decoder.decode(buffer);
}
var import_node_stream, DecodeStream;
var init_dist = __esm({
  "node_modules/encoding-sniffer/dist/index.js"() {
    import_node_stream = require("node:stream");
    init_encoding2();
    init_sniffer();
    init_sniffer();
    DecodeStream = class extends import_node_stream.Transform {
      sniffer;
      buffers = [];
      /** The TextDecoder instance. If set, we have determined the encoding. */
      decoder = null;
      maxBytes;
      readBytes = 0;
      constructor(options) {
        super({ decodeStrings: false, encoding: "utf-8" });
        this.sniffer = new Sniffer(options);
        this.maxBytes = options?.maxBytes ?? 1024;
      }
      _transform(chunk, _encoding, callback) {
        if (this.readBytes < this.maxBytes) {
          this.sniffer.write(chunk);
          this.readBytes += chunk.length;
          if (this.readBytes < this.maxBytes) {
            this.buffers.push(chunk);
            callback();
            return;
          }
        }
        const decoder = this.getDecoder();
        const decoded = decoder.decode(chunk, { stream: true });
        if (decoded) {
          this.push(decoded, "utf-8");
        }
        callback();
      }
      getDecoder() {
        if (this.decoder) {
          return this.decoder;
        }
        this.decoder = new TextDecoder2(this.sniffer.encoding);
        for (const buffer of this.buffers) {
          const decoded = this.decoder.decode(buffer, { stream: true });
          if (decoded) {
            this.push(decoded, "utf-8");
          }
        }
        this.buffers.length = 0;
        return this.decoder;
      }
      _flush(callback) {
        const decoder = this.getDecoder();
        const decoded = decoder.decode();
        if (decoded) {
          this.push(decoded, "utf-8");
        }
        callback();
      }
    };
  }
});

// node_modules/fzstd/lib/index.js
var require_lib = __commonJS({
  "node_modules/fzstd/lib/index.js"(exports2) {
    "use strict";
    var ab = ArrayBuffer;
    var u8 = Uint8Array;
    var u16 = Uint16Array;
    var i16 = Int16Array;
    var i32 = Int32Array;
    var slc = function(v, s, e) {
      if (u8.prototype.slice)
        return u8.prototype.slice.call(v, s, e);
      if (s == null || s < 0)
        s = 0;
      if (e == null || e > v.length)
        e = v.length;
      var n = new u8(e - s);
      n.set(v.subarray(s, e));
      return n;
    };
    var fill = function(v, n, s, e) {
      if (u8.prototype.fill)
        return u8.prototype.fill.call(v, n, s, e);
      if (s == null || s < 0)
        s = 0;
      if (e == null || e > v.length)
        e = v.length;
      for (; s < e; ++s)
        v[s] = n;
      return v;
    };
    var cpw = function(v, t, s, e) {
      if (u8.prototype.copyWithin)
        return u8.prototype.copyWithin.call(v, t, s, e);
      if (s == null || s < 0)
        s = 0;
      if (e == null || e > v.length)
        e = v.length;
      while (s < e) {
        v[t++] = v[s++];
      }
    };
    exports2.ZstdErrorCode = {
      InvalidData: 0,
      WindowSizeTooLarge: 1,
      InvalidBlockType: 2,
      FSEAccuracyTooHigh: 3,
      DistanceTooFarBack: 4,
      UnexpectedEOF: 5
    };
    var ec = [
      "invalid zstd data",
      "window size too large (>2046MB)",
      "invalid block type",
      "FSE accuracy too high",
      "match distance too far back",
      "unexpected EOF"
    ];
    var err = function(ind, msg, nt) {
      var e = new Error(msg || ec[ind]);
      e.code = ind;
      if (Error.captureStackTrace)
        Error.captureStackTrace(e, err);
      if (!nt)
        throw e;
      return e;
    };
    var rb = function(d, b, n) {
      var i = 0, o = 0;
      for (; i < n; ++i)
        o |= d[b++] << (i << 3);
      return o;
    };
    var b4 = function(d, b) {
      return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
    };
    var rzfh = function(dat, w) {
      var n3 = dat[0] | dat[1] << 8 | dat[2] << 16;
      if (n3 == 3126568 && dat[3] == 253) {
        var flg = dat[4];
        var ss = flg >> 5 & 1, cc = flg >> 2 & 1, df = flg & 3, fcf = flg >> 6;
        if (flg & 8)
          err(0);
        var bt = 6 - ss;
        var db = df == 3 ? 4 : df;
        var di = rb(dat, bt, db);
        bt += db;
        var fsb = fcf ? 1 << fcf : ss;
        var fss = rb(dat, bt, fsb) + (fcf == 1 && 256);
        var ws = fss;
        if (!ss) {
          var wb = 1 << 10 + (dat[5] >> 3);
          ws = wb + (wb >> 3) * (dat[5] & 7);
        }
        if (ws > 2145386496)
          err(1);
        var buf = new u8((w == 1 ? fss || ws : w ? 0 : ws) + 12);
        buf[0] = 1, buf[4] = 4, buf[8] = 8;
        return {
          b: bt + fsb,
          y: 0,
          l: 0,
          d: di,
          w: w && w != 1 ? w : buf.subarray(12),
          e: ws,
          o: new i32(buf.buffer, 0, 3),
          u: fss,
          c: cc,
          m: Math.min(131072, ws)
        };
      } else if ((n3 >> 4 | dat[3] << 20) == 25481893) {
        return b4(dat, 4) + 8;
      }
      err(0);
    };
    var msb = function(val) {
      var bits = 0;
      for (; 1 << bits <= val; ++bits)
        ;
      return bits - 1;
    };
    var rfse = function(dat, bt, mal) {
      var tpos = (bt << 3) + 4;
      var al = (dat[bt] & 15) + 5;
      if (al > mal)
        err(3);
      var sz = 1 << al;
      var probs = sz, sym = -1, re = -1, i = -1, ht = sz;
      var buf = new ab(512 + (sz << 2));
      var freq = new i16(buf, 0, 256);
      var dstate = new u16(buf, 0, 256);
      var nstate = new u16(buf, 512, sz);
      var bb1 = 512 + (sz << 1);
      var syms = new u8(buf, bb1, sz);
      var nbits = new u8(buf, bb1 + sz);
      while (sym < 255 && probs > 0) {
        var bits = msb(probs + 1);
        var cbt = tpos >> 3;
        var msk = (1 << bits + 1) - 1;
        var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (tpos & 7) & msk;
        var msk1fb = (1 << bits) - 1;
        var msv = msk - probs - 1;
        var sval = val & msk1fb;
        if (sval < msv)
          tpos += bits, val = sval;
        else {
          tpos += bits + 1;
          if (val > msk1fb)
            val -= msv;
        }
        freq[++sym] = --val;
        if (val == -1) {
          probs += val;
          syms[--ht] = sym;
        } else
          probs -= val;
        if (!val) {
          do {
            var rbt = tpos >> 3;
            re = (dat[rbt] | dat[rbt + 1] << 8) >> (tpos & 7) & 3;
            tpos += 2;
            sym += re;
          } while (re == 3);
        }
      }
      if (sym > 255 || probs)
        err(0);
      var sympos = 0;
      var sstep = (sz >> 1) + (sz >> 3) + 3;
      var smask = sz - 1;
      for (var s = 0; s <= sym; ++s) {
        var sf = freq[s];
        if (sf < 1) {
          dstate[s] = -sf;
          continue;
        }
        for (i = 0; i < sf; ++i) {
          syms[sympos] = s;
          do {
            sympos = sympos + sstep & smask;
          } while (sympos >= ht);
        }
      }
      if (sympos)
        err(0);
      for (i = 0; i < sz; ++i) {
        var ns = dstate[syms[i]]++;
        var nb = nbits[i] = al - msb(ns);
        nstate[i] = (ns << nb) - sz;
      }
      return [tpos + 7 >> 3, {
        b: al,
        s: syms,
        n: nbits,
        t: nstate
      }];
    };
    var rhu = function(dat, bt) {
      var i = 0, wc = -1;
      var buf = new u8(292), hb = dat[bt];
      var hw = buf.subarray(0, 256);
      var rc = buf.subarray(256, 268);
      var ri = new u16(buf.buffer, 268);
      if (hb < 128) {
        var _a = rfse(dat, bt + 1, 6), ebt = _a[0], fdt = _a[1];
        bt += hb;
        var epos = ebt << 3;
        var lb = dat[bt];
        if (!lb)
          err(0);
        var st1 = 0, st2 = 0, btr1 = fdt.b, btr2 = btr1;
        var fpos = (++bt << 3) - 8 + msb(lb);
        for (; ; ) {
          fpos -= btr1;
          if (fpos < epos)
            break;
          var cbt = fpos >> 3;
          st1 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr1) - 1;
          hw[++wc] = fdt.s[st1];
          fpos -= btr2;
          if (fpos < epos)
            break;
          cbt = fpos >> 3;
          st2 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr2) - 1;
          hw[++wc] = fdt.s[st2];
          btr1 = fdt.n[st1];
          st1 = fdt.t[st1];
          btr2 = fdt.n[st2];
          st2 = fdt.t[st2];
        }
        if (++wc > 255)
          err(0);
      } else {
        wc = hb - 127;
        for (; i < wc; i += 2) {
          var byte = dat[++bt];
          hw[i] = byte >> 4;
          hw[i + 1] = byte & 15;
        }
        ++bt;
      }
      var wes = 0;
      for (i = 0; i < wc; ++i) {
        var wt = hw[i];
        if (wt > 11)
          err(0);
        wes += wt && 1 << wt - 1;
      }
      var mb = msb(wes) + 1;
      var ts = 1 << mb;
      var rem = ts - wes;
      if (rem & rem - 1)
        err(0);
      hw[wc++] = msb(rem) + 1;
      for (i = 0; i < wc; ++i) {
        var wt = hw[i];
        ++rc[hw[i] = wt && mb + 1 - wt];
      }
      var hbuf = new u8(ts << 1);
      var syms = hbuf.subarray(0, ts), nb = hbuf.subarray(ts);
      ri[mb] = 0;
      for (i = mb; i > 0; --i) {
        var pv = ri[i];
        fill(nb, i, pv, ri[i - 1] = pv + rc[i] * (1 << mb - i));
      }
      if (ri[0] != ts)
        err(0);
      for (i = 0; i < wc; ++i) {
        var bits = hw[i];
        if (bits) {
          var code = ri[bits];
          fill(syms, i, code, ri[bits] = code + (1 << mb - bits));
        }
      }
      return [bt, {
        n: nb,
        b: mb,
        s: syms
      }];
    };
    var dllt = rfse(/* @__PURE__ */ new u8([
      81,
      16,
      99,
      140,
      49,
      198,
      24,
      99,
      12,
      33,
      196,
      24,
      99,
      102,
      102,
      134,
      70,
      146,
      4
    ]), 0, 6)[1];
    var dmlt = rfse(/* @__PURE__ */ new u8([
      33,
      20,
      196,
      24,
      99,
      140,
      33,
      132,
      16,
      66,
      8,
      33,
      132,
      16,
      66,
      8,
      33,
      68,
      68,
      68,
      68,
      68,
      68,
      68,
      68,
      36,
      9
    ]), 0, 6)[1];
    var doct = rfse(/* @__PURE__ */ new u8([
      32,
      132,
      16,
      66,
      102,
      70,
      68,
      68,
      68,
      68,
      36,
      73,
      2
    ]), 0, 5)[1];
    var b2bl = function(b, s) {
      var len = b.length, bl = new i32(len);
      for (var i = 0; i < len; ++i) {
        bl[i] = s;
        s += 1 << b[i];
      }
      return bl;
    };
    var llb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
      0,
      0,
      0,
      0,
      16843009,
      50528770,
      134678020,
      202050057,
      269422093
    ])).buffer, 0, 36);
    var llbl = /* @__PURE__ */ b2bl(llb, 0);
    var mlb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      16843009,
      50528770,
      117769220,
      185207048,
      252579084,
      16
    ])).buffer, 0, 53);
    var mlbl = /* @__PURE__ */ b2bl(mlb, 3);
    var dhu = function(dat, out, hu) {
      var len = dat.length, ss = out.length, lb = dat[len - 1], msk = (1 << hu.b) - 1, eb = -hu.b;
      if (!lb)
        err(0);
      var st = 0, btr = hu.b, pos = (len << 3) - 8 + msb(lb) - btr, i = -1;
      for (; pos > eb && i < ss; ) {
        var cbt = pos >> 3;
        var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (pos & 7);
        st = (st << btr | val) & msk;
        out[++i] = hu.s[st];
        pos -= btr = hu.n[st];
      }
      if (pos != eb || i + 1 != ss)
        err(0);
    };
    var dhu4 = function(dat, out, hu) {
      var bt = 6;
      var ss = out.length, sz1 = ss + 3 >> 2, sz2 = sz1 << 1, sz3 = sz1 + sz2;
      dhu(dat.subarray(bt, bt += dat[0] | dat[1] << 8), out.subarray(0, sz1), hu);
      dhu(dat.subarray(bt, bt += dat[2] | dat[3] << 8), out.subarray(sz1, sz2), hu);
      dhu(dat.subarray(bt, bt += dat[4] | dat[5] << 8), out.subarray(sz2, sz3), hu);
      dhu(dat.subarray(bt), out.subarray(sz3), hu);
    };
    var rzb = function(dat, st, out) {
      var _a;
      var bt = st.b;
      var b0 = dat[bt], btype = b0 >> 1 & 3;
      st.l = b0 & 1;
      var sz = b0 >> 3 | dat[bt + 1] << 5 | dat[bt + 2] << 13;
      var ebt = (bt += 3) + sz;
      if (btype == 1) {
        if (bt >= dat.length)
          return;
        st.b = bt + 1;
        if (out) {
          fill(out, dat[bt], st.y, st.y += sz);
          return out;
        }
        return fill(new u8(sz), dat[bt]);
      }
      if (ebt > dat.length)
        return;
      if (btype == 0) {
        st.b = ebt;
        if (out) {
          out.set(dat.subarray(bt, ebt), st.y);
          st.y += sz;
          return out;
        }
        return slc(dat, bt, ebt);
      }
      if (btype == 2) {
        var b3 = dat[bt], lbt = b3 & 3, sf = b3 >> 2 & 3;
        var lss = b3 >> 4, lcs = 0, s4 = 0;
        if (lbt < 2) {
          if (sf & 1)
            lss |= dat[++bt] << 4 | (sf & 2 && dat[++bt] << 12);
          else
            lss = b3 >> 3;
        } else {
          s4 = sf;
          if (sf < 2)
            lss |= (dat[++bt] & 63) << 4, lcs = dat[bt] >> 6 | dat[++bt] << 2;
          else if (sf == 2)
            lss |= dat[++bt] << 4 | (dat[++bt] & 3) << 12, lcs = dat[bt] >> 2 | dat[++bt] << 6;
          else
            lss |= dat[++bt] << 4 | (dat[++bt] & 63) << 12, lcs = dat[bt] >> 6 | dat[++bt] << 2 | dat[++bt] << 10;
        }
        ++bt;
        var buf = out ? out.subarray(st.y, st.y + st.m) : new u8(st.m);
        var spl = buf.length - lss;
        if (lbt == 0)
          buf.set(dat.subarray(bt, bt += lss), spl);
        else if (lbt == 1)
          fill(buf, dat[bt++], spl);
        else {
          var hu = st.h;
          if (lbt == 2) {
            var hud = rhu(dat, bt);
            lcs += bt - (bt = hud[0]);
            st.h = hu = hud[1];
          } else if (!hu)
            err(0);
          (s4 ? dhu4 : dhu)(dat.subarray(bt, bt += lcs), buf.subarray(spl), hu);
        }
        var ns = dat[bt++];
        if (ns) {
          if (ns == 255)
            ns = (dat[bt++] | dat[bt++] << 8) + 32512;
          else if (ns > 127)
            ns = ns - 128 << 8 | dat[bt++];
          var scm = dat[bt++];
          if (scm & 3)
            err(0);
          var dts = [dmlt, doct, dllt];
          for (var i = 2; i > -1; --i) {
            var md = scm >> (i << 1) + 2 & 3;
            if (md == 1) {
              var rbuf = new u8([0, 0, dat[bt++]]);
              dts[i] = {
                s: rbuf.subarray(2, 3),
                n: rbuf.subarray(0, 1),
                t: new u16(rbuf.buffer, 0, 1),
                b: 0
              };
            } else if (md == 2) {
              _a = rfse(dat, bt, 9 - (i & 1)), bt = _a[0], dts[i] = _a[1];
            } else if (md == 3) {
              if (!st.t)
                err(0);
              dts[i] = st.t[i];
            }
          }
          var _b = st.t = dts, mlt = _b[0], oct = _b[1], llt = _b[2];
          var lb = dat[ebt - 1];
          if (!lb)
            err(0);
          var spos = (ebt << 3) - 8 + msb(lb) - llt.b, cbt = spos >> 3, oubt = 0;
          var lst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << llt.b) - 1;
          cbt = (spos -= oct.b) >> 3;
          var ost = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << oct.b) - 1;
          cbt = (spos -= mlt.b) >> 3;
          var mst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mlt.b) - 1;
          for (++ns; --ns; ) {
            var llc = llt.s[lst];
            var lbtr = llt.n[lst];
            var mlc = mlt.s[mst];
            var mbtr = mlt.n[mst];
            var ofc = oct.s[ost];
            var obtr = oct.n[ost];
            cbt = (spos -= ofc) >> 3;
            var ofp = 1 << ofc;
            var off = ofp + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16 | dat[cbt + 3] << 24) >>> (spos & 7) & ofp - 1);
            cbt = (spos -= mlb[mlc]) >> 3;
            var ml = mlbl[mlc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << mlb[mlc]) - 1);
            cbt = (spos -= llb[llc]) >> 3;
            var ll = llbl[llc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << llb[llc]) - 1);
            cbt = (spos -= lbtr) >> 3;
            lst = llt.t[lst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << lbtr) - 1);
            cbt = (spos -= mbtr) >> 3;
            mst = mlt.t[mst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mbtr) - 1);
            cbt = (spos -= obtr) >> 3;
            ost = oct.t[ost] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << obtr) - 1);
            if (off > 3) {
              st.o[2] = st.o[1];
              st.o[1] = st.o[0];
              st.o[0] = off -= 3;
            } else {
              var idx = off - (ll != 0);
              if (idx) {
                off = idx == 3 ? st.o[0] - 1 : st.o[idx];
                if (idx > 1)
                  st.o[2] = st.o[1];
                st.o[1] = st.o[0];
                st.o[0] = off;
              } else
                off = st.o[0];
            }
            for (var i = 0; i < ll; ++i) {
              buf[oubt + i] = buf[spl + i];
            }
            oubt += ll, spl += ll;
            var stin = oubt - off;
            if (stin < 0) {
              var len = -stin;
              var bs = st.e + stin;
              if (len > ml)
                len = ml;
              for (var i = 0; i < len; ++i) {
                buf[oubt + i] = st.w[bs + i];
              }
              oubt += len, ml -= len, stin = 0;
            }
            for (var i = 0; i < ml; ++i) {
              buf[oubt + i] = buf[stin + i];
            }
            oubt += ml;
          }
          if (oubt != spl) {
            while (spl < buf.length) {
              buf[oubt++] = buf[spl++];
            }
          } else
            oubt = buf.length;
          if (out)
            st.y += oubt;
          else
            buf = slc(buf, 0, oubt);
        } else if (out) {
          st.y += lss;
          if (spl) {
            for (var i = 0; i < lss; ++i) {
              buf[i] = buf[spl + i];
            }
          }
        } else if (spl)
          buf = slc(buf, spl);
        st.b = ebt;
        return buf;
      }
      err(2);
    };
    var cct = function(bufs, ol) {
      if (bufs.length == 1)
        return bufs[0];
      var buf = new u8(ol);
      for (var i = 0, b = 0; i < bufs.length; ++i) {
        var chk = bufs[i];
        buf.set(chk, b);
        b += chk.length;
      }
      return buf;
    };
    function decompress(dat, buf) {
      var bufs = [], nb = +!buf;
      var bt = 0, ol = 0;
      for (; dat.length; ) {
        var st = rzfh(dat, nb || buf);
        if (typeof st == "object") {
          if (nb) {
            buf = null;
            if (st.w.length == st.u) {
              bufs.push(buf = st.w);
              ol += st.u;
            }
          } else {
            bufs.push(buf);
            st.e = 0;
          }
          for (; !st.l; ) {
            var blk = rzb(dat, st, buf);
            if (!blk)
              err(5);
            if (buf)
              st.e = st.y;
            else {
              bufs.push(blk);
              ol += blk.length;
              cpw(st.w, 0, blk.length);
              st.w.set(blk, st.w.length - blk.length);
            }
          }
          bt = st.b + st.c * 4;
        } else
          bt = st;
        dat = dat.subarray(bt);
      }
      return cct(bufs, ol);
    }
    exports2.decompress = decompress;
    var Decompress = /* @__PURE__ */ (function() {
      function Decompress2(ondata) {
        this.ondata = ondata;
        this.c = [];
        this.l = 0;
        this.z = 0;
      }
      Decompress2.prototype.push = function(chunk, final) {
        if (typeof this.s == "number") {
          var sub = Math.min(chunk.length, this.s);
          chunk = chunk.subarray(sub);
          this.s -= sub;
        }
        var sl = chunk.length;
        var ncs = sl + this.l;
        if (!this.s) {
          if (final) {
            if (!ncs) {
              this.ondata(new u8(0), true);
              return;
            }
            if (ncs < 5)
              err(5);
          } else if (ncs < 18) {
            this.c.push(chunk);
            this.l = ncs;
            return;
          }
          if (this.l) {
            this.c.push(chunk);
            chunk = cct(this.c, ncs);
            this.c = [];
            this.l = 0;
          }
          if (typeof (this.s = rzfh(chunk)) == "number")
            return this.push(chunk, final);
        }
        if (typeof this.s != "number") {
          if (ncs < (this.z || 3)) {
            if (final)
              err(5);
            this.c.push(chunk);
            this.l = ncs;
            return;
          }
          if (this.l) {
            this.c.push(chunk);
            chunk = cct(this.c, ncs);
            this.c = [];
            this.l = 0;
          }
          if (!this.z && ncs < (this.z = chunk[this.s.b] & 2 ? 4 : 3 + (chunk[this.s.b] >> 3 | chunk[this.s.b + 1] << 5 | chunk[this.s.b + 2] << 13))) {
            if (final)
              err(5);
            this.c.push(chunk);
            this.l = ncs;
            return;
          } else
            this.z = 0;
          for (; ; ) {
            var blk = rzb(chunk, this.s);
            if (!blk) {
              if (final)
                err(5);
              var adc = chunk.subarray(this.s.b);
              this.s.b = 0;
              this.c.push(adc), this.l += adc.length;
              return;
            } else {
              this.ondata(blk, false);
              cpw(this.s.w, 0, blk.length);
              this.s.w.set(blk, this.s.w.length - blk.length);
            }
            if (this.s.l) {
              var rest = chunk.subarray(this.s.b);
              this.s = this.s.c * 4;
              this.push(rest, final);
              return;
            }
          }
        } else if (final)
          err(5);
      };
      return Decompress2;
    })();
    exports2.Decompress = Decompress;
  }
});

// node_modules/ms/index.js
var require_ms = __commonJS({
  "node_modules/ms/index.js"(exports2, module2) {
    var s = 1e3;
    var m = s * 60;
    var h = m * 60;
    var d = h * 24;
    var w = d * 7;
    var y = d * 365.25;
    module2.exports = function(val, options) {
      options = options || {};
      var type = typeof val;
      if (type === "string" && val.length > 0) {
        return parse(val);
      } else if (type === "number" && isFinite(val)) {
        return options.long ? fmtLong(val) : fmtShort(val);
      }
      throw new Error(
        "val is not a non-empty string or a valid number. val=" + JSON.stringify(val)
      );
    };
    function parse(str) {
      str = String(str);
      if (str.length > 100) {
        return;
      }
      var match = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(
        str
      );
      if (!match) {
        return;
      }
      var n = parseFloat(match[1]);
      var type = (match[2] || "ms").toLowerCase();
      switch (type) {
        case "years":
        case "year":
        case "yrs":
        case "yr":
        case "y":
          return n * y;
        case "weeks":
        case "week":
        case "w":
          return n * w;
        case "days":
        case "day":
        case "d":
          return n * d;
        case "hours":
        case "hour":
        case "hrs":
        case "hr":
        case "h":
          return n * h;
        case "minutes":
        case "minute":
        case "mins":
        case "min":
        case "m":
          return n * m;
        case "seconds":
        case "second":
        case "secs":
        case "sec":
        case "s":
          return n * s;
        case "milliseconds":
        case "millisecond":
        case "msecs":
        case "msec":
        case "ms":
          return n;
        default:
          return void 0;
      }
    }
    function fmtShort(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return Math.round(ms / d) + "d";
      }
      if (msAbs >= h) {
        return Math.round(ms / h) + "h";
      }
      if (msAbs >= m) {
        return Math.round(ms / m) + "m";
      }
      if (msAbs >= s) {
        return Math.round(ms / s) + "s";
      }
      return ms + "ms";
    }
    function fmtLong(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return plural(ms, msAbs, d, "day");
      }
      if (msAbs >= h) {
        return plural(ms, msAbs, h, "hour");
      }
      if (msAbs >= m) {
        return plural(ms, msAbs, m, "minute");
      }
      if (msAbs >= s) {
        return plural(ms, msAbs, s, "second");
      }
      return ms + " ms";
    }
    function plural(ms, msAbs, n, name) {
      var isPlural = msAbs >= n * 1.5;
      return Math.round(ms / n) + " " + name + (isPlural ? "s" : "");
    }
  }
});

// node_modules/debug/src/common.js
var require_common = __commonJS({
  "node_modules/debug/src/common.js"(exports2, module2) {
    function setup(env) {
      createDebug.debug = createDebug;
      createDebug.default = createDebug;
      createDebug.coerce = coerce;
      createDebug.disable = disable;
      createDebug.enable = enable;
      createDebug.enabled = enabled;
      createDebug.humanize = require_ms();
      createDebug.destroy = destroy;
      Object.keys(env).forEach((key) => {
        createDebug[key] = env[key];
      });
      createDebug.names = [];
      createDebug.skips = [];
      createDebug.formatters = {};
      function selectColor(namespace) {
        let hash = 0;
        for (let i = 0; i < namespace.length; i++) {
          hash = (hash << 5) - hash + namespace.charCodeAt(i);
          hash |= 0;
        }
        return createDebug.colors[Math.abs(hash) % createDebug.colors.length];
      }
      createDebug.selectColor = selectColor;
      function createDebug(namespace) {
        let prevTime;
        let enableOverride = null;
        let namespacesCache;
        let enabledCache;
        function debug(...args) {
          if (!debug.enabled) {
            return;
          }
          const self = debug;
          const curr = Number(/* @__PURE__ */ new Date());
          const ms = curr - (prevTime || curr);
          self.diff = ms;
          self.prev = prevTime;
          self.curr = curr;
          prevTime = curr;
          args[0] = createDebug.coerce(args[0]);
          if (typeof args[0] !== "string") {
            args.unshift("%O");
          }
          let index = 0;
          args[0] = args[0].replace(/%([a-zA-Z%])/g, (match, format) => {
            if (match === "%%") {
              return "%";
            }
            index++;
            const formatter = createDebug.formatters[format];
            if (typeof formatter === "function") {
              const val = args[index];
              match = formatter.call(self, val);
              args.splice(index, 1);
              index--;
            }
            return match;
          });
          createDebug.formatArgs.call(self, args);
          const logFn = self.log || createDebug.log;
          logFn.apply(self, args);
        }
        debug.namespace = namespace;
        debug.useColors = createDebug.useColors();
        debug.color = createDebug.selectColor(namespace);
        debug.extend = extend;
        debug.destroy = createDebug.destroy;
        Object.defineProperty(debug, "enabled", {
          enumerable: true,
          configurable: false,
          get: () => {
            if (enableOverride !== null) {
              return enableOverride;
            }
            if (namespacesCache !== createDebug.namespaces) {
              namespacesCache = createDebug.namespaces;
              enabledCache = createDebug.enabled(namespace);
            }
            return enabledCache;
          },
          set: (v) => {
            enableOverride = v;
          }
        });
        if (typeof createDebug.init === "function") {
          createDebug.init(debug);
        }
        return debug;
      }
      function extend(namespace, delimiter) {
        const newDebug = createDebug(this.namespace + (typeof delimiter === "undefined" ? ":" : delimiter) + namespace);
        newDebug.log = this.log;
        return newDebug;
      }
      function enable(namespaces) {
        createDebug.save(namespaces);
        createDebug.namespaces = namespaces;
        createDebug.names = [];
        createDebug.skips = [];
        const split = (typeof namespaces === "string" ? namespaces : "").trim().replace(/\s+/g, ",").split(",").filter(Boolean);
        for (const ns of split) {
          if (ns[0] === "-") {
            createDebug.skips.push(ns.slice(1));
          } else {
            createDebug.names.push(ns);
          }
        }
      }
      function matchesTemplate(search, template) {
        let searchIndex = 0;
        let templateIndex = 0;
        let starIndex = -1;
        let matchIndex = 0;
        while (searchIndex < search.length) {
          if (templateIndex < template.length && (template[templateIndex] === search[searchIndex] || template[templateIndex] === "*")) {
            if (template[templateIndex] === "*") {
              starIndex = templateIndex;
              matchIndex = searchIndex;
              templateIndex++;
            } else {
              searchIndex++;
              templateIndex++;
            }
          } else if (starIndex !== -1) {
            templateIndex = starIndex + 1;
            matchIndex++;
            searchIndex = matchIndex;
          } else {
            return false;
          }
        }
        while (templateIndex < template.length && template[templateIndex] === "*") {
          templateIndex++;
        }
        return templateIndex === template.length;
      }
      function disable() {
        const namespaces = [
          ...createDebug.names,
          ...createDebug.skips.map((namespace) => "-" + namespace)
        ].join(",");
        createDebug.enable("");
        return namespaces;
      }
      function enabled(name) {
        for (const skip of createDebug.skips) {
          if (matchesTemplate(name, skip)) {
            return false;
          }
        }
        for (const ns of createDebug.names) {
          if (matchesTemplate(name, ns)) {
            return true;
          }
        }
        return false;
      }
      function coerce(val) {
        if (val instanceof Error) {
          return val.stack || val.message;
        }
        return val;
      }
      function destroy() {
        console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
      }
      createDebug.enable(createDebug.load());
      return createDebug;
    }
    module2.exports = setup;
  }
});

// node_modules/debug/src/browser.js
var require_browser = __commonJS({
  "node_modules/debug/src/browser.js"(exports2, module2) {
    exports2.formatArgs = formatArgs;
    exports2.save = save;
    exports2.load = load;
    exports2.useColors = useColors;
    exports2.storage = localstorage();
    exports2.destroy = /* @__PURE__ */ (() => {
      let warned = false;
      return () => {
        if (!warned) {
          warned = true;
          console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
        }
      };
    })();
    exports2.colors = [
      "#0000CC",
      "#0000FF",
      "#0033CC",
      "#0033FF",
      "#0066CC",
      "#0066FF",
      "#0099CC",
      "#0099FF",
      "#00CC00",
      "#00CC33",
      "#00CC66",
      "#00CC99",
      "#00CCCC",
      "#00CCFF",
      "#3300CC",
      "#3300FF",
      "#3333CC",
      "#3333FF",
      "#3366CC",
      "#3366FF",
      "#3399CC",
      "#3399FF",
      "#33CC00",
      "#33CC33",
      "#33CC66",
      "#33CC99",
      "#33CCCC",
      "#33CCFF",
      "#6600CC",
      "#6600FF",
      "#6633CC",
      "#6633FF",
      "#66CC00",
      "#66CC33",
      "#9900CC",
      "#9900FF",
      "#9933CC",
      "#9933FF",
      "#99CC00",
      "#99CC33",
      "#CC0000",
      "#CC0033",
      "#CC0066",
      "#CC0099",
      "#CC00CC",
      "#CC00FF",
      "#CC3300",
      "#CC3333",
      "#CC3366",
      "#CC3399",
      "#CC33CC",
      "#CC33FF",
      "#CC6600",
      "#CC6633",
      "#CC9900",
      "#CC9933",
      "#CCCC00",
      "#CCCC33",
      "#FF0000",
      "#FF0033",
      "#FF0066",
      "#FF0099",
      "#FF00CC",
      "#FF00FF",
      "#FF3300",
      "#FF3333",
      "#FF3366",
      "#FF3399",
      "#FF33CC",
      "#FF33FF",
      "#FF6600",
      "#FF6633",
      "#FF9900",
      "#FF9933",
      "#FFCC00",
      "#FFCC33"
    ];
    function useColors() {
      if (typeof window !== "undefined" && window.process && (window.process.type === "renderer" || window.process.__nwjs)) {
        return true;
      }
      if (typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)) {
        return false;
      }
      let m;
      return typeof document !== "undefined" && document.documentElement && document.documentElement.style && document.documentElement.style.WebkitAppearance || // Is firebug? http://stackoverflow.com/a/398120/376773
      typeof window !== "undefined" && window.console && (window.console.firebug || window.console.exception && window.console.table) || // Is firefox >= v31?
      // https://developer.mozilla.org/en-US/docs/Tools/Web_Console#Styling_messages
      typeof navigator !== "undefined" && navigator.userAgent && (m = navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)) && parseInt(m[1], 10) >= 31 || // Double check webkit in userAgent just in case we are in a worker
      typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/);
    }
    function formatArgs(args) {
      args[0] = (this.useColors ? "%c" : "") + this.namespace + (this.useColors ? " %c" : " ") + args[0] + (this.useColors ? "%c " : " ") + "+" + module2.exports.humanize(this.diff);
      if (!this.useColors) {
        return;
      }
      const c = "color: " + this.color;
      args.splice(1, 0, c, "color: inherit");
      let index = 0;
      let lastC = 0;
      args[0].replace(/%[a-zA-Z%]/g, (match) => {
        if (match === "%%") {
          return;
        }
        index++;
        if (match === "%c") {
          lastC = index;
        }
      });
      args.splice(lastC, 0, c);
    }
    exports2.log = console.debug || console.log || (() => {
    });
    function save(namespaces) {
      try {
        if (namespaces) {
          exports2.storage.setItem("debug", namespaces);
        } else {
          exports2.storage.removeItem("debug");
        }
      } catch (error) {
      }
    }
    function load() {
      let r3;
      try {
        r3 = exports2.storage.getItem("debug") || exports2.storage.getItem("DEBUG");
      } catch (error) {
      }
      if (!r3 && typeof process !== "undefined" && "env" in process) {
        r3 = process.env.DEBUG;
      }
      return r3;
    }
    function localstorage() {
      try {
        return localStorage;
      } catch (error) {
      }
    }
    module2.exports = require_common()(exports2);
    var { formatters } = module2.exports;
    formatters.j = function(v) {
      try {
        return JSON.stringify(v);
      } catch (error) {
        return "[UnexpectedJSONParseError]: " + error.message;
      }
    };
  }
});

// node_modules/debug/src/node.js
var require_node = __commonJS({
  "node_modules/debug/src/node.js"(exports2, module2) {
    var tty = require("tty");
    var util = require("util");
    exports2.init = init;
    exports2.log = log;
    exports2.formatArgs = formatArgs;
    exports2.save = save;
    exports2.load = load;
    exports2.useColors = useColors;
    exports2.destroy = util.deprecate(
      () => {
      },
      "Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."
    );
    exports2.colors = [6, 2, 3, 4, 5, 1];
    try {
      const supportsColor = require("supports-color");
      if (supportsColor && (supportsColor.stderr || supportsColor).level >= 2) {
        exports2.colors = [
          20,
          21,
          26,
          27,
          32,
          33,
          38,
          39,
          40,
          41,
          42,
          43,
          44,
          45,
          56,
          57,
          62,
          63,
          68,
          69,
          74,
          75,
          76,
          77,
          78,
          79,
          80,
          81,
          92,
          93,
          98,
          99,
          112,
          113,
          128,
          129,
          134,
          135,
          148,
          149,
          160,
          161,
          162,
          163,
          164,
          165,
          166,
          167,
          168,
          169,
          170,
          171,
          172,
          173,
          178,
          179,
          184,
          185,
          196,
          197,
          198,
          199,
          200,
          201,
          202,
          203,
          204,
          205,
          206,
          207,
          208,
          209,
          214,
          215,
          220,
          221
        ];
      }
    } catch (error) {
    }
    exports2.inspectOpts = Object.keys(process.env).filter((key) => {
      return /^debug_/i.test(key);
    }).reduce((obj, key) => {
      const prop = key.substring(6).toLowerCase().replace(/_([a-z])/g, (_, k) => {
        return k.toUpperCase();
      });
      let val = process.env[key];
      if (/^(yes|on|true|enabled)$/i.test(val)) {
        val = true;
      } else if (/^(no|off|false|disabled)$/i.test(val)) {
        val = false;
      } else if (val === "null") {
        val = null;
      } else {
        val = Number(val);
      }
      obj[prop] = val;
      return obj;
    }, {});
    function useColors() {
      return "colors" in exports2.inspectOpts ? Boolean(exports2.inspectOpts.colors) : tty.isatty(process.stderr.fd);
    }
    function formatArgs(args) {
      const { namespace: name, useColors: useColors2 } = this;
      if (useColors2) {
        const c = this.color;
        const colorCode = "\x1B[3" + (c < 8 ? c : "8;5;" + c);
        const prefix = `  ${colorCode};1m${name} \x1B[0m`;
        args[0] = prefix + args[0].split("\n").join("\n" + prefix);
        args.push(colorCode + "m+" + module2.exports.humanize(this.diff) + "\x1B[0m");
      } else {
        args[0] = getDate() + name + " " + args[0];
      }
    }
    function getDate() {
      if (exports2.inspectOpts.hideDate) {
        return "";
      }
      return (/* @__PURE__ */ new Date()).toISOString() + " ";
    }
    function log(...args) {
      return process.stderr.write(util.formatWithOptions(exports2.inspectOpts, ...args) + "\n");
    }
    function save(namespaces) {
      if (namespaces) {
        process.env.DEBUG = namespaces;
      } else {
        delete process.env.DEBUG;
      }
    }
    function load() {
      return process.env.DEBUG;
    }
    function init(debug) {
      debug.inspectOpts = {};
      const keys = Object.keys(exports2.inspectOpts);
      for (let i = 0; i < keys.length; i++) {
        debug.inspectOpts[keys[i]] = exports2.inspectOpts[keys[i]];
      }
    }
    module2.exports = require_common()(exports2);
    var { formatters } = module2.exports;
    formatters.o = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts).split("\n").map((str) => str.trim()).join(" ");
    };
    formatters.O = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts);
    };
  }
});

// node_modules/debug/src/index.js
var require_src = __commonJS({
  "node_modules/debug/src/index.js"(exports2, module2) {
    if (typeof process === "undefined" || process.type === "renderer" || process.browser === true || process.__nwjs) {
      module2.exports = require_browser();
    } else {
      module2.exports = require_node();
    }
  }
});

// node_modules/agent-base/dist/helpers.js
var require_helpers = __commonJS({
  "node_modules/agent-base/dist/helpers.js"(exports2) {
    "use strict";
    var __createBinding = exports2 && exports2.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports2 && exports2.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports2 && exports2.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.req = exports2.json = exports2.toBuffer = void 0;
    var http = __importStar(require("http"));
    var https = __importStar(require("https"));
    async function toBuffer2(stream) {
      let length = 0;
      const chunks = [];
      for await (const chunk of stream) {
        length += chunk.length;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks, length);
    }
    exports2.toBuffer = toBuffer2;
    async function json(stream) {
      const buf = await toBuffer2(stream);
      const str = buf.toString("utf8");
      try {
        return JSON.parse(str);
      } catch (_err) {
        const err = _err;
        err.message += ` (input: ${str})`;
        throw err;
      }
    }
    exports2.json = json;
    function req(url, opts = {}) {
      const href = typeof url === "string" ? url : url.href;
      const req2 = (href.startsWith("https:") ? https : http).request(url, opts);
      const promise = new Promise((resolve, reject) => {
        req2.once("response", resolve).once("error", reject).end();
      });
      req2.then = promise.then.bind(promise);
      return req2;
    }
    exports2.req = req;
  }
});

// node_modules/agent-base/dist/index.js
var require_dist = __commonJS({
  "node_modules/agent-base/dist/index.js"(exports2) {
    "use strict";
    var __createBinding = exports2 && exports2.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports2 && exports2.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports2 && exports2.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var __exportStar = exports2 && exports2.__exportStar || function(m, exports3) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports3, p)) __createBinding(exports3, m, p);
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.Agent = void 0;
    var net = __importStar(require("net"));
    var http = __importStar(require("http"));
    var https_1 = require("https");
    __exportStar(require_helpers(), exports2);
    var INTERNAL = /* @__PURE__ */ Symbol("AgentBaseInternalState");
    var Agent = class extends http.Agent {
      constructor(opts) {
        super(opts);
        this[INTERNAL] = {};
      }
      /**
       * Determine whether this is an `http` or `https` request.
       */
      isSecureEndpoint(options) {
        if (options) {
          if (typeof options.secureEndpoint === "boolean") {
            return options.secureEndpoint;
          }
          if (typeof options.protocol === "string") {
            return options.protocol === "https:";
          }
        }
        const { stack } = new Error();
        if (typeof stack !== "string")
          return false;
        return stack.split("\n").some((l) => l.indexOf("(https.js:") !== -1 || l.indexOf("node:https:") !== -1);
      }
      // In order to support async signatures in `connect()` and Node's native
      // connection pooling in `http.Agent`, the array of sockets for each origin
      // has to be updated synchronously. This is so the length of the array is
      // accurate when `addRequest()` is next called. We achieve this by creating a
      // fake socket and adding it to `sockets[origin]` and incrementing
      // `totalSocketCount`.
      incrementSockets(name) {
        if (this.maxSockets === Infinity && this.maxTotalSockets === Infinity) {
          return null;
        }
        if (!this.sockets[name]) {
          this.sockets[name] = [];
        }
        const fakeSocket = new net.Socket({ writable: false });
        this.sockets[name].push(fakeSocket);
        this.totalSocketCount++;
        return fakeSocket;
      }
      decrementSockets(name, socket) {
        if (!this.sockets[name] || socket === null) {
          return;
        }
        const sockets = this.sockets[name];
        const index = sockets.indexOf(socket);
        if (index !== -1) {
          sockets.splice(index, 1);
          this.totalSocketCount--;
          if (sockets.length === 0) {
            delete this.sockets[name];
          }
        }
      }
      // In order to properly update the socket pool, we need to call `getName()` on
      // the core `https.Agent` if it is a secureEndpoint.
      getName(options) {
        const secureEndpoint = this.isSecureEndpoint(options);
        if (secureEndpoint) {
          return https_1.Agent.prototype.getName.call(this, options);
        }
        return super.getName(options);
      }
      createSocket(req, options, cb) {
        const connectOpts = {
          ...options,
          secureEndpoint: this.isSecureEndpoint(options)
        };
        const name = this.getName(connectOpts);
        const fakeSocket = this.incrementSockets(name);
        Promise.resolve().then(() => this.connect(req, connectOpts)).then((socket) => {
          this.decrementSockets(name, fakeSocket);
          if (socket instanceof http.Agent) {
            try {
              return socket.addRequest(req, connectOpts);
            } catch (err) {
              return cb(err);
            }
          }
          this[INTERNAL].currentSocket = socket;
          super.createSocket(req, options, cb);
        }, (err) => {
          this.decrementSockets(name, fakeSocket);
          cb(err);
        });
      }
      createConnection() {
        const socket = this[INTERNAL].currentSocket;
        this[INTERNAL].currentSocket = void 0;
        if (!socket) {
          throw new Error("No socket was returned in the `connect()` function");
        }
        return socket;
      }
      get defaultPort() {
        return this[INTERNAL].defaultPort ?? (this.protocol === "https:" ? 443 : 80);
      }
      set defaultPort(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].defaultPort = v;
        }
      }
      get protocol() {
        return this[INTERNAL].protocol ?? (this.isSecureEndpoint() ? "https:" : "http:");
      }
      set protocol(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].protocol = v;
        }
      }
    };
    exports2.Agent = Agent;
  }
});

// node_modules/http-proxy-agent/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/http-proxy-agent/dist/index.js"(exports2) {
    "use strict";
    var __createBinding = exports2 && exports2.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports2 && exports2.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports2 && exports2.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var __importDefault = exports2 && exports2.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.HttpProxyAgent = void 0;
    var net = __importStar(require("net"));
    var tls = __importStar(require("tls"));
    var debug_1 = __importDefault(require_src());
    var events_1 = require("events");
    var agent_base_1 = require_dist();
    var url_1 = require("url");
    var debug = (0, debug_1.default)("http-proxy-agent");
    var HttpProxyAgent = class extends agent_base_1.Agent {
      constructor(proxy, opts) {
        super(opts);
        this.proxy = typeof proxy === "string" ? new url_1.URL(proxy) : proxy;
        this.proxyHeaders = opts?.headers ?? {};
        debug("Creating new HttpProxyAgent instance: %o", this.proxy.href);
        const host = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, "");
        const port = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
        this.connectOpts = {
          ...opts ? omit(opts, "headers") : null,
          host,
          port
        };
      }
      addRequest(req, opts) {
        req._header = null;
        this.setRequestProps(req, opts);
        super.addRequest(req, opts);
      }
      setRequestProps(req, opts) {
        const { proxy } = this;
        const protocol = opts.secureEndpoint ? "https:" : "http:";
        const hostname = req.getHeader("host") || "localhost";
        const base = `${protocol}//${hostname}`;
        const url = new url_1.URL(req.path, base);
        if (opts.port !== 80) {
          url.port = String(opts.port);
        }
        req.path = String(url);
        const headers = typeof this.proxyHeaders === "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
        if (proxy.username || proxy.password) {
          const auth = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
          headers["Proxy-Authorization"] = `Basic ${Buffer.from(auth).toString("base64")}`;
        }
        if (!headers["Proxy-Connection"]) {
          headers["Proxy-Connection"] = this.keepAlive ? "Keep-Alive" : "close";
        }
        for (const name of Object.keys(headers)) {
          const value = headers[name];
          if (value) {
            req.setHeader(name, value);
          }
        }
      }
      async connect(req, opts) {
        req._header = null;
        if (!req.path.includes("://")) {
          this.setRequestProps(req, opts);
        }
        let first;
        let endOfHeaders;
        debug("Regenerating stored HTTP header string for request");
        req._implicitHeader();
        if (req.outputData && req.outputData.length > 0) {
          debug("Patching connection write() output buffer with updated header");
          first = req.outputData[0].data;
          endOfHeaders = first.indexOf("\r\n\r\n") + 4;
          req.outputData[0].data = req._header + first.substring(endOfHeaders);
          debug("Output buffer: %o", req.outputData[0].data);
        }
        let socket;
        if (this.proxy.protocol === "https:") {
          debug("Creating `tls.Socket`: %o", this.connectOpts);
          socket = tls.connect(this.connectOpts);
        } else {
          debug("Creating `net.Socket`: %o", this.connectOpts);
          socket = net.connect(this.connectOpts);
        }
        await (0, events_1.once)(socket, "connect");
        return socket;
      }
    };
    HttpProxyAgent.protocols = ["http", "https"];
    exports2.HttpProxyAgent = HttpProxyAgent;
    function omit(obj, ...keys) {
      const ret = {};
      let key;
      for (key in obj) {
        if (!keys.includes(key)) {
          ret[key] = obj[key];
        }
      }
      return ret;
    }
  }
});

// node_modules/https-proxy-agent/dist/parse-proxy-response.js
var require_parse_proxy_response = __commonJS({
  "node_modules/https-proxy-agent/dist/parse-proxy-response.js"(exports2) {
    "use strict";
    var __importDefault = exports2 && exports2.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.parseProxyResponse = void 0;
    var debug_1 = __importDefault(require_src());
    var debug = (0, debug_1.default)("https-proxy-agent:parse-proxy-response");
    function parseProxyResponse(socket) {
      return new Promise((resolve, reject) => {
        let buffersLength = 0;
        const buffers = [];
        function read() {
          const b = socket.read();
          if (b)
            ondata(b);
          else
            socket.once("readable", read);
        }
        function cleanup() {
          socket.removeListener("end", onend);
          socket.removeListener("error", onerror);
          socket.removeListener("readable", read);
        }
        function onend() {
          cleanup();
          debug("onend");
          reject(new Error("Proxy connection ended before receiving CONNECT response"));
        }
        function onerror(err) {
          cleanup();
          debug("onerror %o", err);
          reject(err);
        }
        function ondata(b) {
          buffers.push(b);
          buffersLength += b.length;
          const buffered = Buffer.concat(buffers, buffersLength);
          const endOfHeaders = buffered.indexOf("\r\n\r\n");
          if (endOfHeaders === -1) {
            debug("have not received end of HTTP headers yet...");
            read();
            return;
          }
          const headerParts = buffered.slice(0, endOfHeaders).toString("ascii").split("\r\n");
          const firstLine = headerParts.shift();
          if (!firstLine) {
            socket.destroy();
            return reject(new Error("No header received from proxy CONNECT response"));
          }
          const firstLineParts = firstLine.split(" ");
          const statusCode = +firstLineParts[1];
          const statusText = firstLineParts.slice(2).join(" ");
          const headers = {};
          for (const header of headerParts) {
            if (!header)
              continue;
            const firstColon = header.indexOf(":");
            if (firstColon === -1) {
              socket.destroy();
              return reject(new Error(`Invalid header from proxy CONNECT response: "${header}"`));
            }
            const key = header.slice(0, firstColon).toLowerCase();
            const value = header.slice(firstColon + 1).trimStart();
            const current = headers[key];
            if (typeof current === "string") {
              headers[key] = [current, value];
            } else if (Array.isArray(current)) {
              current.push(value);
            } else {
              headers[key] = value;
            }
          }
          debug("got proxy server response: %o %o", firstLine, headers);
          cleanup();
          resolve({
            connect: {
              statusCode,
              statusText,
              headers
            },
            buffered
          });
        }
        socket.on("error", onerror);
        socket.on("end", onend);
        read();
      });
    }
    exports2.parseProxyResponse = parseProxyResponse;
  }
});

// node_modules/https-proxy-agent/dist/index.js
var require_dist3 = __commonJS({
  "node_modules/https-proxy-agent/dist/index.js"(exports2) {
    "use strict";
    var __createBinding = exports2 && exports2.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports2 && exports2.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports2 && exports2.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var __importDefault = exports2 && exports2.__importDefault || function(mod) {
      return mod && mod.__esModule ? mod : { "default": mod };
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.HttpsProxyAgent = void 0;
    var net = __importStar(require("net"));
    var tls = __importStar(require("tls"));
    var assert_1 = __importDefault(require("assert"));
    var debug_1 = __importDefault(require_src());
    var agent_base_1 = require_dist();
    var url_1 = require("url");
    var parse_proxy_response_1 = require_parse_proxy_response();
    var debug = (0, debug_1.default)("https-proxy-agent");
    var setServernameFromNonIpHost = (options) => {
      if (options.servername === void 0 && options.host && !net.isIP(options.host)) {
        return {
          ...options,
          servername: options.host
        };
      }
      return options;
    };
    var HttpsProxyAgent = class extends agent_base_1.Agent {
      constructor(proxy, opts) {
        super(opts);
        this.options = { path: void 0 };
        this.proxy = typeof proxy === "string" ? new url_1.URL(proxy) : proxy;
        this.proxyHeaders = opts?.headers ?? {};
        debug("Creating new HttpsProxyAgent instance: %o", this.proxy.href);
        const host = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, "");
        const port = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
        this.connectOpts = {
          // Attempt to negotiate http/1.1 for proxy servers that support http/2
          ALPNProtocols: ["http/1.1"],
          ...opts ? omit(opts, "headers") : null,
          host,
          port
        };
      }
      /**
       * Called when the node-core HTTP client library is creating a
       * new HTTP request.
       */
      async connect(req, opts) {
        const { proxy } = this;
        if (!opts.host) {
          throw new TypeError('No "host" provided');
        }
        let socket;
        if (proxy.protocol === "https:") {
          debug("Creating `tls.Socket`: %o", this.connectOpts);
          socket = tls.connect(setServernameFromNonIpHost(this.connectOpts));
        } else {
          debug("Creating `net.Socket`: %o", this.connectOpts);
          socket = net.connect(this.connectOpts);
        }
        const headers = typeof this.proxyHeaders === "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
        const host = net.isIPv6(opts.host) ? `[${opts.host}]` : opts.host;
        let payload = `CONNECT ${host}:${opts.port} HTTP/1.1\r
`;
        if (proxy.username || proxy.password) {
          const auth = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
          headers["Proxy-Authorization"] = `Basic ${Buffer.from(auth).toString("base64")}`;
        }
        headers.Host = `${host}:${opts.port}`;
        if (!headers["Proxy-Connection"]) {
          headers["Proxy-Connection"] = this.keepAlive ? "Keep-Alive" : "close";
        }
        for (const name of Object.keys(headers)) {
          payload += `${name}: ${headers[name]}\r
`;
        }
        const proxyResponsePromise = (0, parse_proxy_response_1.parseProxyResponse)(socket);
        socket.write(`${payload}\r
`);
        const { connect, buffered } = await proxyResponsePromise;
        req.emit("proxyConnect", connect);
        this.emit("proxyConnect", connect, req);
        if (connect.statusCode === 200) {
          req.once("socket", resume);
          if (opts.secureEndpoint) {
            debug("Upgrading socket connection to TLS");
            return tls.connect({
              ...omit(setServernameFromNonIpHost(opts), "host", "path", "port"),
              socket
            });
          }
          return socket;
        }
        socket.destroy();
        const fakeSocket = new net.Socket({ writable: false });
        fakeSocket.readable = true;
        req.once("socket", (s) => {
          debug("Replaying proxy buffer for failed request");
          (0, assert_1.default)(s.listenerCount("data") > 0);
          s.push(buffered);
          s.push(null);
        });
        return fakeSocket;
      }
    };
    HttpsProxyAgent.protocols = ["http", "https"];
    exports2.HttpsProxyAgent = HttpsProxyAgent;
    function resume(socket) {
      socket.resume();
    }
    function omit(obj, ...keys) {
      const ret = {};
      let key;
      for (key in obj) {
        if (!keys.includes(key)) {
          ret[key] = obj[key];
        }
      }
      return ret;
    }
  }
});

// node_modules/balanced-match/dist/commonjs/index.js
var require_commonjs = __commonJS({
  "node_modules/balanced-match/dist/commonjs/index.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.range = exports2.balanced = void 0;
    var balanced = (a, b, str) => {
      const ma = a instanceof RegExp ? maybeMatch(a, str) : a;
      const mb = b instanceof RegExp ? maybeMatch(b, str) : b;
      const r3 = ma !== null && mb != null && (0, exports2.range)(ma, mb, str);
      return r3 && {
        start: r3[0],
        end: r3[1],
        pre: str.slice(0, r3[0]),
        body: str.slice(r3[0] + ma.length, r3[1]),
        post: str.slice(r3[1] + mb.length)
      };
    };
    exports2.balanced = balanced;
    var maybeMatch = (reg, str) => {
      const m = str.match(reg);
      return m ? m[0] : null;
    };
    var range = (a, b, str) => {
      let begs, beg, left, right = void 0, result;
      let ai = str.indexOf(a);
      let bi = str.indexOf(b, ai + 1);
      let i = ai;
      if (ai >= 0 && bi > 0) {
        if (a === b) {
          return [ai, bi];
        }
        begs = [];
        left = str.length;
        while (i >= 0 && !result) {
          if (i === ai) {
            begs.push(i);
            ai = str.indexOf(a, i + 1);
          } else if (begs.length === 1) {
            const r3 = begs.pop();
            if (r3 !== void 0)
              result = [r3, bi];
          } else {
            beg = begs.pop();
            if (beg !== void 0 && beg < left) {
              left = beg;
              right = bi;
            }
            bi = str.indexOf(b, i + 1);
          }
          i = ai < bi && ai >= 0 ? ai : bi;
        }
        if (begs.length && right !== void 0) {
          result = [left, right];
        }
      }
      return result;
    };
    exports2.range = range;
  }
});

// node_modules/brace-expansion/dist/commonjs/index.js
var require_commonjs2 = __commonJS({
  "node_modules/brace-expansion/dist/commonjs/index.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.EXPANSION_MAX_STEPS = exports2.EXPANSION_MAX_REWRITES = exports2.EXPANSION_MAX_DEPTH = exports2.EXPANSION_MAX_LENGTH = exports2.EXPANSION_MAX = void 0;
    exports2.expand = expand;
    exports2.default = expand;
    var balanced_match_1 = require_commonjs();
    var escSlash = "\0SLASH" + Math.random().toFixed(16) + "";
    var escOpen = "\0OPEN" + Math.random().toFixed(16) + "";
    var escClose = "\0CLOSE" + Math.random().toFixed(16) + "";
    var escComma = "\0COMMA" + Math.random().toFixed(16) + "";
    var escPeriod = "\0PERIOD" + Math.random().toFixed(16) + "";
    var escRewrittenClose = "\0RCLOS" + Math.random().toFixed(16) + "";
    var escSlashPattern = new RegExp(escSlash, "g");
    var escOpenPattern = new RegExp(escOpen, "g");
    var escClosePattern = new RegExp(escClose, "g");
    var escCommaPattern = new RegExp(escComma, "g");
    var escPeriodPattern = new RegExp(escPeriod, "g");
    var escRewrittenClosePattern = new RegExp(escRewrittenClose, "g");
    var slashPattern = /\\\\/g;
    var openPattern = /\\{/g;
    var closePattern = /\\}/g;
    var commaPattern = /\\,/g;
    var periodPattern = /\\\./g;
    exports2.EXPANSION_MAX = 1e5;
    exports2.EXPANSION_MAX_LENGTH = 4e6;
    exports2.EXPANSION_MAX_DEPTH = 1e3;
    exports2.EXPANSION_MAX_REWRITES = 1e3;
    exports2.EXPANSION_MAX_STEPS = 2e7;
    var CALL_STEPS = 16;
    function numeric(str) {
      return !isNaN(str) ? parseInt(str, 10) : str.charCodeAt(0);
    }
    function escapeBraces(str) {
      if (str.indexOf("\\") === -1) {
        return str;
      }
      return str.replace(slashPattern, escSlash).replace(openPattern, escOpen).replace(closePattern, escClose).replace(commaPattern, escComma).replace(periodPattern, escPeriod);
    }
    function unescapeBraces(str) {
      if (str.indexOf("\0") === -1) {
        return str;
      }
      return str.replace(escSlashPattern, "\\").replace(escOpenPattern, "{").replace(escClosePattern, "}").replace(escRewrittenClosePattern, "}").replace(escCommaPattern, ",").replace(escPeriodPattern, ".");
    }
    function pushAll(target, items) {
      for (let i = 0; i < items.length; i++) {
        target.push(items[i]);
      }
    }
    function unescapedLength(str, budget) {
      return budget.escaped || budget.rewrote ? unescapeBraces(str).length : str.length;
    }
    function balancedWithBudget(str, masked, budget) {
      if (budget.remaining < 0) {
        return void 0;
      }
      const r3 = (0, balanced_match_1.range)("{", "}", masked);
      const unmatched = r3 !== void 0 && masked.indexOf("{") < r3[0];
      budget.remaining -= r3 && !unmatched ? r3[1] + 1 : str.length;
      if (!r3 || budget.remaining < 0) {
        return void 0;
      }
      return {
        end: r3[1],
        pre: str.slice(0, r3[0]),
        body: str.slice(r3[0] + 1, r3[1]),
        post: str.slice(r3[1] + 1),
        unmatched
      };
    }
    function maskUnmatchedOpens(masked, budget) {
      budget.remaining -= masked.length;
      const open = [];
      for (let i = 0; i < masked.length; i++) {
        const c = masked.charCodeAt(i);
        if (c === 123) {
          open.push(i);
        } else if (c === 125 && open.length) {
          open.pop();
        }
      }
      let out = "";
      let last = 0;
      for (let i = 0; i < open.length; i++) {
        const at = open[i];
        out += masked.slice(last, at) + "\0";
        last = at + 1;
      }
      return out + masked.slice(last);
    }
    function commaSetFollows(str, budget) {
      budget.remaining -= str.length;
      if (budget.remaining < 0) {
        return false;
      }
      let close = false;
      for (let i = str.length - 1; i >= 0; i--) {
        const c = str.charCodeAt(i);
        if (c === 125) {
          close = true;
        } else if (c === 10 || c === 13 || c === 8232 || c === 8233) {
          close = false;
        } else if (c === 44 && close && str.charCodeAt(i + 1) !== 44) {
          return true;
        }
      }
      return false;
    }
    var numericSequencePattern = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/;
    var alphaSequencePattern = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
    function scanLiteralBody(body, maxInnerDepth, budget) {
      if (body.indexOf("..") === -1) {
        return "none";
      }
      budget.remaining -= body.length;
      if (budget.remaining < 0) {
        return "none";
      }
      const frames = [];
      let hasNested = false;
      for (let i = 0; i < body.length; i++) {
        const c = body.charCodeAt(i);
        if (c === 123) {
          const top = frames[frames.length - 1];
          if (top) {
            top.hasChild = true;
          }
          frames.push({
            start: i,
            dollar: i > 0 && body.charCodeAt(i - 1) === 36,
            hasChild: false,
            hasSeqDots: false,
            hasValid: false
          });
        } else if (c === 125) {
          const frame = frames.pop();
          if (!frame) {
            continue;
          }
          const frameDepth = frames.length + 1;
          let expands = false;
          if (!frame.dollar) {
            if (frame.hasChild) {
              expands = !frame.hasSeqDots && frame.hasValid;
            } else if (frame.hasSeqDots && frameDepth <= maxInnerDepth) {
              const inner = body.slice(frame.start + 1, i);
              expands = numericSequencePattern.test(inner) || alphaSequencePattern.test(inner);
            }
          }
          if (expands) {
            const parent = frames[frames.length - 1];
            if (parent) {
              parent.hasValid = true;
            } else {
              hasNested = true;
            }
          }
        } else if (c === 46 && body.charCodeAt(i + 1) === 46) {
          const top = frames[frames.length - 1];
          if (!top) {
            if (i + 2 < body.length && !body.startsWith(escRewrittenClose, i + 2)) {
              return "topLevelSeq";
            }
          } else if (body.charCodeAt(i + 2) !== 125 && !body.startsWith(escRewrittenClose, i + 2)) {
            top.hasSeqDots = true;
          }
        }
      }
      return hasNested ? "nestedSeq" : "none";
    }
    function runsPast(str, budget) {
      const limit = Math.min(str.length, budget.remaining + 1);
      let depth = 0;
      let separated = false;
      for (let i = 0; i < limit; i++) {
        const c = str.charCodeAt(i);
        if (c === 123) {
          depth++;
        } else if (c === 125) {
          if (depth > 0) {
            depth--;
          } else if (separated) {
            budget.remaining -= i + 1;
            return i;
          }
        } else if (depth === 0) {
          if (c === 44 || c === 46 && str.charCodeAt(i + 1) === 46 && str.charCodeAt(i + 2) !== 125 && !str.startsWith(escRewrittenClose, i + 2)) {
            separated = true;
          }
        }
      }
      budget.remaining -= str.length;
      return -1;
    }
    function parseCommaParts(str, budget) {
      const parts = [];
      let carry = "";
      for (; ; ) {
        const m = balancedWithBudget(str, str, budget);
        if (budget.remaining < 0) {
          return void 0;
        }
        if (!m) {
          const tail = str.split(",");
          tail[0] = carry + tail[0];
          pushAll(parts, tail);
          return parts;
        }
        const { pre, body, post } = m;
        const p = pre.split(",");
        p[0] = carry + p[0];
        p[p.length - 1] += "{" + body + "}";
        if (!post.length) {
          pushAll(parts, p);
          return parts;
        }
        carry = p.pop();
        pushAll(parts, p);
        str = post;
      }
    }
    function bound(value, fallback) {
      return value === void 0 || isNaN(value) ? fallback : value;
    }
    function expand(str, options = {}) {
      if (!str) {
        return [];
      }
      const max = bound(options.max, exports2.EXPANSION_MAX);
      const maxLength = bound(options.maxLength, exports2.EXPANSION_MAX_LENGTH);
      const maxDepth = bound(options.maxDepth, exports2.EXPANSION_MAX_DEPTH);
      const maxRewrites = bound(options.maxRewrites, exports2.EXPANSION_MAX_REWRITES);
      const maxSteps = bound(options.maxSteps, exports2.EXPANSION_MAX_STEPS);
      if (str.slice(0, 2) === "{}") {
        str = "\\{\\}" + str.slice(2);
      }
      const escaped = escapeBraces(str);
      const budget = {
        remaining: maxSteps,
        rewrote: false,
        escaped: escaped !== str
      };
      const out = expand_(escaped, max, maxLength, maxDepth, 0, maxRewrites, budget, true);
      if (escaped === str && !budget.rewrote) {
        return out;
      }
      return out.map(unescapeBraces);
    }
    function embrace(str) {
      return "{" + str + "}";
    }
    function isPadded(el) {
      return /^-?0\d/.test(el);
    }
    function lte(i, y) {
      return i <= y;
    }
    function gte(i, y) {
      return i >= y;
    }
    function combine(acc, accLengths, pre, values, max, maxLength, dropEmpties, budget, lengths = []) {
      const out = [];
      let length = 0;
      let nonEmpty;
      const measure = budget.escaped || budget.rewrote;
      const preLength = unescapedLength(pre, budget);
      const valueLengths = [];
      const nonEmptyLengths = [];
      outer: for (let a = 0; a < acc.length; a++) {
        const prefix = acc[a] + pre;
        const prefixLength = measure ? (accLengths[a] ?? acc[a].length) + preLength : prefix.length;
        let vs = values;
        let vLengths = valueLengths;
        if (dropEmpties && !prefix) {
          if (!nonEmpty)
            nonEmpty = values.filter((v) => v);
          vs = nonEmpty;
          vLengths = nonEmptyLengths;
        }
        for (let v = 0; v < vs.length; v++) {
          if (out.length >= max)
            break outer;
          const value = vs[v];
          const valueLength = measure ? vLengths[v] ??= unescapeBraces(value).length : value.length;
          const expansionLength = prefixLength + valueLength;
          if (length + expansionLength > maxLength)
            break outer;
          out.push(prefix + value);
          if (measure)
            lengths.push(expansionLength);
          length += expansionLength;
        }
      }
      budget.remaining -= out.length;
      return out;
    }
    function expandSequence(body, isAlphaSequence, max, maxLength, budget) {
      const n = body.split(/\.\./);
      const N = [];
      if (n[0] === void 0 || n[1] === void 0) {
        return N;
      }
      const x = numeric(n[0]);
      const y = numeric(n[1]);
      const width = Math.max(n[0].length, n[1].length);
      let incr = n.length === 3 && n[2] !== void 0 ? Math.max(Math.abs(numeric(n[2])), 1) : 1;
      let test = lte;
      const reverse = y < x;
      if (reverse) {
        incr *= -1;
        test = gte;
      }
      const pad = isPadded(n[0]) || isPadded(n[1]);
      const cost = pad ? width : 1;
      let length = 0;
      for (let i = x; test(i, y) && N.length < max; i += incr) {
        budget.remaining -= cost;
        if (budget.remaining < 0) {
          return void 0;
        }
        let c;
        if (isAlphaSequence) {
          c = String.fromCharCode(i);
          if (c === "\\") {
            c = "";
          }
        } else {
          c = String(i);
          if (pad) {
            const need = width - c.length;
            if (need > 0) {
              const z = new Array(need + 1).join("0");
              if (i < 0) {
                c = "-" + z + c.slice(1);
              } else {
                c = z + c;
              }
            }
          }
        }
        if (length + c.length > maxLength)
          break;
        N.push(c);
        length += c.length;
      }
      return N;
    }
    function expand_(str, max, maxLength, maxDepth, depth, maxRewrites, budget, isTop) {
      budget.remaining -= CALL_STEPS;
      if (depth > maxDepth) {
        return [str];
      }
      let acc = [""];
      let accLengths = [];
      let rewrites = 0;
      let dropEmpties = false;
      let firstGroup = true;
      let masked = str;
      let noCommaSet = false;
      let noRunsPast = false;
      let pending = "";
      for (; ; ) {
        const m = balancedWithBudget(str, masked, budget);
        if (!m) {
          const tail = pending + str;
          return combine(acc, accLengths, tail, [""], max, maxLength, dropEmpties, budget);
        }
        if (m.unmatched) {
          masked = maskUnmatchedOpens(masked, budget);
        }
        const pre = pending + m.pre;
        const literal = () => combine(acc, accLengths, pre + "{" + m.body + "}" + m.post, [""], max, maxLength, dropEmpties, budget);
        if (/\$$/.test(m.pre)) {
          pending = "";
          const lengths2 = [];
          acc = combine(acc, accLengths, pre + "{" + m.body + "}", [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
          accLengths = lengths2;
          firstGroup = false;
          if (!m.post.length)
            break;
          str = m.post;
          masked = masked.slice(m.end + 1);
          continue;
        }
        const isNumericSequence = numericSequencePattern.test(m.body);
        const isAlphaSequence = alphaSequencePattern.test(m.body);
        const isSequence = isNumericSequence || isAlphaSequence;
        const isOptions = m.body.indexOf(",") >= 0;
        if (!isSequence && !isOptions) {
          const bodyInfo = scanLiteralBody(m.body, maxDepth - depth, budget);
          if (budget.remaining < 0) {
            return literal();
          }
          if (m.post.length && bodyInfo !== "topLevelSeq") {
            if (!noCommaSet && rewrites < maxRewrites) {
              if (commaSetFollows(m.post, budget)) {
                rewrites++;
                budget.rewrote = true;
                str = m.pre + "{" + m.body + escRewrittenClose + m.post;
                masked = masked.slice(0, m.end) + escRewrittenClose + masked.slice(m.end + 1);
                isTop = true;
                continue;
              }
              if (budget.remaining < 0) {
                return literal();
              }
              noCommaSet = true;
            }
            if (!noRunsPast) {
              const past = runsPast(m.post, budget);
              if (budget.remaining < 0) {
                return literal();
              }
              if (past >= 0) {
                firstGroup = false;
                pending = pre + "{" + m.body + "}" + m.post.slice(0, past + 1);
                str = m.post.slice(past + 1);
                masked = masked.slice(m.end + 1 + past + 1);
                continue;
              }
              noRunsPast = true;
            }
          }
          if (bodyInfo === "nestedSeq") {
            const inner = expand_(m.body, max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
            if (budget.remaining < 0) {
              return literal();
            }
            pending = "";
            firstGroup = false;
            const lengths2 = [];
            const next2 = combine(acc, accLengths, pre, inner.map(embrace), max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
            if (budget.remaining < 0) {
              return literal();
            }
            acc = next2;
            accLengths = lengths2;
            if (!m.post.length)
              break;
            str = m.post;
            masked = masked.slice(m.end + 1);
            continue;
          }
          firstGroup = false;
          pending = pre + "{" + m.body + "}";
          str = m.post;
          masked = masked.slice(m.end + 1);
          continue;
        }
        pending = "";
        if (firstGroup) {
          dropEmpties = isTop && !isSequence;
          firstGroup = false;
        }
        let values;
        if (isSequence) {
          values = expandSequence(m.body, isAlphaSequence, max, maxLength, budget);
          if (!values) {
            return literal();
          }
        } else {
          let n = parseCommaParts(m.body, budget);
          if (!n) {
            return literal();
          }
          if (n.length === 1 && n[0] !== void 0) {
            n = expand_(n[0], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false).map(embrace);
            if (budget.remaining < 0) {
              return literal();
            }
            if (n.length === 1) {
              const lengths2 = [];
              const next2 = combine(acc, accLengths, pre + n[0], [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
              if (budget.remaining < 0) {
                return literal();
              }
              acc = next2;
              accLengths = lengths2;
              if (!m.post.length)
                break;
              str = m.post;
              masked = masked.slice(m.end + 1);
              continue;
            }
          }
          let dropsEmpties = dropEmpties && !m.post.length && !pre;
          for (let d = 0; dropsEmpties && d < acc.length; d++) {
            if (acc[d]) {
              dropsEmpties = false;
            }
          }
          values = [];
          let valuesLength = 0;
          outer: for (let j = 0; j < n.length; j++) {
            const expanded = expand_(n[j], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
            if (budget.remaining < 0) {
              return literal();
            }
            for (let k = 0; k < expanded.length; k++) {
              const v = expanded[k];
              if (dropsEmpties && !v)
                continue;
              const vLength = unescapedLength(v, budget);
              if (values.length >= max || valuesLength + vLength > maxLength) {
                break outer;
              }
              values.push(v);
              valuesLength += vLength;
            }
          }
        }
        const lengths = [];
        const next = combine(acc, accLengths, pre, values, max, maxLength, dropEmpties && !m.post.length, budget, lengths);
        if (budget.remaining < 0) {
          return literal();
        }
        acc = next;
        accLengths = lengths;
        if (!m.post.length)
          break;
        str = m.post;
        masked = masked.slice(m.end + 1);
      }
      return acc;
    }
  }
});

// node_modules/minimatch/dist/commonjs/assert-valid-pattern.js
var require_assert_valid_pattern = __commonJS({
  "node_modules/minimatch/dist/commonjs/assert-valid-pattern.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.assertValidPattern = void 0;
    var MAX_PATTERN_LENGTH = 1024 * 64;
    var assertValidPattern = (pattern) => {
      if (typeof pattern !== "string") {
        throw new TypeError("invalid pattern");
      }
      if (pattern.length > MAX_PATTERN_LENGTH) {
        throw new TypeError("pattern is too long");
      }
    };
    exports2.assertValidPattern = assertValidPattern;
  }
});

// node_modules/minimatch/dist/commonjs/brace-expressions.js
var require_brace_expressions = __commonJS({
  "node_modules/minimatch/dist/commonjs/brace-expressions.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.parseClass = void 0;
    var posixClasses = {
      "[:alnum:]": ["\\p{L}\\p{Nl}\\p{Nd}", true],
      "[:alpha:]": ["\\p{L}\\p{Nl}", true],
      "[:ascii:]": ["\\x00-\\x7f", false],
      "[:blank:]": ["\\p{Zs}\\t", true],
      "[:cntrl:]": ["\\p{Cc}", true],
      "[:digit:]": ["\\p{Nd}", true],
      "[:graph:]": ["\\p{Z}\\p{C}", true, true],
      "[:lower:]": ["\\p{Ll}", true],
      "[:print:]": ["\\p{C}", true],
      "[:punct:]": ["\\p{P}", true],
      "[:space:]": ["\\p{Z}\\t\\r\\n\\v\\f", true],
      "[:upper:]": ["\\p{Lu}", true],
      "[:word:]": ["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}", true],
      "[:xdigit:]": ["A-Fa-f0-9", false]
    };
    var braceEscape = (s) => s.replace(/[[\]\\-]/g, "\\$&");
    var regexpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
    var rangesToString = (ranges) => ranges.join("");
    var parseClass = (glob, position) => {
      const pos = position;
      if (glob.charAt(pos) !== "[") {
        throw new Error("not in a brace expression");
      }
      const ranges = [];
      const negs = [];
      let i = pos + 1;
      let sawStart = false;
      let uflag = false;
      let escaping = false;
      let negate = false;
      let endPos = pos;
      let rangeStart = "";
      WHILE: while (i < glob.length) {
        const c = glob.charAt(i);
        if ((c === "!" || c === "^") && i === pos + 1) {
          negate = true;
          i++;
          continue;
        }
        if (c === "]" && sawStart && !escaping) {
          endPos = i + 1;
          break;
        }
        sawStart = true;
        if (c === "\\") {
          if (!escaping) {
            escaping = true;
            i++;
            continue;
          }
        }
        if (c === "[" && !escaping) {
          for (const [cls, [unip, u, neg]] of Object.entries(posixClasses)) {
            if (glob.startsWith(cls, i)) {
              if (rangeStart) {
                return ["$.", false, glob.length - pos, true];
              }
              i += cls.length;
              if (neg)
                negs.push(unip);
              else
                ranges.push(unip);
              uflag = uflag || u;
              continue WHILE;
            }
          }
        }
        escaping = false;
        if (rangeStart) {
          if (c > rangeStart) {
            ranges.push(braceEscape(rangeStart) + "-" + braceEscape(c));
          } else if (c === rangeStart) {
            ranges.push(braceEscape(c));
          }
          rangeStart = "";
          i++;
          continue;
        }
        if (glob.startsWith("-]", i + 1)) {
          ranges.push(braceEscape(c + "-"));
          i += 2;
          continue;
        }
        if (glob.startsWith("-", i + 1)) {
          rangeStart = c;
          i += 2;
          continue;
        }
        ranges.push(braceEscape(c));
        i++;
      }
      if (endPos < i) {
        return ["", false, 0, false];
      }
      if (!ranges.length && !negs.length) {
        return ["$.", false, glob.length - pos, true];
      }
      if (negs.length === 0 && ranges.length === 1 && /^\\?.$/.test(ranges[0]) && !negate) {
        const r3 = ranges[0].length === 2 ? ranges[0].slice(-1) : ranges[0];
        return [regexpEscape(r3), false, endPos - pos, false];
      }
      const sranges = "[" + (negate ? "^" : "") + rangesToString(ranges) + "]";
      const snegs = "[" + (negate ? "" : "^") + rangesToString(negs) + "]";
      const comb = ranges.length && negs.length ? "(" + sranges + "|" + snegs + ")" : ranges.length ? sranges : snegs;
      return [comb, uflag, endPos - pos, true];
    };
    exports2.parseClass = parseClass;
  }
});

// node_modules/minimatch/dist/commonjs/unescape.js
var require_unescape = __commonJS({
  "node_modules/minimatch/dist/commonjs/unescape.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.unescape = void 0;
    var unescape = (s, { windowsPathsNoEscape = false, magicalBraces = true } = {}) => {
      if (magicalBraces) {
        return windowsPathsNoEscape ? s.replace(/\[([^/\\])\]/g, "$1") : s.replace(/((?!\\).|^)\[([^/\\])\]/g, "$1$2").replace(/\\([^/])/g, "$1");
      }
      return windowsPathsNoEscape ? s.replace(/\[([^/\\{}])\]/g, "$1") : s.replace(/((?!\\).|^)\[([^/\\{}])\]/g, "$1$2").replace(/\\([^/{}])/g, "$1");
    };
    exports2.unescape = unescape;
  }
});

// node_modules/minimatch/dist/commonjs/ast.js
var require_ast = __commonJS({
  "node_modules/minimatch/dist/commonjs/ast.js"(exports2) {
    "use strict";
    var _a;
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.AST = void 0;
    var brace_expressions_js_1 = require_brace_expressions();
    var unescape_js_1 = require_unescape();
    var types = /* @__PURE__ */ new Set(["!", "?", "+", "*", "@"]);
    var isExtglobType = (c) => types.has(c);
    var isExtglobAST = (c) => isExtglobType(c.type);
    var adoptionMap = /* @__PURE__ */ new Map([
      ["!", ["@"]],
      ["?", ["?", "@"]],
      ["@", ["@"]],
      ["*", ["*", "+", "?", "@"]],
      ["+", ["+", "@"]]
    ]);
    var adoptionWithSpaceMap = /* @__PURE__ */ new Map([
      ["!", ["?"]],
      ["@", ["?"]],
      ["+", ["?", "*"]]
    ]);
    var adoptionAnyMap = /* @__PURE__ */ new Map([
      ["!", ["?", "@"]],
      ["?", ["?", "@"]],
      ["@", ["?", "@"]],
      ["*", ["*", "+", "?", "@"]],
      ["+", ["+", "@", "?", "*"]]
    ]);
    var usurpMap = /* @__PURE__ */ new Map([
      ["!", /* @__PURE__ */ new Map([["!", "@"]])],
      [
        "?",
        /* @__PURE__ */ new Map([
          ["*", "*"],
          ["+", "*"]
        ])
      ],
      [
        "@",
        /* @__PURE__ */ new Map([
          ["!", "!"],
          ["?", "?"],
          ["@", "@"],
          ["*", "*"],
          ["+", "+"]
        ])
      ],
      [
        "+",
        /* @__PURE__ */ new Map([
          ["?", "*"],
          ["*", "*"]
        ])
      ]
    ]);
    var startNoTraversal = "(?!(?:^|/)\\.\\.?(?:$|/))";
    var startNoDot = "(?!\\.)";
    var addPatternStart = /* @__PURE__ */ new Set(["[", "."]);
    var justDots = /* @__PURE__ */ new Set(["..", "."]);
    var reSpecials = new Set("().*{}+?[]^$\\!");
    var regExpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
    var qmark = "[^/]";
    var star = qmark + "*?";
    var starNoEmpty = qmark + "+?";
    var ID = 0;
    var AST = class {
      type;
      #root;
      #hasMagic;
      #uflag = false;
      #parts = [];
      #parent;
      #parentIndex;
      #negs;
      #filledNegs = false;
      #options;
      #toString;
      // set to true if it's an extglob with no children
      // (which really means one child of '')
      #emptyExt = false;
      id = ++ID;
      get depth() {
        return (this.#parent?.depth ?? -1) + 1;
      }
      [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
        return {
          "@@type": "AST",
          id: this.id,
          type: this.type,
          root: this.#root.id,
          parent: this.#parent?.id,
          depth: this.depth,
          partsLength: this.#parts.length,
          parts: this.#parts
        };
      }
      constructor(type, parent, options = {}) {
        this.type = type;
        if (type)
          this.#hasMagic = true;
        this.#parent = parent;
        this.#root = this.#parent ? this.#parent.#root : this;
        this.#options = this.#root === this ? options : this.#root.#options;
        this.#negs = this.#root === this ? [] : this.#root.#negs;
        if (type === "!" && !this.#root.#filledNegs)
          this.#negs.push(this);
        this.#parentIndex = this.#parent ? this.#parent.#parts.length : 0;
      }
      get hasMagic() {
        if (this.#hasMagic !== void 0)
          return this.#hasMagic;
        for (const p of this.#parts) {
          if (typeof p === "string")
            continue;
          if (p.type || p.hasMagic)
            return this.#hasMagic = true;
        }
        return this.#hasMagic;
      }
      // reconstructs the pattern
      toString() {
        return this.#toString !== void 0 ? this.#toString : !this.type ? this.#toString = this.#parts.map((p) => String(p)).join("") : this.#toString = this.type + "(" + this.#parts.map((p) => String(p)).join("|") + ")";
      }
      #fillNegs() {
        if (this !== this.#root)
          throw new Error("should only call on root");
        if (this.#filledNegs)
          return this;
        this.toString();
        this.#filledNegs = true;
        let n;
        while (n = this.#negs.pop()) {
          if (n.type !== "!")
            continue;
          let p = n;
          let pp = p.#parent;
          while (pp) {
            for (let i = p.#parentIndex + 1; !pp.type && i < pp.#parts.length; i++) {
              for (const part of n.#parts) {
                if (typeof part === "string") {
                  throw new Error("string part in extglob AST??");
                }
                part.copyIn(pp.#parts[i]);
              }
            }
            p = pp;
            pp = p.#parent;
          }
        }
        return this;
      }
      push(...parts) {
        for (const p of parts) {
          if (p === "")
            continue;
          if (typeof p !== "string" && !(p instanceof _a && p.#parent === this)) {
            throw new Error("invalid part: " + p);
          }
          this.#parts.push(p);
        }
      }
      toJSON() {
        const ret = this.type === null ? this.#parts.slice().map((p) => typeof p === "string" ? p : p.toJSON()) : [this.type, ...this.#parts.map((p) => p.toJSON())];
        if (this.isStart() && !this.type)
          ret.unshift([]);
        if (this.isEnd() && (this === this.#root || this.#root.#filledNegs && this.#parent?.type === "!")) {
          ret.push({});
        }
        return ret;
      }
      isStart() {
        if (this.#root === this)
          return true;
        if (!this.#parent?.isStart())
          return false;
        if (this.#parentIndex === 0)
          return true;
        const p = this.#parent;
        for (let i = 0; i < this.#parentIndex; i++) {
          const pp = p.#parts[i];
          if (!(pp instanceof _a && pp.type === "!")) {
            return false;
          }
        }
        return true;
      }
      isEnd() {
        if (this.#root === this)
          return true;
        if (this.#parent?.type === "!")
          return true;
        if (!this.#parent?.isEnd())
          return false;
        if (!this.type)
          return this.#parent?.isEnd();
        const pl = this.#parent ? this.#parent.#parts.length : 0;
        return this.#parentIndex === pl - 1;
      }
      copyIn(part) {
        if (typeof part === "string")
          this.push(part);
        else
          this.push(part.clone(this));
      }
      clone(parent) {
        const c = new _a(this.type, parent);
        for (const p of this.#parts) {
          c.copyIn(p);
        }
        return c;
      }
      static #parseAST(str, ast, pos, opt, extDepth) {
        const maxDepth = opt.maxExtglobRecursion ?? 2;
        let escaping = false;
        let inBrace = false;
        let braceStart = -1;
        let braceNeg = false;
        if (ast.type === null) {
          let i3 = pos;
          let acc2 = "";
          while (i3 < str.length) {
            const c = str.charAt(i3++);
            if (escaping || c === "\\") {
              escaping = !escaping;
              acc2 += c;
              continue;
            }
            if (inBrace) {
              if (i3 === braceStart + 1) {
                if (c === "^" || c === "!") {
                  braceNeg = true;
                }
              } else if (c === "]" && !(i3 === braceStart + 2 && braceNeg)) {
                inBrace = false;
              }
              acc2 += c;
              continue;
            } else if (c === "[") {
              inBrace = true;
              braceStart = i3;
              braceNeg = false;
              acc2 += c;
              continue;
            }
            const doRecurse = !opt.noext && isExtglobType(c) && str.charAt(i3) === "(" && extDepth <= maxDepth;
            if (doRecurse) {
              ast.push(acc2);
              acc2 = "";
              const ext = new _a(c, ast);
              i3 = _a.#parseAST(str, ext, i3, opt, extDepth + 1);
              ast.push(ext);
              continue;
            }
            acc2 += c;
          }
          ast.push(acc2);
          return i3;
        }
        let i = pos + 1;
        let part = new _a(null, ast);
        const parts = [];
        let acc = "";
        while (i < str.length) {
          const c = str.charAt(i++);
          if (escaping || c === "\\") {
            escaping = !escaping;
            acc += c;
            continue;
          }
          if (inBrace) {
            if (i === braceStart + 1) {
              if (c === "^" || c === "!") {
                braceNeg = true;
              }
            } else if (c === "]" && !(i === braceStart + 2 && braceNeg)) {
              inBrace = false;
            }
            acc += c;
            continue;
          } else if (c === "[") {
            inBrace = true;
            braceStart = i;
            braceNeg = false;
            acc += c;
            continue;
          }
          const doRecurse = !opt.noext && isExtglobType(c) && str.charAt(i) === "(" && /* c8 ignore start - the maxDepth is sufficient here */
          (extDepth <= maxDepth || ast && ast.#canAdoptType(c));
          if (doRecurse) {
            const depthAdd = ast && ast.#canAdoptType(c) ? 0 : 1;
            part.push(acc);
            acc = "";
            const ext = new _a(c, part);
            part.push(ext);
            i = _a.#parseAST(str, ext, i, opt, extDepth + depthAdd);
            continue;
          }
          if (c === "|") {
            part.push(acc);
            acc = "";
            parts.push(part);
            part = new _a(null, ast);
            continue;
          }
          if (c === ")") {
            if (acc === "" && ast.#parts.length === 0) {
              ast.#emptyExt = true;
            }
            part.push(acc);
            acc = "";
            ast.push(...parts, part);
            return i;
          }
          acc += c;
        }
        ast.type = null;
        ast.#hasMagic = void 0;
        ast.#parts = [str.substring(pos - 1)];
        return i;
      }
      #canAdoptWithSpace(child) {
        return this.#canAdopt(child, adoptionWithSpaceMap);
      }
      #canAdopt(child, map = adoptionMap) {
        if (!child || typeof child !== "object" || child.type !== null || child.#parts.length !== 1 || this.type === null) {
          return false;
        }
        const gc = child.#parts[0];
        if (!gc || typeof gc !== "object" || gc.type === null) {
          return false;
        }
        return this.#canAdoptType(gc.type, map);
      }
      #canAdoptType(c, map = adoptionAnyMap) {
        return !!map.get(this.type)?.includes(c);
      }
      #adoptWithSpace(child, index) {
        const gc = child.#parts[0];
        const blank = new _a(null, gc, this.options);
        blank.#parts.push("");
        gc.push(blank);
        this.#adopt(child, index);
      }
      #adopt(child, index) {
        const gc = child.#parts[0];
        this.#parts.splice(index, 1, ...gc.#parts);
        for (const p of gc.#parts) {
          if (typeof p === "object")
            p.#parent = this;
        }
        this.#toString = void 0;
      }
      #canUsurpType(c) {
        const m = usurpMap.get(this.type);
        return !!m?.has(c);
      }
      #canUsurp(child) {
        if (!child || typeof child !== "object" || child.type !== null || child.#parts.length !== 1 || this.type === null || this.#parts.length !== 1) {
          return false;
        }
        const gc = child.#parts[0];
        if (!gc || typeof gc !== "object" || gc.type === null) {
          return false;
        }
        return this.#canUsurpType(gc.type);
      }
      #usurp(child) {
        const m = usurpMap.get(this.type);
        const gc = child.#parts[0];
        const nt = m?.get(gc.type);
        if (!nt)
          return false;
        this.#parts = gc.#parts;
        for (const p of this.#parts) {
          if (typeof p === "object") {
            p.#parent = this;
          }
        }
        this.type = nt;
        this.#toString = void 0;
        this.#emptyExt = false;
      }
      static fromGlob(pattern, options = {}) {
        const ast = new _a(null, void 0, options);
        _a.#parseAST(pattern, ast, 0, options, 0);
        return ast;
      }
      // returns the regular expression if there's magic, or the unescaped
      // string if not.
      toMMPattern() {
        if (this !== this.#root)
          return this.#root.toMMPattern();
        const glob = this.toString();
        const [re, body, hasMagic, uflag] = this.toRegExpSource();
        const anyMagic = hasMagic || this.#hasMagic || this.#options.nocase && !this.#options.nocaseMagicOnly && glob.toUpperCase() !== glob.toLowerCase();
        if (!anyMagic) {
          return body;
        }
        const flags = (this.#options.nocase ? "i" : "") + (uflag ? "u" : "");
        return Object.assign(new RegExp(`^${re}$`, flags), {
          _src: re,
          _glob: glob
        });
      }
      get options() {
        return this.#options;
      }
      // returns the string match, the regexp source, whether there's magic
      // in the regexp (so a regular expression is required) and whether or
      // not the uflag is needed for the regular expression (for posix classes)
      // TODO: instead of injecting the start/end at this point, just return
      // the BODY of the regexp, along with the start/end portions suitable
      // for binding the start/end in either a joined full-path makeRe context
      // (where we bind to (^|/), or a standalone matchPart context (where
      // we bind to ^, and not /).  Otherwise slashes get duped!
      //
      // In part-matching mode, the start is:
      // - if not isStart: nothing
      // - if traversal possible, but not allowed: ^(?!\.\.?$)
      // - if dots allowed or not possible: ^
      // - if dots possible and not allowed: ^(?!\.)
      // end is:
      // - if not isEnd(): nothing
      // - else: $
      //
      // In full-path matching mode, we put the slash at the START of the
      // pattern, so start is:
      // - if first pattern: same as part-matching mode
      // - if not isStart(): nothing
      // - if traversal possible, but not allowed: /(?!\.\.?(?:$|/))
      // - if dots allowed or not possible: /
      // - if dots possible and not allowed: /(?!\.)
      // end is:
      // - if last pattern, same as part-matching mode
      // - else nothing
      //
      // Always put the (?:$|/) on negated tails, though, because that has to be
      // there to bind the end of the negated pattern portion, and it's easier to
      // just stick it in now rather than try to inject it later in the middle of
      // the pattern.
      //
      // We can just always return the same end, and leave it up to the caller
      // to know whether it's going to be used joined or in parts.
      // And, if the start is adjusted slightly, can do the same there:
      // - if not isStart: nothing
      // - if traversal possible, but not allowed: (?:/|^)(?!\.\.?$)
      // - if dots allowed or not possible: (?:/|^)
      // - if dots possible and not allowed: (?:/|^)(?!\.)
      //
      // But it's better to have a simpler binding without a conditional, for
      // performance, so probably better to return both start options.
      //
      // Then the caller just ignores the end if it's not the first pattern,
      // and the start always gets applied.
      //
      // But that's always going to be $ if it's the ending pattern, or nothing,
      // so the caller can just attach $ at the end of the pattern when building.
      //
      // So the todo is:
      // - better detect what kind of start is needed
      // - return both flavors of starting pattern
      // - attach $ at the end of the pattern when creating the actual RegExp
      //
      // Ah, but wait, no, that all only applies to the root when the first pattern
      // is not an extglob. If the first pattern IS an extglob, then we need all
      // that dot prevention biz to live in the extglob portions, because eg
      // +(*|.x*) can match .xy but not .yx.
      //
      // So, return the two flavors if it's #root and the first child is not an
      // AST, otherwise leave it to the child AST to handle it, and there,
      // use the (?:^|/) style of start binding.
      //
      // Even simplified further:
      // - Since the start for a join is eg /(?!\.) and the start for a part
      // is ^(?!\.), we can just prepend (?!\.) to the pattern (either root
      // or start or whatever) and prepend ^ or / at the Regexp construction.
      toRegExpSource(allowDot) {
        const dot = allowDot ?? !!this.#options.dot;
        if (this.#root === this) {
          this.#flatten();
          this.#fillNegs();
        }
        if (!isExtglobAST(this)) {
          const noEmpty = this.isStart() && this.isEnd() && !this.#parts.some((s) => typeof s !== "string");
          const src = this.#parts.map((p) => {
            const [re, _, hasMagic, uflag] = typeof p === "string" ? _a.#parseGlob(p, this.#hasMagic, noEmpty) : p.toRegExpSource(allowDot);
            this.#hasMagic = this.#hasMagic || hasMagic;
            this.#uflag = this.#uflag || uflag;
            return re;
          }).join("");
          let start2 = "";
          if (this.isStart()) {
            if (typeof this.#parts[0] === "string") {
              const dotTravAllowed = this.#parts.length === 1 && justDots.has(this.#parts[0]);
              if (!dotTravAllowed) {
                const aps = addPatternStart;
                const needNoTrav = (
                  // dots are allowed, and the pattern starts with [ or .
                  dot && aps.has(src.charAt(0)) || // the pattern starts with \., and then [ or .
                  src.startsWith("\\.") && aps.has(src.charAt(2)) || // the pattern starts with \.\., and then [ or .
                  src.startsWith("\\.\\.") && aps.has(src.charAt(4))
                );
                const needNoDot = !dot && !allowDot && aps.has(src.charAt(0));
                start2 = needNoTrav ? startNoTraversal : needNoDot ? startNoDot : "";
              }
            }
          }
          let end = "";
          if (this.isEnd() && this.#root.#filledNegs && this.#parent?.type === "!") {
            end = "(?:$|\\/)";
          }
          const final2 = start2 + src + end;
          return [
            final2,
            (0, unescape_js_1.unescape)(src),
            this.#hasMagic = !!this.#hasMagic,
            this.#uflag
          ];
        }
        const repeated = this.type === "*" || this.type === "+";
        const start = this.type === "!" ? "(?:(?!(?:" : "(?:";
        let body = this.#partsToRegExp(dot);
        if (this.isStart() && this.isEnd() && !body && this.type !== "!") {
          const s = this.toString();
          const me = this;
          me.#parts = [s];
          me.type = null;
          me.#hasMagic = void 0;
          return [s, (0, unescape_js_1.unescape)(this.toString()), false, false];
        }
        let bodyDotAllowed = !repeated || allowDot || dot || !startNoDot ? "" : this.#partsToRegExp(true);
        if (bodyDotAllowed === body) {
          bodyDotAllowed = "";
        }
        if (bodyDotAllowed) {
          body = `(?:${body})(?:${bodyDotAllowed})*?`;
        }
        let final = "";
        if (this.type === "!" && this.#emptyExt) {
          final = (this.isStart() && !dot ? startNoDot : "") + starNoEmpty;
        } else {
          const close = this.type === "!" ? (
            // !() must match something,but !(x) can match ''
            "))" + (this.isStart() && !dot && !allowDot ? startNoDot : "") + star + ")"
          ) : this.type === "@" ? ")" : this.type === "?" ? ")?" : this.type === "+" && bodyDotAllowed ? ")" : this.type === "*" && bodyDotAllowed ? `)?` : `)${this.type}`;
          final = start + body + close;
        }
        return [
          final,
          (0, unescape_js_1.unescape)(body),
          this.#hasMagic = !!this.#hasMagic,
          this.#uflag
        ];
      }
      #flatten() {
        if (!isExtglobAST(this)) {
          for (const p of this.#parts) {
            if (typeof p === "object") {
              p.#flatten();
            }
          }
        } else {
          let iterations = 0;
          let done = false;
          do {
            done = true;
            for (let i = 0; i < this.#parts.length; i++) {
              const c = this.#parts[i];
              if (typeof c === "object") {
                c.#flatten();
                if (this.#canAdopt(c)) {
                  done = false;
                  this.#adopt(c, i);
                } else if (this.#canAdoptWithSpace(c)) {
                  done = false;
                  this.#adoptWithSpace(c, i);
                } else if (this.#canUsurp(c)) {
                  done = false;
                  this.#usurp(c);
                }
              }
            }
          } while (!done && ++iterations < 10);
        }
        this.#toString = void 0;
      }
      #partsToRegExp(dot) {
        return this.#parts.map((p) => {
          if (typeof p === "string") {
            throw new Error("string type in extglob ast??");
          }
          const [re, _, _hasMagic, uflag] = p.toRegExpSource(dot);
          this.#uflag = this.#uflag || uflag;
          return re;
        }).filter((p) => !(this.isStart() && this.isEnd()) || !!p).join("|");
      }
      static #parseGlob(glob, hasMagic, noEmpty = false) {
        let escaping = false;
        let re = "";
        let uflag = false;
        let inStar = false;
        for (let i = 0; i < glob.length; i++) {
          const c = glob.charAt(i);
          if (escaping) {
            escaping = false;
            re += (reSpecials.has(c) ? "\\" : "") + c;
            continue;
          }
          if (c === "*") {
            if (inStar)
              continue;
            inStar = true;
            re += noEmpty && /^[*]+$/.test(glob) ? starNoEmpty : star;
            hasMagic = true;
            continue;
          } else {
            inStar = false;
          }
          if (c === "\\") {
            if (i === glob.length - 1) {
              re += "\\\\";
            } else {
              escaping = true;
            }
            continue;
          }
          if (c === "[") {
            const [src, needUflag, consumed, magic] = (0, brace_expressions_js_1.parseClass)(glob, i);
            if (consumed) {
              re += src;
              uflag = uflag || needUflag;
              i += consumed - 1;
              hasMagic = hasMagic || magic;
              continue;
            }
          }
          if (c === "?") {
            re += qmark;
            hasMagic = true;
            continue;
          }
          re += regExpEscape(c);
        }
        return [re, (0, unescape_js_1.unescape)(glob), !!hasMagic, uflag];
      }
    };
    exports2.AST = AST;
    _a = AST;
  }
});

// node_modules/minimatch/dist/commonjs/escape.js
var require_escape = __commonJS({
  "node_modules/minimatch/dist/commonjs/escape.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.escape = void 0;
    var escape2 = (s, { windowsPathsNoEscape = false, magicalBraces = false } = {}) => {
      if (magicalBraces) {
        return windowsPathsNoEscape ? s.replace(/[?*()[\]{}]/g, "[$&]") : s.replace(/[?*()[\]\\{}]/g, "\\$&");
      }
      return windowsPathsNoEscape ? s.replace(/[?*()[\]]/g, "[$&]") : s.replace(/[?*()[\]\\]/g, "\\$&");
    };
    exports2.escape = escape2;
  }
});

// node_modules/minimatch/dist/commonjs/index.js
var require_commonjs3 = __commonJS({
  "node_modules/minimatch/dist/commonjs/index.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.unescape = exports2.escape = exports2.AST = exports2.Minimatch = exports2.match = exports2.makeRe = exports2.braceExpand = exports2.defaults = exports2.filter = exports2.GLOBSTAR = exports2.sep = exports2.minimatch = void 0;
    var brace_expansion_1 = require_commonjs2();
    var assert_valid_pattern_js_1 = require_assert_valid_pattern();
    var ast_js_1 = require_ast();
    var escape_js_1 = require_escape();
    var unescape_js_1 = require_unescape();
    var minimatch = (p, pattern, options = {}) => {
      (0, assert_valid_pattern_js_1.assertValidPattern)(pattern);
      if (!options.nocomment && pattern.charAt(0) === "#") {
        return false;
      }
      return new Minimatch(pattern, options).match(p);
    };
    exports2.minimatch = minimatch;
    var starDotExtRE = /^\*+([^+@!?*[(]*)$/;
    var starDotExtTest = (ext2) => (f) => !f.startsWith(".") && f.endsWith(ext2);
    var starDotExtTestDot = (ext2) => (f) => f.endsWith(ext2);
    var starDotExtTestNocase = (ext2) => {
      ext2 = ext2.toLowerCase();
      return (f) => !f.startsWith(".") && f.toLowerCase().endsWith(ext2);
    };
    var starDotExtTestNocaseDot = (ext2) => {
      ext2 = ext2.toLowerCase();
      return (f) => f.toLowerCase().endsWith(ext2);
    };
    var starDotStarRE = /^\*+\.\*+$/;
    var starDotStarTest = (f) => !f.startsWith(".") && f.includes(".");
    var starDotStarTestDot = (f) => f !== "." && f !== ".." && f.includes(".");
    var dotStarRE = /^\.\*+$/;
    var dotStarTest = (f) => f !== "." && f !== ".." && f.startsWith(".");
    var starRE = /^\*+$/;
    var starTest = (f) => f.length !== 0 && !f.startsWith(".");
    var starTestDot = (f) => f.length !== 0 && f !== "." && f !== "..";
    var qmarksRE = /^\?+([^+@!?*[(]*)?$/;
    var qmarksTestNocase = ([$0, ext2 = ""]) => {
      const noext = qmarksTestNoExt([$0]);
      if (!ext2)
        return noext;
      ext2 = ext2.toLowerCase();
      return (f) => noext(f) && f.toLowerCase().endsWith(ext2);
    };
    var qmarksTestNocaseDot = ([$0, ext2 = ""]) => {
      const noext = qmarksTestNoExtDot([$0]);
      if (!ext2)
        return noext;
      ext2 = ext2.toLowerCase();
      return (f) => noext(f) && f.toLowerCase().endsWith(ext2);
    };
    var qmarksTestDot = ([$0, ext2 = ""]) => {
      const noext = qmarksTestNoExtDot([$0]);
      return !ext2 ? noext : (f) => noext(f) && f.endsWith(ext2);
    };
    var qmarksTest = ([$0, ext2 = ""]) => {
      const noext = qmarksTestNoExt([$0]);
      return !ext2 ? noext : (f) => noext(f) && f.endsWith(ext2);
    };
    var qmarksTestNoExt = ([$0]) => {
      const len = $0.length;
      return (f) => f.length === len && !f.startsWith(".");
    };
    var qmarksTestNoExtDot = ([$0]) => {
      const len = $0.length;
      return (f) => f.length === len && f !== "." && f !== "..";
    };
    var defaultPlatform = typeof process === "object" && process ? typeof process.env === "object" && process.env && process.env.__MINIMATCH_TESTING_PLATFORM__ || process.platform : "posix";
    var path = {
      win32: { sep: "\\" },
      posix: { sep: "/" }
    };
    exports2.sep = defaultPlatform === "win32" ? path.win32.sep : path.posix.sep;
    exports2.minimatch.sep = exports2.sep;
    exports2.GLOBSTAR = /* @__PURE__ */ Symbol("globstar **");
    exports2.minimatch.GLOBSTAR = exports2.GLOBSTAR;
    var qmark = "[^/]";
    var star = qmark + "*?";
    var twoStarDot = "(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?";
    var twoStarNoDot = "(?:(?!(?:\\/|^)\\.).)*?";
    var filter = (pattern, options = {}) => (p) => (0, exports2.minimatch)(p, pattern, options);
    exports2.filter = filter;
    exports2.minimatch.filter = exports2.filter;
    var ext = (a, b = {}) => Object.assign({}, a, b);
    var defaults = (def) => {
      if (!def || typeof def !== "object" || !Object.keys(def).length) {
        return exports2.minimatch;
      }
      const orig = exports2.minimatch;
      const m = (p, pattern, options = {}) => orig(p, pattern, ext(def, options));
      return Object.assign(m, {
        Minimatch: class Minimatch extends orig.Minimatch {
          constructor(pattern, options = {}) {
            super(pattern, ext(def, options));
          }
          static defaults(options) {
            return orig.defaults(ext(def, options)).Minimatch;
          }
        },
        AST: class AST extends orig.AST {
          /* c8 ignore start */
          constructor(type, parent, options = {}) {
            super(type, parent, ext(def, options));
          }
          /* c8 ignore stop */
          static fromGlob(pattern, options = {}) {
            return orig.AST.fromGlob(pattern, ext(def, options));
          }
        },
        unescape: (s, options = {}) => orig.unescape(s, ext(def, options)),
        escape: (s, options = {}) => orig.escape(s, ext(def, options)),
        filter: (pattern, options = {}) => orig.filter(pattern, ext(def, options)),
        defaults: (options) => orig.defaults(ext(def, options)),
        makeRe: (pattern, options = {}) => orig.makeRe(pattern, ext(def, options)),
        braceExpand: (pattern, options = {}) => orig.braceExpand(pattern, ext(def, options)),
        match: (list, pattern, options = {}) => orig.match(list, pattern, ext(def, options)),
        sep: orig.sep,
        GLOBSTAR: exports2.GLOBSTAR
      });
    };
    exports2.defaults = defaults;
    exports2.minimatch.defaults = exports2.defaults;
    var braceExpand = (pattern, options = {}) => {
      (0, assert_valid_pattern_js_1.assertValidPattern)(pattern);
      if (options.nobrace || !/\{(?:(?!\{).)*\}/.test(pattern)) {
        return [pattern];
      }
      return (0, brace_expansion_1.expand)(pattern, { max: options.braceExpandMax });
    };
    exports2.braceExpand = braceExpand;
    exports2.minimatch.braceExpand = exports2.braceExpand;
    var makeRe = (pattern, options = {}) => new Minimatch(pattern, options).makeRe();
    exports2.makeRe = makeRe;
    exports2.minimatch.makeRe = exports2.makeRe;
    var match = (list, pattern, options = {}) => {
      const mm = new Minimatch(pattern, options);
      list = list.filter((f) => mm.match(f));
      if (mm.options.nonull && !list.length) {
        list.push(pattern);
      }
      return list;
    };
    exports2.match = match;
    exports2.minimatch.match = exports2.match;
    var globMagic = /[?*]|[+@!]\(.*?\)|\[|\]/;
    var regExpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
    var Minimatch = class {
      options;
      set;
      pattern;
      windowsPathsNoEscape;
      nonegate;
      negate;
      comment;
      empty;
      preserveMultipleSlashes;
      partial;
      globSet;
      globParts;
      nocase;
      isWindows;
      platform;
      windowsNoMagicRoot;
      maxGlobstarRecursion;
      regexp;
      constructor(pattern, options = {}) {
        (0, assert_valid_pattern_js_1.assertValidPattern)(pattern);
        options = options || {};
        this.options = options;
        this.maxGlobstarRecursion = options.maxGlobstarRecursion ?? 200;
        this.pattern = pattern;
        this.platform = options.platform || defaultPlatform;
        this.isWindows = this.platform === "win32";
        const awe = "allowWindowsEscape";
        this.windowsPathsNoEscape = !!options.windowsPathsNoEscape || options[awe] === false;
        if (this.windowsPathsNoEscape) {
          this.pattern = this.pattern.replace(/\\/g, "/");
        }
        this.preserveMultipleSlashes = !!options.preserveMultipleSlashes;
        this.regexp = null;
        this.negate = false;
        this.nonegate = !!options.nonegate;
        this.comment = false;
        this.empty = false;
        this.partial = !!options.partial;
        this.nocase = !!this.options.nocase;
        this.windowsNoMagicRoot = options.windowsNoMagicRoot !== void 0 ? options.windowsNoMagicRoot : !!(this.isWindows && this.nocase);
        this.globSet = [];
        this.globParts = [];
        this.set = [];
        this.make();
      }
      hasMagic() {
        if (this.options.magicalBraces && this.set.length > 1) {
          return true;
        }
        for (const pattern of this.set) {
          for (const part of pattern) {
            if (typeof part !== "string")
              return true;
          }
        }
        return false;
      }
      debug(..._) {
      }
      make() {
        const pattern = this.pattern;
        const options = this.options;
        if (!options.nocomment && pattern.charAt(0) === "#") {
          this.comment = true;
          return;
        }
        if (!pattern) {
          this.empty = true;
          return;
        }
        this.parseNegate();
        this.globSet = [...new Set(this.braceExpand())];
        if (options.debug) {
          this.debug = (...args) => console.error(...args);
        }
        this.debug(this.pattern, this.globSet);
        const rawGlobParts = this.globSet.map((s) => this.slashSplit(s));
        this.globParts = this.preprocess(rawGlobParts);
        this.debug(this.pattern, this.globParts);
        let set = this.globParts.map((s, _, __) => {
          if (this.isWindows && this.windowsNoMagicRoot) {
            const isUNC = s[0] === "" && s[1] === "" && (s[2] === "?" || !globMagic.test(s[2])) && !globMagic.test(s[3]);
            const isDrive = /^[a-z]:/i.test(s[0]);
            if (isUNC) {
              return [
                ...s.slice(0, 4),
                ...s.slice(4).map((ss) => this.parse(ss))
              ];
            } else if (isDrive) {
              return [s[0], ...s.slice(1).map((ss) => this.parse(ss))];
            }
          }
          return s.map((ss) => this.parse(ss));
        });
        this.debug(this.pattern, set);
        this.set = set.filter((s) => s.indexOf(false) === -1);
        if (this.isWindows) {
          for (let i = 0; i < this.set.length; i++) {
            const p = this.set[i];
            if (p[0] === "" && p[1] === "" && this.globParts[i][2] === "?" && typeof p[3] === "string" && /^[a-z]:$/i.test(p[3])) {
              p[2] = "?";
            }
          }
        }
        this.debug(this.pattern, this.set);
      }
      // various transforms to equivalent pattern sets that are
      // faster to process in a filesystem walk.  The goal is to
      // eliminate what we can, and push all ** patterns as far
      // to the right as possible, even if it increases the number
      // of patterns that we have to process.
      preprocess(globParts) {
        if (this.options.noglobstar) {
          for (const partset of globParts) {
            for (let j = 0; j < partset.length; j++) {
              if (partset[j] === "**") {
                partset[j] = "*";
              }
            }
          }
        }
        const { optimizationLevel = 1 } = this.options;
        if (optimizationLevel >= 2) {
          globParts = this.firstPhasePreProcess(globParts);
          globParts = this.secondPhasePreProcess(globParts);
        } else if (optimizationLevel >= 1) {
          globParts = this.levelOneOptimize(globParts);
        } else {
          globParts = this.adjascentGlobstarOptimize(globParts);
        }
        return globParts;
      }
      // just get rid of adjascent ** portions
      adjascentGlobstarOptimize(globParts) {
        return globParts.map((parts) => {
          let gs = -1;
          while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
            let i = gs;
            while (parts[i + 1] === "**") {
              i++;
            }
            if (i !== gs) {
              parts.splice(gs, i - gs);
            }
          }
          return parts;
        });
      }
      // get rid of adjascent ** and resolve .. portions
      levelOneOptimize(globParts) {
        return globParts.map((parts) => {
          parts = parts.reduce((set, part) => {
            const prev = set[set.length - 1];
            if (part === "**" && prev === "**") {
              return set;
            }
            if (part === "..") {
              if (prev && prev !== ".." && prev !== "." && prev !== "**") {
                set.pop();
                return set;
              }
            }
            set.push(part);
            return set;
          }, []);
          return parts.length === 0 ? [""] : parts;
        });
      }
      levelTwoFileOptimize(parts) {
        if (!Array.isArray(parts)) {
          parts = this.slashSplit(parts);
        }
        let didSomething = false;
        do {
          didSomething = false;
          if (!this.preserveMultipleSlashes) {
            for (let i = 1; i < parts.length - 1; i++) {
              const p = parts[i];
              if (i === 1 && p === "" && parts[0] === "")
                continue;
              if (p === "." || p === "") {
                didSomething = true;
                parts.splice(i, 1);
                i--;
              }
            }
            if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
              didSomething = true;
              parts.pop();
            }
          }
          let dd = 0;
          while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
            const p = parts[dd - 1];
            if (p && p !== "." && p !== ".." && p !== "**" && !(this.isWindows && /^[a-z]:$/i.test(p))) {
              didSomething = true;
              parts.splice(dd - 1, 2);
              dd -= 2;
            }
          }
        } while (didSomething);
        return parts.length === 0 ? [""] : parts;
      }
      // First phase: single-pattern processing
      // <pre> is 1 or more portions
      // <rest> is 1 or more portions
      // <p> is any portion other than ., .., '', or **
      // <e> is . or ''
      //
      // **/.. is *brutal* for filesystem walking performance, because
      // it effectively resets the recursive walk each time it occurs,
      // and ** cannot be reduced out by a .. pattern part like a regexp
      // or most strings (other than .., ., and '') can be.
      //
      // <pre>/**/../<p>/<p>/<rest> -> {<pre>/../<p>/<p>/<rest>,<pre>/**/<p>/<p>/<rest>}
      // <pre>/<e>/<rest> -> <pre>/<rest>
      // <pre>/<p>/../<rest> -> <pre>/<rest>
      // **/**/<rest> -> **/<rest>
      //
      // **/*/<rest> -> */**/<rest> <== not valid because ** doesn't follow
      // this WOULD be allowed if ** did follow symlinks, or * didn't
      firstPhasePreProcess(globParts) {
        let didSomething = false;
        do {
          didSomething = false;
          for (let parts of globParts) {
            let gs = -1;
            while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
              let gss = gs;
              while (parts[gss + 1] === "**") {
                gss++;
              }
              if (gss > gs) {
                parts.splice(gs + 1, gss - gs);
              }
              let next = parts[gs + 1];
              const p = parts[gs + 2];
              const p2 = parts[gs + 3];
              if (next !== "..")
                continue;
              if (!p || p === "." || p === ".." || !p2 || p2 === "." || p2 === "..") {
                continue;
              }
              didSomething = true;
              parts.splice(gs, 1);
              const other = parts.slice(0);
              other[gs] = "**";
              globParts.push(other);
              gs--;
            }
            if (!this.preserveMultipleSlashes) {
              for (let i = 1; i < parts.length - 1; i++) {
                const p = parts[i];
                if (i === 1 && p === "" && parts[0] === "")
                  continue;
                if (p === "." || p === "") {
                  didSomething = true;
                  parts.splice(i, 1);
                  i--;
                }
              }
              if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
                didSomething = true;
                parts.pop();
              }
            }
            let dd = 0;
            while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
              const p = parts[dd - 1];
              if (p && p !== "." && p !== ".." && p !== "**") {
                didSomething = true;
                const needDot = dd === 1 && parts[dd + 1] === "**";
                const splin = needDot ? ["."] : [];
                parts.splice(dd - 1, 2, ...splin);
                if (parts.length === 0)
                  parts.push("");
                dd -= 2;
              }
            }
          }
        } while (didSomething);
        return globParts;
      }
      // second phase: multi-pattern dedupes
      // {<pre>/*/<rest>,<pre>/<p>/<rest>} -> <pre>/*/<rest>
      // {<pre>/<rest>,<pre>/<rest>} -> <pre>/<rest>
      // {<pre>/**/<rest>,<pre>/<rest>} -> <pre>/**/<rest>
      //
      // {<pre>/**/<rest>,<pre>/**/<p>/<rest>} -> <pre>/**/<rest>
      // ^-- not valid because ** doens't follow symlinks
      secondPhasePreProcess(globParts) {
        for (let i = 0; i < globParts.length - 1; i++) {
          for (let j = i + 1; j < globParts.length; j++) {
            const matched = this.partsMatch(globParts[i], globParts[j], !this.preserveMultipleSlashes);
            if (matched) {
              globParts[i] = [];
              globParts[j] = matched;
              break;
            }
          }
        }
        return globParts.filter((gs) => gs.length);
      }
      partsMatch(a, b, emptyGSMatch = false) {
        let ai = 0;
        let bi = 0;
        let result = [];
        let which = "";
        while (ai < a.length && bi < b.length) {
          if (a[ai] === b[bi]) {
            result.push(which === "b" ? b[bi] : a[ai]);
            ai++;
            bi++;
          } else if (emptyGSMatch && a[ai] === "**" && b[bi] === a[ai + 1]) {
            result.push(a[ai]);
            ai++;
          } else if (emptyGSMatch && b[bi] === "**" && a[ai] === b[bi + 1]) {
            result.push(b[bi]);
            bi++;
          } else if (a[ai] === "*" && b[bi] && (this.options.dot || !b[bi].startsWith(".")) && b[bi] !== "**") {
            if (which === "b")
              return false;
            which = "a";
            result.push(a[ai]);
            ai++;
            bi++;
          } else if (b[bi] === "*" && a[ai] && (this.options.dot || !a[ai].startsWith(".")) && a[ai] !== "**") {
            if (which === "a")
              return false;
            which = "b";
            result.push(b[bi]);
            ai++;
            bi++;
          } else {
            return false;
          }
        }
        return a.length === b.length && result;
      }
      parseNegate() {
        if (this.nonegate)
          return;
        const pattern = this.pattern;
        let negate = false;
        let negateOffset = 0;
        for (let i = 0; i < pattern.length && pattern.charAt(i) === "!"; i++) {
          negate = !negate;
          negateOffset++;
        }
        if (negateOffset)
          this.pattern = pattern.slice(negateOffset);
        this.negate = negate;
      }
      // set partial to true to test if, for example,
      // "/a/b" matches the start of "/*/b/*/d"
      // Partial means, if you run out of file before you run
      // out of pattern, then that's fine, as long as all
      // the parts match.
      matchOne(file, pattern, partial = false) {
        let fileStartIndex = 0;
        let patternStartIndex = 0;
        if (this.isWindows) {
          const fileDrive = typeof file[0] === "string" && /^[a-z]:$/i.test(file[0]);
          const fileUNC = !fileDrive && file[0] === "" && file[1] === "" && file[2] === "?" && /^[a-z]:$/i.test(file[3]);
          const patternDrive = typeof pattern[0] === "string" && /^[a-z]:$/i.test(pattern[0]);
          const patternUNC = !patternDrive && pattern[0] === "" && pattern[1] === "" && pattern[2] === "?" && typeof pattern[3] === "string" && /^[a-z]:$/i.test(pattern[3]);
          const fdi = fileUNC ? 3 : fileDrive ? 0 : void 0;
          const pdi = patternUNC ? 3 : patternDrive ? 0 : void 0;
          if (typeof fdi === "number" && typeof pdi === "number") {
            const [fd, pd] = [
              file[fdi],
              pattern[pdi]
            ];
            if (fd.toLowerCase() === pd.toLowerCase()) {
              pattern[pdi] = fd;
              patternStartIndex = pdi;
              fileStartIndex = fdi;
            }
          }
        }
        const { optimizationLevel = 1 } = this.options;
        if (optimizationLevel >= 2) {
          file = this.levelTwoFileOptimize(file);
        }
        if (pattern.includes(exports2.GLOBSTAR)) {
          return this.#matchGlobstar(file, pattern, partial, fileStartIndex, patternStartIndex);
        }
        return this.#matchOne(file, pattern, partial, fileStartIndex, patternStartIndex);
      }
      #matchGlobstar(file, pattern, partial, fileIndex, patternIndex) {
        const firstgs = pattern.indexOf(exports2.GLOBSTAR, patternIndex);
        const lastgs = pattern.lastIndexOf(exports2.GLOBSTAR);
        const [head, body, tail] = partial ? [
          pattern.slice(patternIndex, firstgs),
          pattern.slice(firstgs + 1),
          []
        ] : [
          pattern.slice(patternIndex, firstgs),
          pattern.slice(firstgs + 1, lastgs),
          pattern.slice(lastgs + 1)
        ];
        if (head.length) {
          const fileHead = file.slice(fileIndex, fileIndex + head.length);
          if (!this.#matchOne(fileHead, head, partial, 0, 0)) {
            return false;
          }
          fileIndex += head.length;
          patternIndex += head.length;
        }
        let fileTailMatch = 0;
        if (tail.length) {
          if (tail.length + fileIndex > file.length)
            return false;
          let tailStart = file.length - tail.length;
          if (this.#matchOne(file, tail, partial, tailStart, 0)) {
            fileTailMatch = tail.length;
          } else {
            if (file[file.length - 1] !== "" || fileIndex + tail.length === file.length) {
              return false;
            }
            tailStart--;
            if (!this.#matchOne(file, tail, partial, tailStart, 0)) {
              return false;
            }
            fileTailMatch = tail.length + 1;
          }
        }
        if (!body.length) {
          let sawSome = !!fileTailMatch;
          for (let i3 = fileIndex; i3 < file.length - fileTailMatch; i3++) {
            const f = String(file[i3]);
            sawSome = true;
            if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
              return false;
            }
          }
          return partial || sawSome;
        }
        const bodySegments = [[[], 0]];
        let currentBody = bodySegments[0];
        let nonGsParts = 0;
        const nonGsPartsSums = [0];
        for (const b of body) {
          if (b === exports2.GLOBSTAR) {
            nonGsPartsSums.push(nonGsParts);
            currentBody = [[], 0];
            bodySegments.push(currentBody);
          } else {
            currentBody[0].push(b);
            nonGsParts++;
          }
        }
        let i = bodySegments.length - 1;
        const fileLength = file.length - fileTailMatch;
        for (const b of bodySegments) {
          b[1] = fileLength - (nonGsPartsSums[i--] + b[0].length);
        }
        return !!this.#matchGlobStarBodySections(file, bodySegments, fileIndex, 0, partial, 0, !!fileTailMatch);
      }
      // return false for "nope, not matching"
      // return null for "not matching, cannot keep trying"
      #matchGlobStarBodySections(file, bodySegments, fileIndex, bodyIndex, partial, globStarDepth, sawTail) {
        const bs = bodySegments[bodyIndex];
        if (!bs) {
          for (let i = fileIndex; i < file.length; i++) {
            sawTail = true;
            const f = file[i];
            if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
              return false;
            }
          }
          return sawTail;
        }
        const [body, after] = bs;
        while (fileIndex <= after) {
          const m = this.#matchOne(file.slice(0, fileIndex + body.length), body, partial, fileIndex, 0);
          if (m && globStarDepth < this.maxGlobstarRecursion) {
            const sub = this.#matchGlobStarBodySections(file, bodySegments, fileIndex + body.length, bodyIndex + 1, partial, globStarDepth + 1, sawTail);
            if (sub !== false) {
              return sub;
            }
          }
          const f = file[fileIndex];
          if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
            return false;
          }
          fileIndex++;
        }
        return partial || null;
      }
      #matchOne(file, pattern, partial, fileIndex, patternIndex) {
        let fi;
        let pi;
        let pl;
        let fl;
        for (fi = fileIndex, pi = patternIndex, fl = file.length, pl = pattern.length; fi < fl && pi < pl; fi++, pi++) {
          this.debug("matchOne loop");
          let p = pattern[pi];
          let f = file[fi];
          this.debug(pattern, p, f);
          if (p === false || p === exports2.GLOBSTAR) {
            return false;
          }
          let hit;
          if (typeof p === "string") {
            hit = f === p;
            this.debug("string match", p, f, hit);
          } else {
            hit = p.test(f);
            this.debug("pattern match", p, f, hit);
          }
          if (!hit)
            return false;
        }
        if (fi === fl && pi === pl) {
          return true;
        } else if (fi === fl) {
          return partial;
        } else if (pi === pl) {
          return fi === fl - 1 && file[fi] === "";
        } else {
          throw new Error("wtf?");
        }
      }
      braceExpand() {
        return (0, exports2.braceExpand)(this.pattern, this.options);
      }
      parse(pattern) {
        (0, assert_valid_pattern_js_1.assertValidPattern)(pattern);
        const options = this.options;
        if (pattern === "**")
          return exports2.GLOBSTAR;
        if (pattern === "")
          return "";
        let m;
        let fastTest = null;
        if (m = pattern.match(starRE)) {
          fastTest = options.dot ? starTestDot : starTest;
        } else if (m = pattern.match(starDotExtRE)) {
          fastTest = (options.nocase ? options.dot ? starDotExtTestNocaseDot : starDotExtTestNocase : options.dot ? starDotExtTestDot : starDotExtTest)(m[1]);
        } else if (m = pattern.match(qmarksRE)) {
          fastTest = (options.nocase ? options.dot ? qmarksTestNocaseDot : qmarksTestNocase : options.dot ? qmarksTestDot : qmarksTest)(m);
        } else if (m = pattern.match(starDotStarRE)) {
          fastTest = options.dot ? starDotStarTestDot : starDotStarTest;
        } else if (m = pattern.match(dotStarRE)) {
          fastTest = dotStarTest;
        }
        const re = ast_js_1.AST.fromGlob(pattern, this.options).toMMPattern();
        if (fastTest && typeof re === "object") {
          Reflect.defineProperty(re, "test", { value: fastTest });
        }
        return re;
      }
      makeRe() {
        if (this.regexp || this.regexp === false)
          return this.regexp;
        const set = this.set;
        if (!set.length) {
          this.regexp = false;
          return this.regexp;
        }
        const options = this.options;
        const twoStar = options.noglobstar ? star : options.dot ? twoStarDot : twoStarNoDot;
        const flags = new Set(options.nocase ? ["i"] : []);
        let re = set.map((pattern) => {
          const pp = pattern.map((p) => {
            if (p instanceof RegExp) {
              for (const f of p.flags.split(""))
                flags.add(f);
            }
            return typeof p === "string" ? regExpEscape(p) : p === exports2.GLOBSTAR ? exports2.GLOBSTAR : p._src;
          });
          pp.forEach((p, i) => {
            const next = pp[i + 1];
            const prev = pp[i - 1];
            if (p !== exports2.GLOBSTAR || prev === exports2.GLOBSTAR) {
              return;
            }
            if (prev === void 0) {
              if (next !== void 0 && next !== exports2.GLOBSTAR) {
                pp[i + 1] = "(?:\\/|" + twoStar + "\\/)?" + next;
              } else {
                pp[i] = twoStar;
              }
            } else if (next === void 0) {
              pp[i - 1] = prev + "(?:\\/|\\/" + twoStar + ")?";
            } else if (next !== exports2.GLOBSTAR) {
              pp[i - 1] = prev + "(?:\\/|\\/" + twoStar + "\\/)" + next;
              pp[i + 1] = exports2.GLOBSTAR;
            }
          });
          const filtered = pp.filter((p) => p !== exports2.GLOBSTAR);
          if (this.partial && filtered.length >= 1) {
            const prefixes = [];
            for (let i = 1; i <= filtered.length; i++) {
              prefixes.push(filtered.slice(0, i).join("/"));
            }
            return "(?:" + prefixes.join("|") + ")";
          }
          return filtered.join("/");
        }).join("|");
        const [open, close] = set.length > 1 ? ["(?:", ")"] : ["", ""];
        re = "^" + open + re + close + "$";
        if (this.partial) {
          re = "^(?:\\/|" + open + re.slice(1, -1) + close + ")$";
        }
        if (this.negate)
          re = "^(?!" + re + ").+$";
        try {
          this.regexp = new RegExp(re, [...flags].join(""));
        } catch {
          this.regexp = false;
        }
        return this.regexp;
      }
      slashSplit(p) {
        if (this.preserveMultipleSlashes) {
          return p.split("/");
        } else if (this.isWindows && /^\/\/[^/]+/.test(p)) {
          return ["", ...p.split(/\/+/)];
        } else {
          return p.split(/\/+/);
        }
      }
      match(f, partial = this.partial) {
        this.debug("match", f, this.pattern);
        if (this.comment) {
          return false;
        }
        if (this.empty) {
          return f === "";
        }
        if (f === "/" && partial) {
          return true;
        }
        const options = this.options;
        if (this.isWindows) {
          f = f.split("\\").join("/");
        }
        const ff = this.slashSplit(f);
        this.debug(this.pattern, "split", ff);
        const set = this.set;
        this.debug(this.pattern, "set", set);
        let filename = ff[ff.length - 1];
        if (!filename) {
          for (let i = ff.length - 2; !filename && i >= 0; i--) {
            filename = ff[i];
          }
        }
        for (const pattern of set) {
          let file = ff;
          if (options.matchBase && pattern.length === 1) {
            file = [filename];
          }
          const hit = this.matchOne(file, pattern, partial);
          if (hit) {
            if (options.flipNegate) {
              return true;
            }
            return !this.negate;
          }
        }
        if (options.flipNegate) {
          return false;
        }
        return this.negate;
      }
      static defaults(def) {
        return exports2.minimatch.defaults(def).Minimatch;
      }
    };
    exports2.Minimatch = Minimatch;
    var ast_js_2 = require_ast();
    Object.defineProperty(exports2, "AST", { enumerable: true, get: function() {
      return ast_js_2.AST;
    } });
    var escape_js_2 = require_escape();
    Object.defineProperty(exports2, "escape", { enumerable: true, get: function() {
      return escape_js_2.escape;
    } });
    var unescape_js_2 = require_unescape();
    Object.defineProperty(exports2, "unescape", { enumerable: true, get: function() {
      return unescape_js_2.unescape;
    } });
    exports2.minimatch.AST = ast_js_1.AST;
    exports2.minimatch.Minimatch = Minimatch;
    exports2.minimatch.escape = escape_js_1.escape;
    exports2.minimatch.unescape = unescape_js_1.unescape;
  }
});

// node_modules/smol-toml/dist/index.cjs
var require_dist4 = __commonJS({
  "node_modules/smol-toml/dist/index.cjs"(exports2) {
    "use strict";
    Object.defineProperties(exports2, {
      __esModule: { value: true },
      [Symbol.toStringTag]: { value: "Module" }
    });
    function getLineColFromPtr(string, ptr) {
      let lines = string.slice(0, ptr).split(/\r?\n/);
      return [lines.length, lines.pop().length + 1];
    }
    function makeCodeBlock(string, line, column) {
      let lines = string.split(/\r?\n/);
      let codeblock = "";
      let numberLen = (Math.log10(line + 1) | 0) + 1;
      for (let i = line - 1; i <= line + 1; i++) {
        let l = lines[i - 1];
        if (!l) continue;
        codeblock += i.toString().padEnd(numberLen, " ");
        codeblock += ":  ";
        codeblock += l;
        codeblock += "\n";
        if (i === line) {
          codeblock += " ".repeat(numberLen + column + 2);
          codeblock += "^\n";
        }
      }
      return codeblock;
    }
    var TomlError = class TomlError2 extends Error {
      line;
      column;
      codeblock;
      constructor(message, options) {
        const [line, column] = getLineColFromPtr(options.toml, options.ptr);
        const codeblock = makeCodeBlock(options.toml, line, column);
        super(`Invalid TOML document: ${message}

${codeblock}`, options);
        this.line = line;
        this.column = column;
        this.codeblock = codeblock;
      }
      /** @internal */
      static x(message, ctx, ptr) {
        throw new TomlError2(message, {
          toml: ctx.s,
          ptr: ptr ?? ctx.p
        });
      }
    };
    function parseString(ctx) {
      let startPtr = ctx.p;
      let c = ctx.s.charCodeAt(ctx.p++);
      let first = c;
      let isLiteral = c === 39;
      let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
      if (isMultiline) {
        if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10) ctx.p++;
        else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) ctx.p += 2;
      }
      let parsed = "";
      let sliceStart = ctx.p;
      let state = 0;
      for (; ctx.p < ctx.s.length; ctx.p++) {
        c = ctx.s.charCodeAt(ctx.p);
        if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) state = state && 3;
        else if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in strings", ctx);
        else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
          if (isMultiline) {
            if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
            if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
          }
          if (!state) {
            let s = ctx.s.slice(sliceStart, ctx.p);
            parsed = parsed ? parsed + s : s;
          }
          ctx.p += isMultiline ? 3 : 1;
          return parsed;
        } else if (!state) {
          if (!isLiteral && c === 92) {
            parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
            state = 1;
          }
        } else if (state === 1) {
          if (c === 120 || c === 117 || c === 85) {
            let errPtr = ctx.p++ - 1;
            let value = 0;
            let len = c === 120 ? 2 : c === 117 ? 4 : 8;
            for (let j = 0; j < len; j++, ctx.p++) {
              let hex = ctx.s.charCodeAt(ctx.p);
              let digit = hex >= 48 && hex <= 57 ? hex - 48 : hex >= 65 && hex <= 70 ? hex - 65 + 10 : hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1;
              if (digit < 0) TomlError.x("invalid non-hex character in unicode escape", ctx);
              value = value << 4 | digit;
            }
            if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) TomlError.x("invalid unicode escape", ctx, errPtr);
            parsed += String.fromCodePoint(value);
            sliceStart = ctx.p--;
            state = 0;
          } else if (isMultiline && (c === 32 || c === 9)) state = 2;
          else {
            if (c === 98) parsed += "\b";
            else if (c === 116) parsed += "	";
            else if (c === 110) parsed += "\n";
            else if (c === 102) parsed += "\f";
            else if (c === 114) parsed += "\r";
            else if (c === 101) parsed += "\x1B";
            else if (c === 34) parsed += '"';
            else if (c === 92) parsed += "\\";
            else TomlError.x("unrecognised escape sequence", ctx);
            sliceStart = ctx.p + 1;
            state = 0;
          }
        } else if (c !== 32 && c !== 9) {
          if (state === 2) TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
          state = !isLiteral && c === 92 ? 1 : 0;
          sliceStart = ctx.p;
        }
      }
      TomlError.x("unfinished string", ctx, startPtr);
    }
    var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
    var TomlDate = class TomlDate2 extends Date {
      #hasDate = false;
      #hasTime = false;
      #offset = null;
      constructor(date, fasttype, unsafeDelim) {
        let hasDate = true;
        let hasTime = true;
        let offset = "Z";
        let c;
        if (typeof date === "string") {
          if (fasttype) prep: {
            if (fasttype < 3) {
              if (+date.slice(11, 13) > 23) {
                date = "";
                break prep;
              }
              if (fasttype === 2) {
                offset = null;
                date += "Z";
              } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) offset = date.slice(date.length - 6);
              if (unsafeDelim) date = date.slice(0, 10) + "T" + date.slice(11);
            } else if (fasttype === 4) date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
            hasDate = fasttype !== 4;
            hasTime = fasttype !== 3;
          }
          else {
            let match = date.match(DATE_TIME_RE);
            if (match) {
              if (!match[1]) {
                hasDate = false;
                date = `0000-01-01T${date}`;
              }
              hasTime = !!match[2];
              hasTime && date[10] === " " && (date = date.replace(" ", "T"));
              if (match[2] && +match[2] > 23) date = "";
              else {
                offset = match[3] || null;
                if (!offset && hasTime) date += "Z";
              }
            } else date = "";
          }
        }
        super(date);
        if (!isNaN(this.getTime())) {
          this.#hasDate = hasDate;
          this.#hasTime = hasTime;
          this.#offset = offset;
        }
      }
      isDateTime() {
        return this.#hasDate && this.#hasTime;
      }
      isLocal() {
        return !this.#hasDate || !this.#hasTime || !this.#offset;
      }
      isDate() {
        return this.#hasDate && !this.#hasTime;
      }
      isTime() {
        return this.#hasTime && !this.#hasDate;
      }
      isValid() {
        return this.#hasDate || this.#hasTime;
      }
      toISOString() {
        let iso = super.toISOString();
        if (this.isDate()) return iso.slice(0, 10);
        if (this.isTime()) return iso.slice(11, 23);
        if (this.#offset === null) return iso.slice(0, -1);
        if (this.#offset === "Z" || this.#offset === "z") return iso;
        let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
        offset = this.#offset[0] === "-" ? offset : -offset;
        return (/* @__PURE__ */ new Date(this.getTime() - offset * 6e4)).toISOString().slice(0, -1) + this.#offset;
      }
      static wrapAsOffsetDateTime(jsDate, offset = "Z") {
        let date = new TomlDate2(jsDate);
        date.#offset = offset;
        return date;
      }
      static wrapAsLocalDateTime(jsDate) {
        let date = new TomlDate2(jsDate);
        date.#offset = null;
        return date;
      }
      static wrapAsLocalDate(jsDate) {
        let date = new TomlDate2(jsDate);
        date.#hasTime = false;
        date.#offset = null;
        return date;
      }
      static wrapAsLocalTime(jsDate) {
        let date = new TomlDate2(jsDate);
        date.#hasDate = false;
        date.#offset = null;
        return date;
      }
    };
    function isDigit(char, base = 10) {
      return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
    }
    function isEndOfValue(char, delim) {
      return char === 32 || char === 9 || char === 10 || char === 13 || delim && (char === delim || char === 44) || char === 35;
    }
    function extractValue(ctx, end) {
      let errPtr = ctx.p;
      let c = ctx.s.charCodeAt(ctx.p);
      if (c === 91 || c === 123) {
        ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
        let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
        ctx.d++;
        return value;
      }
      if (c === 34 || c === 39) return parseString(ctx);
      if (c === 116) {
        if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
        return ctx.p++, true;
      }
      if (c === 102) {
        if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
        return ctx.p++, false;
      }
      if (c === 43 || c === 45) return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
      if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) return parseDate(ctx, c, end);
      if (ctx.s.charCodeAt(ctx.p + 2) === 58) return parseTime(ctx, c, end);
      return parseNumber(ctx, ctx.p, c, 0, end);
    }
    function parseNumber(ctx, startPtr, startChr, sign, endChr) {
      let c = startChr;
      let state = 0;
      let hasUnderscores = false;
      if (c === 105) {
        if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102) TomlError.x("invalid value", ctx, startPtr);
        return ctx.p++, (sign || 1) / 0;
      }
      if (c === 110) {
        if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110) TomlError.x("invalid value", ctx, startPtr);
        return ctx.p++, NaN;
      }
      if (c === 48) {
        if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr)) return ctx.bi === true ? 0n : 0;
        if (!sign) {
          if (c === 120) return parseIntegerBaseN(ctx, startPtr, 16, endChr);
          else if (c === 98) return parseIntegerBaseN(ctx, startPtr, 2, endChr);
          else if (c === 111) return parseIntegerBaseN(ctx, startPtr, 8, endChr);
        }
        if (c === 46) state = 2;
        else if (c === 101 || c === 69) state = 4;
        else TomlError.x("illegal leading zero", ctx, startPtr);
      } else if (!isDigit(c)) TomlError.x("invalid value", ctx, startPtr);
      while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
        if (!state) state = 1;
        if (c === 95) {
          if (!(state & 1)) TomlError.x("illegal underscore", ctx);
          state += 11;
          hasUnderscores = true;
        } else if (state === 1 && c === 46) state = 2;
        else if ((state === 1 || state === 3) && (c === 101 || c === 69)) state = 4;
        else if (state === 4 && (c === 43 || c === 45)) state = 6;
        else if (!isDigit(c)) TomlError.x(`illegal character in numeric literal`, ctx);
        else if (state > 9) state -= 11;
        else if (!(state & 1)) state++;
      }
      if (!state) {
        let val = (startChr - 48) * (sign || 1);
        return ctx.bi === true ? BigInt(val) : val;
      }
      if (!(state & 1)) TomlError.x("unfinished numeric value", ctx, startPtr);
      let str = ctx.s.slice(startPtr, ctx.p);
      if (hasUnderscores) str = str.replaceAll("_", "");
      return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
    }
    function parseIntegerBaseN(ctx, startPtr, base, endChr) {
      let c, underscore = 1;
      while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) if (c === 95) {
        if (underscore & 1) TomlError.x("illegal underscore", ctx);
        underscore = 3;
      } else if (!isDigit(c, base)) TomlError.x(`illegal character in numeric literal`, ctx);
      else if (underscore & 1) underscore--;
      if (underscore & 1) TomlError.x("unfinished numeric value", ctx);
      let str = ctx.s.slice(startPtr + 2, ctx.p);
      if (underscore) str = str.replaceAll("_", "");
      return parseInteger(ctx, str, base, startPtr);
    }
    function parseInteger(ctx, str, base, startPtr) {
      if (ctx.bi !== true) int: {
        let val = parseInt(str, base);
        if (!Number.isSafeInteger(val)) {
          if (ctx.bi) break int;
          TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
        }
        return val;
      }
      return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
    }
    function parseDate(ctx, c, endChr) {
      let startPtr = ctx.p++, unsafeSeparator;
      if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
      ctx.p += 5;
      if (!isDigit(ctx.s.charCodeAt(ctx.p++))) TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
      if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 3, false, startPtr);
      if (ctx.s.charCodeAt(ctx.p += 3) !== 58) TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
      if (ctx.s.charCodeAt(ctx.p += 3) === 58) ctx.p += 3;
      if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p))) ;
      if (c = ctx.s.charCodeAt(ctx.p)) {
        if (c === 90 || c === 122) return readDate(ctx, ctx.s.slice(startPtr, ++ctx.p), 1, unsafeSeparator, startPtr, "[+00:00]");
        if (c === 43 || c === 45) return readDate(ctx, ctx.s.slice(startPtr, ctx.p += 6), 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
      }
      return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 2, unsafeSeparator, startPtr);
    }
    function parseTime(ctx, c, endChr) {
      let start = ctx.p;
      if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) return parseNumber(ctx, --ctx.p, c, 0, endChr);
      if (ctx.s.charCodeAt(ctx.p += 4) === 58) ctx.p += 3;
      if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p))) ;
      return readDate(ctx, ctx.s.slice(start, ctx.p), 4, false, start);
    }
    function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
      if (ctx.ld) {
        let date = new TomlDate(str, type, unsafeDelim);
        if (!date.isValid()) TomlError.x("invalid date", ctx, errPtr);
        return date;
      }
      try {
        if (temporalSuffix) str += temporalSuffix;
        switch (type) {
          case 1:
            return Temporal.ZonedDateTime.from(str);
          case 2:
            return Temporal.PlainDateTime.from(str);
          case 3:
            return Temporal.PlainDate.from(str);
          case 4:
            return Temporal.PlainTime.from(str);
        }
      } catch (e) {
        TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
      }
    }
    function skipComment(ctx) {
      for (; ctx.p < ctx.s.length; ctx.p++) {
        let c = ctx.s.charCodeAt(ctx.p);
        if (c === 10) break;
        if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
          ctx.p++;
          break;
        }
        if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in comments", ctx);
      }
    }
    function skipVoid(ctx, banNewLines, banComments) {
      let c;
      while (ctx.p < ctx.s.length) {
        while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10))) ctx.p++;
        if (banComments || c !== 35) break;
        skipComment(ctx);
      }
    }
    function parseKey(ctx, end = 61) {
      let startPtr;
      let state = 0;
      let parsed = [];
      let sliceStart;
      let c = ctx.s.charCodeAt(startPtr = ctx.p);
      do
        if (c === end) {
          if (!state) TomlError.x("unexpected end of key", ctx);
          if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
          return ctx.p++, parsed;
        } else if (c === 46) {
          if (!state) TomlError.x("illegal empty bare key", ctx);
          if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
          state = 0;
        } else if (!state && (c === 34 || c === 39)) {
          if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2)) TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
          parsed.push(parseString(ctx));
          state = 2;
          ctx.p--;
        } else if (c === 32 || c === 9) {
          if (state === 1) {
            parsed.push(ctx.s.slice(sliceStart, ctx.p));
            state = 2;
          }
        } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) TomlError.x("illegal character in key", ctx);
        else if (!state) {
          state = 1;
          sliceStart = ctx.p;
        }
      while (c = ctx.s.charCodeAt(++ctx.p));
      TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
    }
    function parseInlineTable(ctx) {
      let startPtr = ctx.p++;
      let res = /* @__PURE__ */ Object.create(null);
      let seen = /* @__PURE__ */ new Set();
      let c;
      while (ctx.p < ctx.s.length) {
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
          ctx.p++;
          return res;
        }
        let k;
        let t = res;
        let hasOwn = false;
        let errPtr = ctx.p;
        let key = parseKey(ctx);
        for (let i = 0; i < key.length; i++) {
          if (i) t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
          k = key[i];
          if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
          let unsafe = k === "__proto__";
          if (ctx.uk && (unsafe || k === "constructor")) {
            t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
            break;
          }
          if (!hasOwn && unsafe) Object.defineProperty(t, k, {
            enumerable: true,
            configurable: true,
            writable: true
          });
        }
        if (hasOwn) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
        skipVoid(ctx, true, true);
        let value = extractValue(ctx, 125);
        if (t && typeof (t[k] = value) === "object") seen.add(value);
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) return res;
        if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
      }
      TomlError.x("unfinished table", ctx, startPtr);
    }
    function parseArray(ctx) {
      let startPtr = ctx.p++;
      let res = [];
      let c;
      while (ctx.p < ctx.s.length) {
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
          ctx.p++;
          return res;
        }
        res.push(extractValue(ctx, 93));
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) return res;
        if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
      }
      TomlError.x("unfinished array", ctx, startPtr);
    }
    function peekTable(ctx, key, table, meta, type) {
      let t = table;
      let m = meta;
      let k;
      let hasOwn = false;
      let state;
      for (let i = 0; i < key.length; i++) {
        if (i) {
          t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
          m = (state = m[k]).c;
          if (type === 0 && (state.t === 1 || state.t === 2)) return null;
          if (state.t === 2) {
            let l = t.length - 1;
            t = t[l];
            m = m[l].c;
          }
        }
        k = key[i];
        if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) return null;
        if (!hasOwn) {
          let unsafe = k === "__proto__";
          if (ctx.uk && (unsafe || k === "constructor")) return false;
          if (unsafe) {
            Object.defineProperty(t, k, {
              enumerable: true,
              configurable: true,
              writable: true
            });
            Object.defineProperty(m, k, {
              enumerable: true,
              configurable: true,
              writable: true
            });
          }
          m[k] = {
            t: i < key.length - 1 && type === 2 ? 3 : type,
            d: false,
            i: 0,
            c: /* @__PURE__ */ Object.create(null)
          };
        }
      }
      state = m[k];
      if (state.t !== type && !(type === 1 && state.t === 3)) return null;
      if (type === 2) {
        if (!state.d) {
          state.d = true;
          t[k] = [];
        }
        t[k].push(t = /* @__PURE__ */ Object.create(null));
        state.c[state.i++] = state = {
          t: 1,
          d: false,
          i: 0,
          c: /* @__PURE__ */ Object.create(null)
        };
      }
      if (state.d) return null;
      state.d = true;
      if (type === 1) t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      else if (type === 0 && hasOwn) return null;
      return [
        k,
        t,
        state.c
      ];
    }
    function validateTablePeek(ctx, peek, ptr) {
      if (peek === null || ctx.uk === 2) TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
    }
    function parse(toml, options = {}) {
      let ctx = {
        s: toml,
        p: 0,
        d: options.maxDepth ?? 1e3,
        bi: options.integersAsBigInt ?? false,
        ld: options.useLegacyDate ?? true,
        uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
      };
      let res = /* @__PURE__ */ Object.create(null);
      let meta = /* @__PURE__ */ Object.create(null);
      let tmp;
      let skipping = false;
      let tbl = res;
      let m = meta;
      if (toml.charCodeAt(0) === 65279) ctx.p++;
      skipVoid(ctx);
      while (ctx.p < toml.length) {
        if (toml.charCodeAt(ctx.p) === 91) {
          let isTableArray = toml.charCodeAt(++ctx.p) === 91;
          tmp = ctx.p += +isTableArray;
          skipping = false;
          let k = parseKey(ctx, 93);
          if (isTableArray) {
            if (toml.charCodeAt(ctx.p) !== 93) TomlError.x("expected end of table array declaration", ctx);
            ctx.p++;
          }
          let p = peekTable(ctx, k, res, meta, isTableArray ? 2 : 1);
          if (!p) {
            validateTablePeek(ctx, p, tmp);
            skipping = true;
          } else {
            m = p[2];
            tbl = p[1];
          }
        } else {
          tmp = ctx.p;
          let p = peekTable(ctx, parseKey(ctx), tbl, m, 0);
          if (!p && !skipping) validateTablePeek(ctx, p, tmp);
          skipVoid(ctx, true, true);
          let v = extractValue(ctx, void 0);
          if (p && !skipping) p[1][p[0]] = v;
        }
        skipVoid(ctx, true);
        if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
        skipVoid(ctx);
      }
      return res;
    }
    var BARE_KEY = /^[a-z0-9-_]+$/i;
    var HAS_WELLFORMED = !!"".isWellFormed;
    function extendedTypeOf(obj) {
      let type = typeof obj;
      if (type === "object") {
        if (Array.isArray(obj)) return "array";
        if (typeof obj.getUTCDate === "function" && obj instanceof Date) return "date";
        if (globalThis.Temporal) {
          if (obj.until) {
            if (obj instanceof Temporal.ZonedDateTime) return "temporal/tz+uc";
            if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate) return "temporal/uc";
            if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant) return "temporal";
            if (obj instanceof Temporal.PlainYearMonth) return "temporal/x";
          } else if (obj.toPlainDate && obj instanceof Temporal.PlainMonthDay || obj.negated && obj instanceof Temporal.Duration) return "temporal/x";
        }
      }
      return type;
    }
    function isArrayOfTables(obj) {
      for (let i = 0; i < obj.length; i++) if (extendedTypeOf(obj[i]) !== "object") return false;
      return obj.length != 0;
    }
    function formatWellFormedStringUnchecked(s) {
      return JSON.stringify(s).replaceAll("\x7F", "\\u007f");
    }
    function formatString(s) {
      return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
    }
    function formatKey(s) {
      if (BARE_KEY.test(s)) return s;
      if (HAS_WELLFORMED && !s.isWellFormed()) throw new RangeError("key contains illegal lone surrogates");
      return formatWellFormedStringUnchecked(s);
    }
    function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
      if (depth === 0) throw new Error("Could not stringify the object: maximum object depth exceeded");
      switch (type) {
        case "number":
          if (isNaN(val)) return "nan";
          if (val === Infinity) return "inf";
          if (val === -Infinity) return "-inf";
          if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val))) return val.toFixed(1);
        case "bigint":
        case "boolean":
        case "temporal":
          return val.toString();
        case "string":
          return formatString(val);
        case "date":
          if (isNaN(val.getTime())) throw new TypeError("cannot serialize invalid date");
          return val.toISOString();
        case "object":
          return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
        case "array":
          return stringifyArray(val, depth, numberAsFloat, strictTemporal);
        case "temporal/tz+uc":
          if (strictTemporal) {
            let tz = val.timeZoneId;
            let tzc = tz.charCodeAt(0);
            if (tzc !== 43 && tzc !== 45 && (tzc !== 85 && tzc !== 71 && tzc !== 90 && tzc !== 69 || tz !== "UTC" && tz !== "UCT" && tz !== "Universal" && tz !== "Zulu" && !tz.startsWith("GMT") && tz !== "Greenwich" && !tz.startsWith("Etc/"))) throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode");
          }
        case "temporal/uc":
          if (strictTemporal && val.calendarId !== "iso8601") throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");
          return val.toString({
            calendarName: "never",
            timeZoneName: "never"
          });
        case "temporal/x":
          throw new TypeError("Unsupported " + val[Symbol.toStringTag]);
      }
    }
    function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
      let keys = Object.keys(obj);
      if (keys.length === 0) return "{}";
      let res = "{ ";
      for (let i = 0; i < keys.length; i++) {
        let k = keys[i];
        if (i) res += ", ";
        res += formatKey(k) + " = " + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
      }
      return res + " }";
    }
    function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
      if (array.length === 0) return "[]";
      let res = "[ ";
      for (let i = 0; i < array.length; i++) {
        if (i) res += ", ";
        if (array[i] === null || array[i] === void 0) throw new TypeError("arrays cannot contain null or undefined values");
        res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
      }
      return res + " ]";
    }
    function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
      if (depth === 0) throw new Error("Could not stringify the object: maximum object depth exceeded");
      let res = "";
      for (let i = 0; i < array.length; i++) {
        res += `${res && "\n"}[[${key}]]
`;
        res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
      }
      return res;
    }
    function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
      if (depth === 0) throw new Error("Could not stringify the object: maximum object depth exceeded");
      let preamble = "";
      let tables2 = "";
      let keys = Object.keys(obj);
      for (let i = 0; i < keys.length; i++) {
        let k = keys[i];
        if (obj[k] !== null && obj[k] !== void 0) {
          let type = extendedTypeOf(obj[k]);
          if (type === "symbol" || type === "function") throw new TypeError(`cannot serialize values of type '${type}'`);
          let key = formatKey(k);
          if (type === "array" && isArrayOfTables(obj[k])) tables2 += (tables2 && "\n") + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
          else if (type === "object") {
            let tblKey = prefix ? `${prefix}.${key}` : key;
            tables2 += (tables2 && "\n") + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
          } else {
            preamble += key;
            preamble += " = ";
            preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
            preamble += "\n";
          }
        }
      }
      if (tableKey && (preamble || !tables2)) preamble = preamble ? `[${tableKey}]
${preamble}` : `[${tableKey}]`;
      return preamble && tables2 ? `${preamble}
${tables2}` : preamble || tables2;
    }
    function stringify(obj, { maxDepth = 1e3, numbersAsFloat = false, strictTemporal = false } = {}) {
      if (extendedTypeOf(obj) !== "object") throw new TypeError("stringify can only be called with an object");
      let str = stringifyTable(0, obj, "", maxDepth, numbersAsFloat, strictTemporal);
      if (str[str.length - 1] !== "\n") return str + "\n";
      return str;
    }
    var src_default = {
      parse,
      stringify,
      TomlDate,
      TomlError
    };
    exports2.TomlDate = TomlDate;
    exports2.TomlError = TomlError;
    exports2.default = src_default;
    exports2.parse = parse;
    exports2.stringify = stringify;
  }
});

// <stdin>
exports["dockerfile-ast"] = () => require_main();
exports["encoding-sniffer"] = () => (init_dist(), __toCommonJS(dist_exports));
exports["fzstd"] = () => require_lib();
exports["http-proxy-agent"] = () => require_dist2();
exports["https-proxy-agent"] = () => require_dist3();
exports["minimatch"] = () => require_commonjs3();
exports["smol-toml"] = () => require_dist4();
/*! Bundled license information:

smol-toml/dist/index.cjs:
  (*!
  * Copyright (c) Squirrel Chat et al., All rights reserved.
  * SPDX-License-Identifier: BSD-3-Clause
  *
  * Redistribution and use in source and binary forms, with or without
  * modification, are permitted provided that the following conditions are met:
  *
  * 1. Redistributions of source code must retain the above copyright notice, this
  *    list of conditions and the following disclaimer.
  * 2. Redistributions in binary form must reproduce the above copyright notice,
  *    this list of conditions and the following disclaimer in the
  *    documentation and/or other materials provided with the distribution.
  * 3. Neither the name of the copyright holder nor the names of its contributors
  *    may be used to endorse or promote products derived from this software without
  *    specific prior written permission.
  *
  * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
  * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
  * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
  * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
  * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
  * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
  * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
  * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
  * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
  * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
  *)
*/
