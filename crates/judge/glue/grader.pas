{ The program round a Pascal solution. graderlib comes first, so that it is set up first. }
program grader;

uses graderlib, memory;

begin
  play;
end.
