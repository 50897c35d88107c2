import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { guardServer } from 'toolcharter/runtime';
import { contracts } from '../generated/notes.contracts.js';
import { DELETE_NOTE, deleteNote, host, READ_NOTE, readNote, SAVE_NOTE, saveNote } from './notes.js';

const server = guardServer(new McpServer({ name: 'notes', version: '1.0.0' }), contracts, host);
server.registerTool('read_note', READ_NOTE, readNote);
server.registerTool('save_note', SAVE_NOTE, saveNote);
server.registerTool('delete_note', DELETE_NOTE, deleteNote);
await server.connect(new StdioServerTransport());
